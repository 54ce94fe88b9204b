import type { Counter } from '../count/counter.ts';
import { firstDirection, SET_SIZE } from '../count/directions.ts';
import { type Frontier, type Spot, UNKNOWN } from '../count/frontier.ts';
import type { Odds } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';
import { clearingChance, riskAt } from './outlook.ts';

export interface Candidate {
  readonly spot: Spot;
  readonly risk: number;
  /** The chance that it is in a 50/50 or seals one, as far as its risk allows. */
  readonly exposure: number;
  /** How good it looks so far. */
  readonly score: number;
}

// The first impression only picks the cells to look ahead from, so its figures are round ones and not fitted.
/** No number is helpful enough to make up for a safety under this share of the best. */
const LEAST_SAFETY = 0.85;
const EXPOSURE_BONUS = 0.3;
/** Cells likely to clear their neighbours, and cells beside a clue, tend to help more. */
const CLEARING_BONUS = 0.12;
const FRONTIER_BONUS = 0.04;

/** Best first. Scores are rounded so that the order in which sums were taken cannot break a tie. */
export function byScore(one: Candidate, other: Candidate): number {
  return Math.round(other.score * 2 ** 30) - Math.round(one.score * 2 ** 30) || one.spot - other.spot;
}

/** The cells that may be worth guessing, best first by a first impression. The risks must be mapped. */
export function candidatesAmong(
  counter: Counter,
  odds: Odds,
  spots: readonly Spot[],
  exposures: Float64Array,
): Candidate[] {
  const { frontier } = counter;
  const candidates: (Candidate & { safety: number })[] = [];
  let safest = 0;
  // Cells that are remote from every clue differ only in how many unknown neighbours they have.
  let remoteKinds = 0;
  for (const spot of spots) {
    if (frontier.state[spot] !== UNKNOWN) continue;
    const risk = riskAt(counter, odds, spot);
    const exposure = Math.min(exposures[spot], 2 * risk);
    const safety = 1 - risk + EXPOSURE_BONUS * exposure;
    if (safety < safest * LEAST_SAFETY) continue;
    const kind = exposure === 0 ? remoteKindOf(frontier, spot) : 0;
    if (remoteKinds & kind || looksDead(frontier, spot)) continue;
    remoteKinds |= kind;
    safest = Math.max(safest, safety);
    const bonus =
      CLEARING_BONUS * clearingChance(counter, odds, spot) + (frontier.links[spot] ? FRONTIER_BONUS : 0);
    candidates.push({ spot, risk, exposure, safety, score: safety * (1 + bonus) });
  }
  return candidates.filter(({ safety }) => safety >= safest * LEAST_SAFETY).sort(byScore);
}

/** A bit for the number of a cell's unknown neighbours, or 0 if it or one of them touches a clue. */
function remoteKindOf(frontier: Frontier, spot: Spot): number {
  const { links, steps } = frontier;
  if (links[spot] !== 0) return 0;
  const around = frontier.around(spot, UNKNOWN);
  for (let rest = around; rest; rest &= rest - 1) {
    if (links[spot + steps[firstDirection(rest)]] !== 0) return 0;
  }
  return 1 << SET_SIZE[around];
}
