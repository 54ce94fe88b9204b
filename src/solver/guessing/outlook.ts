import type { Counter } from '../count/counter.ts';
import { CAN_BE_MINE, CAN_BE_SAFE } from '../count/diagram.ts';
import { NOWHERE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { type Odds, SAME_RISK } from '../count/odds.ts';
import { looksDead } from './dead-cell.ts';
import type { Outlook } from './score.ts';

const UNDECIDED = CAN_BE_MINE | CAN_BE_SAFE;
/** The risk that is assumed where no cell is worth guessing. */
const COIN_TOSS = 0.5;

/**
 * Sums up a position whose risks are mapped and whose certain cells are settled, all since a given change.
 * `safe` is the live cell that is likeliest to clear, or `NOWHERE`.
 */
export function outlookOf(counter: Counter, odds: Odds, since: number): Outlook & { readonly safe: Spot } {
  const { frontier } = counter;
  let liveCells = 0;
  let clearing = 0;
  let safe = NOWHERE;
  let safeClearing = -1;
  for (let change = since; change < frontier.changes; change++) {
    const spot = frontier.changedSpot(change);
    if (frontier.state[spot] !== SAFE || looksDead(frontier, spot)) continue;
    const chance = clearingChance(counter, odds, spot);
    liveCells++;
    clearing += chance;
    if (chance <= safeClearing + SAME_RISK) continue;
    safe = spot;
    safeClearing = chance;
  }
  const [bestRisk, secondRisk] = frontier.unknownCells === 0 ? [0, 0] : lowestRisks(counter, odds);
  return { liveCells, clearing, bestRisk, secondRisk, safe };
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

function lowestRisks({ frontier, diagram }: Counter, odds: Odds): [best: number, second: number] {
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
  return [best, second];
}
