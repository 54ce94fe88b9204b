import type { Cell } from '../../core/grid.ts';
import type { Position } from '../../core/position.ts';
import { DEFAULT_BUDGET } from '../../solver/count/budget.ts';
import { MINE, SAFE, UNKNOWN } from '../../solver/count/frontier.ts';
import { oddsAfter, settleCertain } from '../../solver/count/odds.ts';
import { survey } from '../../solver/count/survey.ts';
import type { Claim } from '../../solver/proof/proof.ts';

/**
 * The mines among `shown` in some layout that fits every number and the total, and in which the claim is
 * false; `undefined` if there is none. Once all that is certain is settled, any other cell can be either, so
 * the cells are simply decided one at a time.
 */
export function refute(
  position: Position,
  { cell, isMine }: Claim,
  shown: readonly Cell[],
): Cell[] | undefined {
  const { counter, odds: surveyed } = survey(position, DEFAULT_BUDGET);
  const { frontier } = counter;
  const stateOf = (each: Cell): number => frontier.state[frontier.spotOf(each)];
  settleCertain(counter, surveyed);
  if (stateOf(cell) === (isMine ? MINE : SAFE)) return undefined;
  let { census } = surveyed;
  for (const next of [cell, ...shown]) {
    if (stateOf(next) !== UNKNOWN) continue;
    frontier.settle(frontier.spotOf(next), next === cell && !isMine ? MINE : SAFE);
    const odds = oddsAfter(counter, census);
    if (!odds) return undefined;
    settleCertain(counter, odds);
    census = odds.census;
  }
  return shown.filter((each) => stateOf(each) === MINE);
}
