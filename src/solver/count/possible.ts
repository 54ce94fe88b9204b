// Which mine counts the total allows, in whole numbers only. How likely each is, is `share.ts`'s job.
import type { Budget } from './budget.ts';
import { CAN_BE_MINE, CAN_BE_SAFE } from './diagram.ts';

/** The mines that are left once every part has its fewest, and the places where they can go. */
export interface Surplus {
  readonly mines: number;
  /** For each part whose count can vary, its layouts with 0, 1, 2… mines above its fewest. */
  readonly parts: readonly (readonly number[])[];
  /** The most that those parts can take between them. */
  readonly capacity: number;
  /** The unknown cells that lie in no counted part. */
  readonly interior: number;
}

export interface Possible {
  /** False if the budget ran out, so that some impossible counts may be allowed. */
  readonly exact: boolean;
  /** The `CAN_BE_` bits of an interior cell. */
  readonly interiorOptions: number;
  /** Whether everything else can make up the total when a part takes so many extra mines. */
  allows(part: number, extra: number): boolean;
}

/** Undefined if the total cannot be met. */
export function possibleCounts(surplus: Surplus, budget: Budget): Possible | undefined {
  const { mines, parts, capacity, interior } = surplus;
  if (mines < 0 || mines > capacity + interior) return undefined;
  // Parts can skip counts, but that matters only if the interior is too small to fill the gaps.
  const gap = parts.reduce((widest, ways) => Math.max(widest, widestGap(ways)), 0);
  if (gap === 0 || gap < interior) return byRange(surplus, true);
  const cost = (parts.length + capacity) * capacity;
  if (cost > budget.left) return byRange(surplus, false);
  budget.left -= cost;
  return bySums(surplus);
}

function widestGap(ways: readonly number[]): number {
  let widest = 0;
  for (let extra = 0, gap = 0; extra < ways.length; extra++) {
    gap = ways[extra] === 0 ? gap + 1 : 0;
    widest = Math.max(widest, gap);
  }
  return widest;
}

function byRange({ mines, parts, capacity, interior }: Surplus, exact: boolean): Possible {
  return {
    exact,
    interiorOptions: (mines > 0 ? CAN_BE_MINE : 0) | (mines < capacity + interior ? CAN_BE_SAFE : 0),
    allows: (part, extra) =>
      extra <= mines && mines - extra <= capacity - (parts[part].length - 1) + interior,
  };
}

/** Subset sums, with sets of counts as the bits of big integers. */
function bySums({ mines, parts, interior }: Surplus): Possible | undefined {
  const reached = [1n];
  for (const [part, ways] of parts.entries()) {
    reached.push(
      ways.reduce((sums, count, extra) => (count ? sums | (reached[part] << BigInt(extra)) : sums), 0n),
    );
  }
  const leavingInterior = (fewest: number, most: number): bigint =>
    ((1n << BigInt(most - fewest + 1)) - 1n) << BigInt(mines - most);
  const sums = reached[parts.length];
  let wanted = leavingInterior(0, interior);
  if ((sums & wanted) === 0n) return undefined;
  const allowed: boolean[][] = [];
  for (let part = parts.length - 1; part >= 0; part--) {
    const before = parts[part].map((count, extra) => (count ? wanted >> BigInt(extra) : 0n));
    allowed[part] = before.map((needed) => (needed & reached[part]) !== 0n);
    wanted = before.reduce((union, needed) => union | needed);
  }
  return {
    exact: true,
    interiorOptions:
      (sums & leavingInterior(1, interior) ? CAN_BE_MINE : 0) |
      (sums & leavingInterior(0, interior - 1) ? CAN_BE_SAFE : 0),
    allows: (part, extra) => allowed[part][extra],
  };
}
