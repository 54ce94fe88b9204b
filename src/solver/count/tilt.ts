// Multiplying every layout's weight by the same factor for each mine changes no probability, since all
// layouts hold the same total. The right factor, or tilt, makes that total the likeliest one, so that the
// terms which matter are the largest and the rest can underflow or be dropped. Tilts are logarithms.
import type { Budget } from './budget.ts';
import type { Surplus } from './possible.ts';

/** Weights, and the logarithm of what they were divided by to keep them in range. */
export interface Scaled {
  readonly weights: number[];
  readonly logScale: number;
}

const MOST_ROUNDS = 40;
const ENTRY_COST = 20;

/** How likely each of a part's counts would be under a tilt, if there were no total to meet. */
export function tilted(ways: readonly number[], tilt: number): Scaled {
  const weights = ways.slice();
  let peak = 0;
  if (tilt !== 0) {
    for (let extra = 0; extra < ways.length; extra++) {
      weights[extra] = Math.log(ways[extra]) + tilt * extra;
      peak = Math.max(peak, weights[extra]);
    }
    for (let extra = 0; extra < ways.length; extra++) weights[extra] = Math.exp(weights[extra] - peak);
  }
  let sum = 0;
  for (let extra = 0; extra < ways.length; extra++) sum += weights[extra];
  for (let extra = 0; extra < ways.length; extra++) weights[extra] /= sum;
  return { weights, logScale: peak + Math.log(sum) };
}

/** The chance of a mine in a free cell under a tilt. */
export function densityAt(tilt: number): number {
  return 1 / (1 + Math.exp(-tilt));
}

/** A tilt under which the expected surplus is close to the real one, by Newton's method kept in a bracket. */
export function findTilt(surplus: Surplus, budget: Budget): number {
  const { mines, parts, capacity, interior } = surplus;
  let tilt = Math.log((mines + 0.5) / (capacity + interior - mines + 0.5));
  let low = Number.NEGATIVE_INFINITY;
  let high = Number.POSITIVE_INFINITY;
  for (let round = 0; round < MOST_ROUNDS && budget.left > 0; round++) {
    budget.left -= ENTRY_COST * (capacity + parts.length);
    const { mean, variance } = momentsAt(surplus, tilt);
    if (Math.abs(mean - mines) < 0.25 + Math.sqrt(variance) / 4) break;
    if (mean < mines) low = tilt;
    else high = tilt;
    const longest = 2 ** (round + 1);
    const next = tilt + Math.max(-longest, Math.min(longest, (mines - mean) / variance));
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  return tilt;
}

function momentsAt({ parts, interior }: Surplus, tilt: number): { mean: number; variance: number } {
  const density = densityAt(tilt);
  let mean = interior * density;
  let variance = mean * (1 - density);
  for (const ways of parts) {
    const { weights } = tilted(ways, tilt);
    const own = weights.reduce((sum, weight, extra) => sum + weight * extra, 0);
    mean += own;
    variance += weights.reduce((sum, weight, extra) => sum + weight * (extra - own) ** 2, 0);
  }
  return { mean, variance };
}
