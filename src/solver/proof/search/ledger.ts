import type { Cell } from '../../../core/grid.ts';
import { FLAG, type Position } from '../../../core/position.ts';
import {
  type Conclusions,
  cluesAround,
  narrow,
  readClue,
  type SettledCells,
  type TalliesAt,
  type Tally,
  without,
} from '../clues/tally.ts';
import type { Argument } from '../proof.ts';
import { difficultyOf, type Skill } from '../skill.ts';

/** A step that the search has found. */
export interface FoundStep extends Conclusions {
  /** May include `TOTAL`. */
  readonly clues: readonly Cell[];
  /** The settled cells that its argument takes as known. */
  readonly uses: readonly Cell[];
  readonly skill: Skill;
  readonly argument: Argument;
  /** The effort of following this step alone. */
  readonly effort: number;
}

/** A finding, with the cheapest steps that lead to it. */
export interface Derivation extends FoundStep {
  /** Its place in the order of finding, which is an order that the steps hold in. */
  readonly order: number;
  /** All the steps that it rests on. */
  readonly before: readonly Derivation[];
  /** Those of them that the player's flags do not stand in for. */
  readonly told: readonly Derivation[];
}

/** A harder skill costs more than any number of easier steps. */
const SKILL_COST = 1e7;
/** Up to this many cells, every way of proving them is tried. */
const EXACT_COVER = 6;

export function costOf(steps: Iterable<Derivation>): number {
  let hardest = 0;
  let effort = 0;
  for (const step of steps) {
    hardest = Math.max(hardest, difficultyOf(step.skill));
    effort += step.effort;
  }
  return hardest * SKILL_COST + effort;
}

/** The difficulty of the hardest skill that the player must use to reach and take a step. */
export function difficultyUpTo(step: Derivation): number {
  return Math.floor(costOf([step, ...step.told]) / SKILL_COST);
}

/** The cells that the search has settled, and the ways to prove each. */
export class Ledger {
  readonly position: Position;
  readonly known = new Map<Cell, boolean>();
  readonly #ways = new Map<Cell, Derivation[]>();
  readonly #read = new Map<Cell, Tally>();
  readonly #supposed: SettledCells;
  #found = 0;

  /** The `supposed` cells are taken for granted, as if the board showed them. */
  constructor(position: Position, supposed: SettledCells) {
    this.position = position;
    this.#supposed = supposed;
  }

  /** A clue as the board shows it. */
  read(clue: Cell): Tally {
    let tally = this.#read.get(clue);
    if (!tally) {
      tally = readClue(this.position, clue);
      if (this.#supposed.size > 0) tally = narrow(tally, this.#supposed);
      this.#read.set(clue, tally);
    }
    return tally;
  }

  /** A clue with the settled cells taken out. */
  tally(clue: Cell): Tally {
    return narrow(this.read(clue), this.known);
  }

  readonly talliesAt: TalliesAt = (cell) => cluesAround(this.position, cell).map((clue) => this.tally(clue));

  isSettled(cell: Cell): boolean {
    return this.known.has(cell) || this.#supposed.has(cell);
  }

  isRightFlag(cell: Cell): boolean {
    return this.position.cells[cell] === FLAG && this.known.get(cell) === true;
  }

  /** The settled cells that these tallies have had taken out. */
  knownAround(tallies: readonly Tally[]): Cell[] {
    const cells = tallies.flatMap(({ clue, cells: unsettled }) => without(this.read(clue).cells, unsettled));
    return [...new Set(cells)];
  }

  /** The settled cells that take only single numbers, or that the player has flagged. */
  plainlyKnown(): SettledCells {
    const isPlain = (cell: Cell): boolean =>
      this.isRightFlag(cell) || (this.#ways.get(cell) ?? []).some((way) => difficultyUpTo(way) === 0);
    return new Map([...this.known].filter(([cell]) => isPlain(cell)));
  }

  /** Joins a finding to the cheapest proofs of the settled cells that it uses. */
  derive({ clues, uses, safe, mines, skill, argument, effort }: FoundStep): Derivation {
    const isFlagged = (cell: Cell): boolean => this.isRightFlag(cell);
    const unflagged = uses.filter((cell) => !isFlagged(cell));
    const chosen = this.#cover(unflagged, []);
    const told = gather(chosen, 'told');
    const before = gather([...chosen, ...this.#cover(uses.filter(isFlagged), chosen)], 'before');
    // Spreading the finding would cost a tenth of a hint's time.
    return { clues, uses, safe, mines, skill, argument, effort, order: this.#found++, before, told };
  }

  /** Returns whether the cell is newly settled. */
  record(derivation: Derivation, cell: Cell, isMine: boolean): boolean {
    const ways = this.#ways.get(cell);
    if (ways) ways.push(derivation);
    else this.#ways.set(cell, [derivation]);
    this.known.set(cell, isMine);
    return !ways;
  }

  /** The cheapest steps that, with those `given`, settle all the cells. */
  #cover(cells: readonly Cell[], given: readonly Derivation[]): Derivation[] {
    if (cells.length === 0) return [];
    const covered = new Set(given.flatMap(settledBy));
    const open = cells.filter((cell) => !covered.has(cell));
    return open.length <= EXACT_COVER ? this.#exactCover(open) : this.#greedyCover(open);
  }

  #exactCover(cells: readonly Cell[]): Derivation[] {
    let best: Derivation[] = [];
    let lowest = Number.POSITIVE_INFINITY;
    const extend = (chosen: Derivation[], open: readonly Cell[]): void => {
      const cost = costOf(gather(chosen, 'told'));
      if (cost >= lowest) return;
      if (open.length === 0) [best, lowest] = [chosen, cost];
      for (const way of this.#ways.get(open[0]) ?? []) {
        const settled = settledBy(way);
        extend(
          [...chosen, way],
          open.filter((cell) => !settled.includes(cell)),
        );
      }
    };
    extend([], cells);
    return best;
  }

  #greedyCover(cells: readonly Cell[]): Derivation[] {
    const open = new Set(cells);
    const chosen: Derivation[] = [];
    const price = (way: Derivation): number =>
      costOf([way, ...way.told]) / settledBy(way).filter((cell) => open.has(cell)).length;
    for (const cell of open) {
      const way = (this.#ways.get(cell) ?? []).reduce((best, each) =>
        price(each) < price(best) ? each : best,
      );
      chosen.push(way);
      for (const settled of settledBy(way)) open.delete(settled);
    }
    return chosen;
  }
}

export function settledBy({ mines, safe }: FoundStep): readonly Cell[] {
  return safe.length === 0 ? mines : [...mines, ...safe];
}

function gather(chosen: readonly Derivation[], part: 'before' | 'told'): Derivation[] {
  if (chosen.length === 0) return [];
  const all = new Set(chosen);
  for (const step of chosen) for (const earlier of step[part]) all.add(earlier);
  return [...all];
}
