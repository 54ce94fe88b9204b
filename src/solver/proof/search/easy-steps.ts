import type { Cell } from '../../../core/grid.ts';
import { cluesAround, type Tally } from '../clues/tally.ts';
import type { Count } from '../proof.ts';
import { pairCount, singleCount } from '../rules/count.ts';
import { pairPattern, skillOfPattern } from '../rules/patterns.ts';
import type { Derivation, FoundStep, Ledger } from './ledger.ts';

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
      if (count?.slack === 0) found.push(this.#single(count));
    }
    return found;
  }

  pairs(): FoundStep[] {
    const clues = this.#untriedInPairs;
    this.#untriedInPairs = new Set();
    const found: FoundStep[] = [];
    for (const clue of clues) {
      const tally = this.#ledger.tally(clue);
      if (tally.cells.length === 0 || singleCount(tally)) continue;
      for (const partner of this.#partnersOf(tally)) {
        if (partner <= clue && clues.has(partner)) continue;
        const other = this.#ledger.tally(partner);
        const count = singleCount(other) ? undefined : pairCount(tally, other);
        if (count?.slack === 0) found.push(this.#pair(count));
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

  #single(count: Count): Derivation {
    const ledger = this.#ledger;
    const [tally] = [...count.needy, ...count.limiting];
    const isCrowded = count.needy.length > 0;
    // A crowded number shows all its mines, found or not, and a satisfied one all its safe cells.
    const isUsed = (cell: Cell): boolean => ledger.known.get(cell) === !isCrowded;
    const { cells } = ledger.read(tally.clue);
    const settled = cells.filter((cell) => !isUsed(cell));
    return ledger.derive({
      clues: [tally.clue],
      uses: cells.filter(isUsed),
      safe: isCrowded ? [] : settled,
      mines: isCrowded ? settled : [],
      skill: 'one-number',
      argument: { kind: 'count', count },
      effort: SINGLE_EFFORT,
    });
  }

  #pair(count: Count): FoundStep {
    const ledger = this.#ledger;
    const tallies = [...count.limiting, ...count.needy];
    const pattern = pairPattern(ledger.position, (clue) => ledger.tally(clue), count);
    return {
      clues: tallies.map(({ clue }) => clue),
      uses: ledger.knownAround(pattern?.tallies ?? tallies),
      safe: count.safe,
      mines: count.mines,
      skill: skillOfPattern(pattern, 'pair'),
      argument: { kind: 'count', count, ...(pattern && { pattern }) },
      effort: PAIR_EFFORT,
    };
  }
}
