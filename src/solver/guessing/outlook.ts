import type { Counter } from '../count/counter.ts';
import { CAN_BE_MINE, CAN_BE_SAFE } from '../count/diagram.ts';
import { SAFE } from '../count/frontier.ts';
import { type Odds, settleCertain } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';

/** How promising a position is, from 0 to 1. It settles the position's certain cells. */
export function outlookOf(counter: Counter, odds: Odds, since: number): number {
  const { frontier, diagram } = counter;
  settleCertain(counter, odds);
  for (let change = since; change < frontier.changes; change++) {
    const spot = frontier.changedSpot(change);
    if (frontier.state[spot] === SAFE && !looksDead(frontier, spot)) return 1;
  }
  if (frontier.unknownCells === 0) return 1;
  let best =
    odds.interior > 0 && odds.interiorOptions === (CAN_BE_MINE | CAN_BE_SAFE) ? odds.interiorRisk : 0.5;
  let second = best;
  for (const part of odds.census.parts) {
    for (let box = part.firstBox; box < part.endBox; box++) {
      const risk = diagram.risks[box];
      if (risk >= second || diagram.options[box] !== (CAN_BE_MINE | CAN_BE_SAFE)) continue;
      if (looksDead(frontier, diagram.cells[diagram.cellStart[box]])) continue;
      second = Math.max(best, risk);
      best = Math.min(best, risk);
    }
  }
  return 0.97 * (1 - 0.8 * best - 0.2 * second);
}
