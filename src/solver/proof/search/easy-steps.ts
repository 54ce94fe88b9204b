import type { Cell } from '../../../core/grid.ts';
import { cluesAround, type Tally } from '../clues/tally.ts';
import type { Count } from '../proof.ts';
import { pairCount, singleCount, weigh } from '../rules/count.ts';
import type { Derivation, Ledger } from './ledger.ts';

// Two steps of one clue are a little easier than one step of two.
const SINGLE_EFFORT = 2;
const PAIR_EFFORT = 5;

/** Finds the steps of one and two clues, a round at a time, so that short chains come before long ones. */
export class EasySteps {
  readonly #ledger: Ledger;
  readonly #inScope = new Set<Cell>();
  /** The clues that have changed since they were last tried alone, and in pairs. */
  #untriedAlone = new Set<Cell>();
  #untriedInPairs = new Set<Cell>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  get clues(): Iterable<Cell> {
    return this.#inScope;
  }

  addClues(clues: Iterable<Cell>): void {
    for (const clue of clues) {
      if (this.#inScope.has(clue)) continue;
      this.#inScope.add(clue);
      this.#touch(clue);
    }
  }

  noteSettled(cell: Cell): void {
    for (const clue of cluesAround(this.#ledger.position, cell))
      if (this.#inScope.has(clue)) this.#touch(clue);
  }

  singles(): Derivation[] {
    const clues = this.#untriedAlone;
    this.#untriedAlone = new Set();
    const found: Derivation[] = [];
    for (const clue of clues) {
      const count = singleCount(this.#ledger.tally(clue));
      if (count?.slack === 0) found.push(this.#derive(count, SINGLE_EFFORT));
    }
    return found;
  }

  pairs(): Derivation[] {
    const clues = this.#untriedInPairs;
    this.#untriedInPairs = new Set();
    const found: Derivation[] = [];
    for (const clue of clues) {
      const tally = this.#ledger.tally(clue);
      if (tally.cells.length === 0 || singleCount(tally)) continue;
      for (const partner of this.#partnersOf(tally)) {
        if (partner <= clue && clues.has(partner)) continue;
        const other = this.#ledger.tally(partner);
        const count = singleCount(other) ? undefined : pairCount(tally, other);
        if (count?.slack === 0) found.push(this.#derive(count, PAIR_EFFORT));
      }
    }
    return found;
  }

  #touch(clue: Cell): void {
    this.#untriedAlone.add(clue);
    this.#untriedInPairs.add(clue);
  }

  #partnersOf({ cells }: Tally): Set<Cell> {
    return new Set(cells.flatMap((cell) => cluesAround(this.#ledger.position, cell)));
  }

  /** Counting the clues as the board shows them tells which settled cells the step really uses. */
  #derive({ needy, limiting }: Count, effort: number): Derivation {
    const ledger = this.#ledger;
    const asShown = ({ clue }: Tally): Tally => ledger.read(clue);
    const whole = weigh(needy.map(asShown), limiting.map(asShown));
    const isKnownAs = (isMine: boolean) => (cell: Cell) => ledger.known.get(cell) === isMine;
    const uses = [...whole.mines.filter(isKnownAs(false)), ...whole.safe.filter(isKnownAs(true))];
    const mines = whole.mines.filter((cell) => !uses.includes(cell));
    const safe = whole.safe.filter((cell) => !uses.includes(cell));
    return ledger.derive(
      { clues: [...limiting, ...needy].map(({ clue }) => clue), mines, safe, effort },
      uses,
    );
  }
}
