// A chain has no slack anywhere: a number that passes on "at least" leaves aside only cells that really are
// mines, and one that passes on "at most", only safe ones. So one layout that fits the numbers tells which
// cells a further link must account for, and the search tries just the few numbers that touch those.
import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { type Known, type TalliesAt, type Tally, within, without } from '../clues/tally.ts';
import type { Bound, Claim, Link } from '../proof.ts';

/** A longer chain is harder to follow than a supposition. */
const MOST_LINKS = 9;

/** Links that feed one number, and how many links that makes in all. */
interface Inputs {
  readonly links: readonly Link[];
  readonly size: number;
}

const NO_INPUTS: Inputs = { links: [], size: 0 };

/** Every link of a chain, each after its inputs. */
export function linksOf(chain: Link): Link[] {
  return [...chain.inputs.flatMap(linksOf), chain];
}

/** What a number and its inputs say of `cells`, or else of all the cells that the inputs leave. */
function linkOf(tally: Tally, bound: Bound, inputs: readonly Link[], cells?: readonly Cell[]): Link {
  const rest = without(
    tally.cells,
    inputs.flatMap((input) => input.cells),
  );
  const aside = bound === 'least' && cells ? rest.length - cells.length : 0;
  const mines = inputs.reduce((left, input) => left - input.mines, tally.needs - aside);
  return { tally, inputs, cells: cells ?? rest, bound, mines };
}

/** Finds the shortest chains among some numbers. */
export class ChainFinder {
  readonly #talliesAt: TalliesAt;
  readonly #layout: Known;
  readonly #allowance: Allowance;
  /** The fewest inputs for some cells, or else the most links that were found to be too few. */
  readonly #tried = new Map<string, Inputs | number>();

  /** `layout` is one that fits the numbers. It may leave out the cells that are not certain. */
  constructor(talliesAt: TalliesAt, layout: Known, allowance: Allowance) {
    this.#talliesAt = talliesAt;
    this.#layout = layout;
    this.#allowance = allowance;
  }

  /** The last link of a chain that settles the claim. */
  chainTo({ cell, isMine }: Claim): Link | undefined {
    const bound = isMine ? 'least' : 'most';
    let best: Link | undefined;
    let room = MOST_LINKS - 1;
    for (const tally of this.#talliesAt(cell)) {
      const inputs = this.#inputsFor(without(tally.cells, [cell]), bound, room);
      if (!inputs) continue;
      best = linkOf(tally, bound, inputs.links);
      room = inputs.size - 1;
    }
    return best;
  }

  /** The fewest links, `room` at most, that leave a link with this bound no slack in `cells`. */
  #inputsFor(cells: readonly Cell[], bound: Bound, room: number): Inputs | undefined {
    const loose = cells.find((cell) => this.#layout.get(cell) !== (bound === 'least'));
    if (loose === undefined) return room >= 0 ? NO_INPUTS : undefined;
    if (room <= 0) return undefined;
    const key = `${bound}${cells}`;
    const tried = this.#tried.get(key) ?? 0;
    if (typeof tried !== 'number') return tried.size <= room ? tried : undefined;
    if (tried >= room || !this.#allowance.spend(cells.length)) return undefined;
    let best: Inputs | undefined;
    for (const tally of this.#talliesAt(loose)) {
      best = this.#inputsFrom(tally, cells, bound, best ? best.size - 1 : room) ?? best;
    }
    this.#tried.set(key, best ?? room);
    return best;
  }

  /** As above, where the first input is this number's. */
  #inputsFrom(tally: Tally, cells: readonly Cell[], bound: Bound, room: number): Inputs | undefined {
    const shared = within(tally.cells, cells);
    const opposite = bound === 'least' ? 'most' : 'least';
    const its = this.#inputsFor(without(tally.cells, shared), opposite, room - 1);
    const others = its && this.#inputsFor(without(cells, shared), bound, room - 1 - its.size);
    if (!others) return undefined;
    return {
      links: [linkOf(tally, opposite, its.links, shared), ...others.links],
      size: 1 + its.size + others.size,
    };
  }
}
