import type { Counter } from '../count/counter.ts';
import { firstDirection, SET_SIZE } from '../count/directions.ts';
import { type Frontier, type Spot, UNKNOWN } from '../count/frontier.ts';
import type { Odds } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';
import { clearingChance, riskAt } from './outlook.ts';
import { EXPOSURE_WEIGHT, RISK_WEIGHT } from './weights.ts';

export interface Candidate {
  readonly spot: Spot;
  readonly risk: number;
  /** Its chance of being safe, raised by the risk that it takes off later moves. */
  readonly safety: number;
  /** How good it looks so far. */
  readonly score: number;
}

/** No number is helpful enough to make up for a safety under this share of the best. */
const LEAST_SAFETY = 0.88;
/** For a first impression: cells likely to clear their neighbours, and cells beside a clue, tend to help more. */
const CLEARING_BONUS = 0.1;
const FRONTIER_BONUS = 0.03;

/** Best first. Scores are rounded so that the order in which sums were taken cannot break a tie. */
export function byScore(one: Candidate, other: Candidate): number {
  return Math.round(other.score * 2 ** 30) - Math.round(one.score * 2 ** 30) || one.spot - other.spot;
}

/** The cells that may be worth guessing, best first by a first impression. The risks must be mapped. */
export function candidatesAmong(
  counter: Counter,
  odds: Odds,
  spots: readonly Spot[],
  exposure: Float64Array,
): Candidate[] {
  const { frontier } = counter;
  const candidates: Candidate[] = [];
  let safest = 0;
  // Cells that are remote from every clue differ only in how many unknown neighbours they have.
  let remoteKinds = 0;
  for (const spot of spots) {
    if (frontier.state[spot] !== UNKNOWN) continue;
    const risk = riskAt(counter, odds, spot);
    const safety = 1 - RISK_WEIGHT * risk + EXPOSURE_WEIGHT * Math.min(exposure[spot], 2 * risk);
    if (safety < safest * LEAST_SAFETY) continue;
    const kind = exposure[spot] === 0 ? remoteKindOf(frontier, spot) : 0;
    if (remoteKinds & kind || looksDead(frontier, spot)) continue;
    remoteKinds |= kind;
    safest = Math.max(safest, safety);
    const bonus =
      CLEARING_BONUS * clearingChance(counter, odds, spot) + (frontier.links[spot] ? FRONTIER_BONUS : 0);
    candidates.push({ spot, risk, safety, score: safety * (1 + bonus) });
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
