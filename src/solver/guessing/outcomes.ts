import type { Counter } from '../count/counter.ts';
import { SET_SIZE } from '../count/directions.ts';
import { MINE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { mapRisks, type Odds, oddsAfter, settleCertain } from '../count/odds.ts';

/** Numbers that share less chance than this between them are not tried. */
const NEGLIGIBLE = 0.001;

/** A cell that has been settled as safe, and the chance that the odds from before gave that. */
export interface Opening {
  readonly spot: Spot;
  readonly survival: number;
  readonly odds: Odds;
}

/**
 * Supposes each number that a cell can show, and calls `visit` with the risks mapped and the certain cells
 * settled. Returns how many numbers there were, or 0 if `visit` returned false or the budget ran out.
 */
export function forEachOutcome(
  counter: Counter,
  { spot, survival, odds: before }: Opening,
  visit: (odds: Odds, chance: number, number: number) => boolean,
): number {
  const { frontier, budget } = counter;
  const least = SET_SIZE[frontier.around(spot, MINE)];
  const most = least + SET_SIZE[frontier.around(spot, UNKNOWN)];
  let unseen = 1;
  let numbers = 0;
  const tryNumber = (number: number): boolean => {
    frontier.open(spot, number);
    const odds = oddsAfter(counter, before.census);
    if (!odds?.exact) return true;
    const chance = Math.exp(odds.logLayouts - before.logLayouts) / survival;
    unseen -= chance;
    numbers++;
    mapRisks(counter, odds);
    settleCertain(counter, odds);
    return visit(odds, chance, number);
  };
  for (let number = least; number <= most && (unseen > NEGLIGIBLE || numbers < 2); number++) {
    if (budget.left < 0 || !counter.suppose(() => tryNumber(number))) return 0;
  }
  return numbers;
}
