// How the surplus mines are likely to be shared between the parts and the interior.
import type { Budget } from './budget.ts';
import type { Surplus } from './possible.ts';
import { densityAt, findTilt, type Scaled, tilted } from './tilt.ts';

export interface Shares {
  /** False if the budget ran out, and the parts were taken as independent. */
  readonly exact: boolean;
  /** For each part, the chance of each of its counts. */
  readonly chances: number[][];
  readonly interiorRisk: number;
  /** The logarithm of the number of ways to place the surplus; NaN unless exact. */
  readonly logLayouts: number;
}

/** The weight of each count that a group of parts can hold together, from `least` up. */
interface Group {
  readonly least: number;
  readonly weights: number[];
  readonly halves?: readonly [Group, Group];
}

/** Groups with up to this many counts keep them all. Longer ones drop their negligible tails. */
const SHORT = 64;
const NEGLIGIBLE = 1e-22;
/** Below these, the weight of the real total is too near what underflowed, or what was dropped, to trust. */
const LEAST_WHOLE_WEIGHT = 1e-250;
const LEAST_TRIMMED_WEIGHT = 1e-7;

/** The total must be possible. */
export function shareSurplus(surplus: Surplus, budget: Budget): Shares {
  const plain = surplus.capacity < SHORT ? shareExactly(surplus, 0, budget) : undefined;
  if (plain) return plain;
  const tilt = findTilt(surplus, budget);
  return (
    shareExactly(surplus, tilt, budget) ?? {
      exact: false,
      chances: surplus.parts.map((ways) => tilted(ways, tilt).weights),
      interiorRisk: densityAt(tilt),
      logLayouts: Number.NaN,
    }
  );
}

function shareExactly(surplus: Surplus, tilt: number, budget: Budget): Shares | undefined {
  const { mines, parts, capacity, interior } = surplus;
  let logLayouts = -tilt * mines;
  const leaves: Group[] = [];
  for (const ways of parts) {
    const { weights, logScale } = tilted(ways, tilt);
    leaves.push({ least: 0, weights });
    logLayouts += logScale;
  }
  const all = leaves.length > 0 ? joinAll(leaves, 0, leaves.length, budget) : { least: 0, weights: [1] };
  if (!all) return undefined;

  const { weights: rest, logScale } = interiorWeights(interior, mines - all.least, all.weights.length, tilt);
  let total = 0;
  let interiorMines = 0;
  for (let index = 0; index < rest.length; index++) {
    total += all.weights[index] * rest[index];
    interiorMines += all.weights[index] * rest[index] * (mines - all.least - index);
  }
  if (total < (capacity < SHORT ? LEAST_WHOLE_WEIGHT : LEAST_TRIMMED_WEIGHT)) return undefined;
  for (let index = 0; index < rest.length; index++) rest[index] /= total;
  const chances: number[][] = [];
  if (leaves.length > 0) handDown(all, rest, chances);
  return {
    exact: true,
    chances,
    interiorRisk: interior > 0 ? interiorMines / total / interior : 0,
    logLayouts: logLayouts + logScale + Math.log(total),
  };
}

/** Joining by halves keeps the cost near linear in the number of parts. Undefined if the budget runs out. */
function joinAll(leaves: readonly Group[], start: number, end: number, budget: Budget): Group | undefined {
  if (end - start === 1) return leaves[start];
  const middle = (start + end) >> 1;
  const left = joinAll(leaves, start, middle, budget);
  const right = left && joinAll(leaves, middle, end, budget);
  if (!left || !right) return undefined;
  budget.left -= left.weights.length * right.weights.length;
  return budget.left < 0 ? undefined : join(left, right);
}

function join(left: Group, right: Group): Group {
  const one = left.weights;
  const other = right.weights;
  const weights: number[] = [];
  for (let sum = 0; sum < one.length + other.length - 1; sum++) {
    let weight = 0;
    const last = Math.min(sum, one.length - 1);
    for (let own = Math.max(0, sum - other.length + 1); own <= last; own++)
      weight += one[own] * other[sum - own];
    weights.push(weight);
  }
  const least = left.least + right.least;
  if (weights.length <= SHORT) return { least, weights, halves: [left, right] };
  const first = weights.findIndex((weight) => weight > NEGLIGIBLE);
  const last = weights.findLastIndex((weight) => weight > NEGLIGIBLE);
  return { least: least + first, weights: weights.slice(first, last + 1), halves: [left, right] };
}

/** Given the weight of all else for each of a group's counts, appends the chances of each part in it. */
function handDown(group: Group, rest: number[], chances: number[][]): void {
  if (group.halves) {
    const [left, right] = group.halves;
    const offset = left.least + right.least - group.least;
    handDown(left, restOfHalf(left, right, rest, offset), chances);
    handDown(right, restOfHalf(right, left, rest, offset), chances);
    return;
  }
  for (let extra = 0; extra < rest.length; extra++) rest[extra] *= group.weights[extra];
  chances.push(rest);
}

function restOfHalf(half: Group, { weights }: Group, rest: readonly number[], offset: number): number[] {
  const own: number[] = [];
  for (let start = offset; start < offset + half.weights.length; start++) {
    let weight = 0;
    const end = Math.min(weights.length, rest.length - start);
    for (let index = Math.max(0, -start); index < end; index++)
      weight += weights[index] * rest[start + index];
    own.push(weight);
  }
  return own;
}

/**
 * The tilted ways to lay `most`, `most - 1`… mines on the interior's cells. They are worked outwards from
 * the largest, which is scaled to 1, so none overflows.
 */
function interiorWeights(cells: number, most: number, length: number, tilt: number): Scaled {
  const weights: number[] = [];
  for (let index = 0; index < length; index++) weights.push(0);
  const high = Math.min(most, cells);
  const low = Math.max(most - length + 1, 0);
  if (low > high) return { weights, logScale: 0 };
  const factor = Math.exp(tilt);
  const peak = Math.max(low, Math.min(high, Math.floor((cells + 1) / (1 + 1 / factor))));
  weights[most - peak] = 1;
  for (let mines = peak + 1; mines <= high; mines++) {
    weights[most - mines] = (weights[most - mines + 1] * factor * (cells - mines + 1)) / mines;
  }
  for (let mines = peak - 1; mines >= low; mines--) {
    weights[most - mines] = (weights[most - mines - 1] * (mines + 1)) / (factor * (cells - mines));
  }
  return {
    weights,
    logScale: logFactorial(cells) - logFactorial(peak) - logFactorial(cells - peak) + tilt * peak,
  };
}

const SMALL_LOG_FACTORIALS = new Float64Array(512);
for (let n = 2; n < SMALL_LOG_FACTORIALS.length; n++) {
  SMALL_LOG_FACTORIALS[n] = SMALL_LOG_FACTORIALS[n - 1] + Math.log(n);
}

/** Past the table, Stirling's series is right to the last digit. */
function logFactorial(n: number): number {
  if (n < SMALL_LOG_FACTORIALS.length) return SMALL_LOG_FACTORIALS[n];
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
