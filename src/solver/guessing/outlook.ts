import type { Counter } from '../count/counter.ts';
import { CAN_BE_MINE, CAN_BE_SAFE } from '../count/diagram.ts';
import { NOWHERE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { type Odds, SAME_RISK } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';
import {
  BEST_RISK_COST,
  PROGRESS_BY_CELL,
  PROGRESS_BY_CLEARING,
  SECOND_RISK_COST,
  STALL_COST,
} from './weights.ts';

/** A position at a glance, without counting any further. */
export interface Outlook {
  /** The chance of winning, as a share of what it would be with plenty of safe cells to open. */
  readonly worth: number;
  /** The chance that opening the safe cells will bring no more. */
  readonly stall: number;
  /** The most promising safe cell, or `NOWHERE`. */
  readonly safe: Spot;
}

const UNDECIDED = CAN_BE_MINE | CAN_BE_SAFE;
/** The risk that is assumed where no cell is worth guessing. */
const COIN_TOSS = 0.5;

/** Judges a position whose risks are mapped and whose certain cells are settled, all since a given change. */
export function outlookOf(counter: Counter, odds: Odds, since: number): Outlook {
  const { frontier } = counter;
  let progress = 0;
  let safe = NOWHERE;
  let safePromise = 0;
  for (let change = since; change < frontier.changes; change++) {
    const spot = frontier.changedSpot(change);
    if (frontier.state[spot] !== SAFE || looksDead(frontier, spot)) continue;
    const promise = PROGRESS_BY_CELL + PROGRESS_BY_CLEARING * clearingChance(counter, odds, spot);
    progress += promise;
    if (promise <= safePromise + SAME_RISK) continue;
    safe = spot;
    safePromise = promise;
  }
  const stall = frontier.unknownCells === 0 ? 0 : Math.exp(-progress);
  return { worth: 1 - stall * nextGuessCost(counter, odds), stall, safe };
}

export function riskAt({ frontier, risks }: Counter, odds: Odds, spot: Spot): number {
  return frontier.links[spot] === 0 ? odds.interiorRisk : risks[spot];
}

/** Roughly the chance that none of a cell's unknown neighbours is a mine. */
export function clearingChance(counter: Counter, odds: Odds, spot: Spot): number {
  const { state, steps } = counter.frontier;
  let chance = 1;
  for (let direction = 0; direction < 8; direction++) {
    const other = spot + steps[direction];
    if (state[other] === UNKNOWN) chance *= 1 - riskAt(counter, odds, other);
  }
  return chance;
}

function nextGuessCost({ frontier, diagram }: Counter, odds: Odds): number {
  let best = odds.interior > 0 && odds.interiorOptions === UNDECIDED ? odds.interiorRisk : COIN_TOSS;
  let second = best;
  for (const part of odds.census.parts) {
    for (let box = part.firstBox; box < part.endBox; box++) {
      const risk = diagram.risks[box];
      if (risk >= second || diagram.options[box] !== UNDECIDED) continue;
      let index = diagram.cellStart[box];
      while (index < diagram.cellStart[box + 1] && looksDead(frontier, diagram.cells[index])) index++;
      if (index === diagram.cellStart[box + 1]) continue;
      second = Math.max(best, risk);
      best = Math.min(best, risk);
    }
  }
  return STALL_COST + BEST_RISK_COST * best + SECOND_RISK_COST * second;
}
