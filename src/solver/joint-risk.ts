import { type Cell, checkCell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { analyse } from './analyse.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { MINE, SAFE, UNKNOWN } from './count/frontier.ts';
import { oddsAfter } from './count/odds.ts';
import { survey } from './count/survey.ts';

export interface JointRisk {
  /** The chance that at least one of the cells holds a mine. */
  readonly risk: number;
  /** True if one of them must, even where no single one of them must. */
  readonly certainMine: boolean;
  /** False if `risk` is an estimate. */
  readonly exact: boolean;
}

const CERTAIN: JointRisk = { risk: 1, certainMine: true, exact: true };

/** The risk of opening several covered cells at once, as a chord does. */
export function jointRisk(position: Position, cells: readonly Cell[]): JointRisk {
  for (const cell of cells) checkCell(position, cell);
  const { counter, odds } = survey(position, DEFAULT_BUDGET / 2);
  const { frontier } = counter;
  for (const cell of cells) {
    const spot = frontier.spotOf(cell);
    if (frontier.state[spot] === MINE) return CERTAIN;
    if (frontier.state[spot] === UNKNOWN) frontier.settle(spot, SAFE);
  }
  if (frontier.changes === odds.census.changes) return { risk: 0, certainMine: false, exact: true };
  const ifSafe = oddsAfter(counter, odds.census);
  if (!ifSafe) return CERTAIN;
  const exact = odds.exact && ifSafe.exact;
  const safety = exact ? Math.exp(ifSafe.logLayouts - odds.logLayouts) : safetyIfIndependent(position, cells);
  return { risk: Math.min(Math.max(1 - safety, 0), 1 - Number.EPSILON), certainMine: false, exact };
}

function safetyIfIndependent(position: Position, cells: readonly Cell[]): number {
  const { probabilities } = analyse(position, { budget: DEFAULT_BUDGET / 4 });
  return [...new Set(cells)].reduce((safety, cell) => safety * (1 - (probabilities[cell] || 0)), 1);
}
