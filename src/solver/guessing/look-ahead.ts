import type { Counter } from '../count/counter.ts';
import { firstDirection, SET_SIZE } from '../count/directions.ts';
import { MINE, NOWHERE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { type Odds, oddsAfter } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';
import { outlookOf } from './outlook.ts';

export interface Candidate {
  readonly spot: Spot;
  /** Its chance of being safe, raised by the 50/50s that it would settle or prevent. */
  readonly safety: number;
  /** A first impression, for choosing which to look at. */
  readonly promise: number;
}

function rounded(value: number): number {
  return Math.round(value * 2 ** 30) / 2 ** 30;
}

export function candidatesAmong(
  counter: Counter,
  unknown: readonly Spot[],
  exposure: Float64Array,
  most: number,
): Candidate[] {
  const { frontier, risks } = counter;
  const { links, steps } = frontier;
  const candidates: Candidate[] = [];
  let safest = 0;
  let lonely = 0;
  for (const spot of unknown) {
    const safety = (1 - risks[spot]) * (1 + (0.9 * exposure[spot]) / 2 / (1 - risks[spot]));
    if (safety < safest * (1 - 0.1)) continue;
    const around = frontier.around(spot, UNKNOWN);
    let clear = 1;
    let linked = links[spot];
    for (let rest = around; rest; rest &= rest - 1) {
      clear *= 1 - risks[spot + steps[firstDirection(rest)]];
      linked |= links[spot + steps[firstDirection(rest)]];
    }
    if (!linked && exposure[spot] === 0) {
      if (lonely & (1 << SET_SIZE[around])) continue;
      lonely |= 1 << SET_SIZE[around];
    }
    if (looksDead(frontier, spot)) continue;
    safest = Math.max(safest, safety);
    candidates.push({
      spot,
      safety,
      promise: rounded(safety * (1 + 0.1 * clear + (links[spot] ? 0.03 : 0))),
    });
  }
  return candidates
    .filter(({ safety }) => safety >= safest * (1 - 0.1))
    .sort((one, other) => other.promise - one.promise)
    .slice(0, most);
}

export function lookAhead(counter: Counter, odds: Odds, candidates: readonly Candidate[]): Spot {
  let best = NOWHERE;
  let bestScore = 0;
  for (const candidate of candidates) {
    if (counter.budget.left < 0) break;
    const score = rounded(scoreOf(counter, odds, candidate, bestScore));
    if (score <= bestScore) continue;
    best = candidate.spot;
    bestScore = score;
  }
  return best;
}

function scoreOf(counter: Counter, odds: Odds, { spot, safety }: Candidate, toBeat: number): number {
  const { frontier } = counter;
  const survival = 1 - counter.risks[spot];
  const known = SET_SIZE[frontier.around(spot, MINE)];
  const most = known + SET_SIZE[frontier.around(spot, UNKNOWN)];
  let hope = 1;
  let unseen = 1;
  let numbers = 0;
  for (let number = known; number <= most && unseen > 1e-4; number++) {
    if (hope * safety <= toBeat) return 0;
    counter.suppose(() => {
      const since = frontier.changes;
      frontier.settle(spot, SAFE);
      frontier.open(spot, number);
      const after = oddsAfter(counter, odds.census);
      if (!after?.exact) return;
      const chance = Math.exp(after.logLayouts - odds.logLayouts) / survival;
      const value = outlookOf(counter, after, since);
      hope -= chance * (1 - value);
      unseen -= chance;
      numbers++;
    });
  }
  return numbers > 1 ? hope * safety : 1e-3 * safety;
}
