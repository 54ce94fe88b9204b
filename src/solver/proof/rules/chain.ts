// A chain has no slack anywhere: a number that passes on "at least" leaves aside only cells that are certainly
// mines, and one that passes on "at most", only safe ones. Any other cell must be accounted for by a further
// link, so the search tries just the few numbers that touch such a cell. With no slack, the cells that a link
// bounds hold the same count in every layout, which rules out nearly all links at a glance.
import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import type { Certainties } from '../clues/certainties.ts';
import {
  joined,
  overlap,
  partsOf,
  type TalliesAt,
  type Tally,
  talliesAtAny,
  within,
  without,
} from '../clues/tally.ts';
import { type Bound, type Claim, type Link, oppositeOf } from '../proof.ts';
import { linkOf } from './link.ts';

/** A longer chain is harder to follow than a supposition. */
const MOST_LINKS = 9;
const FEW_LINKS = 4;
/** Enough for a loop of six numbers, or of four with a tail. */
const MOST_LINKS_IN_A_LOOP = 6;
/** The total counts as this many links, whatever feeds it, so that a chain has it only once. */
const TOTAL_SIZE = 5;

/** The mine total, as a link that any chain may take. */
export interface TotalLink {
  readonly tally: Tally;
  /** Links that leave it no slack anywhere but in `cells`. */
  inputsBesides(cells: readonly Cell[], bound: Bound): readonly Link[] | undefined;
}

/** Links that feed one number, and how many links that makes in all. */
interface Inputs {
  readonly links: readonly Link[];
  readonly size: number;
}

const NO_INPUTS: Inputs = { links: [], size: 0 };

/** Finds the shortest chains among some numbers. */
export class ChainFinder {
  readonly #talliesAt: TalliesAt;
  readonly #read = new Map<Cell, readonly Tally[]>();
  readonly #certain: Certainties;
  readonly #allowance: Allowance;
  readonly #total: TotalLink | undefined;
  /** The fewest inputs for some cells, or else the most links that were found to be too few. */
  readonly #tried = new Map<string, Inputs | number>();
  /** Whether two numbers may make one link, which is how a count passes down both sides of a loop. */
  #mayJoin = false;

  constructor(talliesAt: TalliesAt, certain: Certainties, allowance: Allowance, total?: TotalLink) {
    this.#talliesAt = talliesAt;
    this.#certain = certain;
    this.#allowance = allowance;
    this.#total = total;
  }

  /** The last link of a chain that settles the claim. */
  chainTo({ cell, isMine }: Claim): Link | undefined {
    const bound = isMine ? 'least' : 'most';
    // Most chains are short, and a search with little room is over at once.
    if (this.#total)
      return this.#chainWithin(cell, bound, TOTAL_SIZE + 1) ?? this.#chainWithin(cell, bound, MOST_LINKS);
    return (
      this.#chainWithin(cell, bound, FEW_LINKS) ??
      this.#chainWithin(cell, bound, MOST_LINKS) ??
      this.#loopTo(cell, bound)
    );
  }

  #loopTo(cell: Cell, bound: Bound): Link | undefined {
    this.#mayJoin = true;
    const chain = this.#chainWithin(cell, bound, MOST_LINKS_IN_A_LOOP);
    this.#mayJoin = false;
    return chain;
  }

  #chainWithin(cell: Cell, bound: Bound, most: number): Link | undefined {
    let best: Link | undefined;
    let room = most;
    for (const tally of this.#linksAt(cell)) {
      const inputs = this.#inputsOf(tally, [cell], bound, room);
      if (!inputs) continue;
      best = linkOf(tally, bound, inputs.links);
      room = inputs.size - 1;
    }
    return best;
  }

  /** The fewest links, `room` at most, that leave a link with this bound no slack in `cells`. */
  inputsFor(cells: readonly Cell[], bound: Bound, room: number): Inputs | undefined {
    const loose = cells.find((cell) => this.#certain.cells.get(cell) !== (bound === 'least'));
    if (loose === undefined) return room >= 0 ? NO_INPUTS : undefined;
    if (room <= 0 || !this.#certain.mayHoldFixedCount(cells)) return undefined;
    const key = bound + cells.join() + (this.#mayJoin ? '+' : '');
    const tried = this.#tried.get(key) ?? 0;
    if (typeof tried !== 'number') return tried.size <= room ? tried : undefined;
    if (tried >= room || !this.#allowance.spend(cells.length)) return undefined;
    const best = this.#fewestInputs(cells, loose, bound, room);
    this.#tried.set(key, best ?? room);
    return best;
  }

  /** Tries each link that could account for the loose cell. */
  #fewestInputs(cells: readonly Cell[], loose: Cell, bound: Bound, room: number): Inputs | undefined {
    // Two numbers are worth joining only if a third feeds them both.
    const joins = this.#mayJoin && room >= 3 ? this.#joinsAt(loose, cells) : [];
    let best: Inputs | undefined;
    for (const tally of this.#linksAt(loose).concat(joins)) {
      for (const shared of this.#sharesOf(tally, cells, loose)) {
        if (!this.#certain.mayHoldFixedCount(shared)) continue;
        best = this.#inputsFrom(tally, shared, cells, bound, best ? best.size - 1 : room) ?? best;
      }
    }
    return best;
  }

  /** The parts of `cells` that a number may bound: all that it touches, or that less what another number could take. */
  #sharesOf(tally: Tally, cells: readonly Cell[], loose: Cell): (readonly Cell[])[] {
    if (tally === this.#total?.tally) return [cells];
    const shared = within(tally.cells, cells);
    const shares = [shared];
    if (this.#mayJoin) return shares;
    for (const cell of shared) {
      for (const { cells: taken } of cell === loose ? [] : this.#linksAt(cell)) {
        if (taken === this.#total?.tally.cells || taken.includes(loose)) continue;
        const share = without(shared, taken);
        const isNew = shares.every(
          (other) => other.length !== share.length || without(other, share).length > 0,
        );
        if (isNew) shares.push(share);
      }
    }
    return shares;
  }

  /** Each number at the loose cell, together with each that is apart from it and touches another of `cells`. */
  #joinsAt(loose: Cell, cells: readonly Cell[]): Tally[] {
    const others = talliesAtAny((cell) => this.#linksAt(cell), cells);
    const joins: Tally[] = [];
    for (const one of this.#linksAt(loose)) {
      for (const other of others) if (!overlap(one.cells, other.cells)) joins.push(joined(one, other));
    }
    return joins;
  }

  /** The numbers that touch a cell, after the total if there is one. */
  #linksAt(cell: Cell): readonly Tally[] {
    let tallies = this.#read.get(cell);
    if (!tallies) {
      tallies = this.#total ? [this.#total.tally, ...this.#talliesAt(cell)] : this.#talliesAt(cell);
      this.#read.set(cell, tallies);
    }
    return tallies;
  }

  /** As `inputsFor`, where the first input is this number's bound on `shared`. */
  #inputsFrom(
    tally: Tally,
    shared: readonly Cell[],
    cells: readonly Cell[],
    bound: Bound,
    room: number,
  ): Inputs | undefined {
    const its = this.#inputsOf(tally, shared, oppositeOf(bound), room);
    const others = its && this.inputsFor(without(cells, shared), bound, room - its.size);
    if (!others) return undefined;
    const link = linkOf(tally, oppositeOf(bound), its.links, shared);
    return { links: [link, ...others.links], size: its.size + others.size };
  }

  /** What lets a number bound `cells` with no slack. The size includes the number's own link. */
  #inputsOf(tally: Tally, cells: readonly Cell[], bound: Bound, room: number): Inputs | undefined {
    if (tally === this.#total?.tally) {
      const links = room >= TOTAL_SIZE ? this.#total.inputsBesides(cells, bound) : undefined;
      return links && { links, size: TOTAL_SIZE };
    }
    const own = partsOf(tally).length;
    const inputs = this.inputsFor(without(tally.cells, cells), bound, room - own);
    return inputs && { links: inputs.links, size: inputs.size + own };
  }
}
