import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { mapAllRisks } from './count/estimate.ts';
import { CLUE, type Frontier, MINE, SAFE } from './count/frontier.ts';
import { settleCertain, weighAtDensity } from './count/odds.ts';
import { survey, takeCensus } from './count/survey.ts';

export interface Analysis {
  /** False if the budget ran out: the odds are then estimates, and some certain cells may be missing. */
  readonly exact: boolean;
  /** The covered cells that are certainly safe, ascending. */
  readonly safe: Cell[];
  /** The covered cells that certainly hold a mine, ascending. */
  readonly mines: Cell[];
  /** Each cell's chance of holding a mine; NaN for an open cell. Only a certain cell has 0 or 1. */
  readonly probabilities: Float64Array;
}

export interface AnalyseOptions {
  /** The most work to spend on counting, in steps of a few nanoseconds; 200 million by default. */
  readonly budget?: number;
}

/**
 * Every certain cell of a position, and each cell's chance of a mine. Marks count as covered cells.
 * Throws `clues-clash` or `mine-total` if no layout fits.
 */
export function analyse(position: Position, { budget = DEFAULT_BUDGET }: AnalyseOptions = {}): Analysis {
  const { counter, odds } = survey(position, budget);
  mapAllRisks(counter, odds);
  settleCertain(counter, odds);
  return report(counter.frontier, counter.risks, odds.exact);
}

/**
 * The same without the position's mine total. What it calls certain holds for every total, and the odds
 * suppose that a cell which no number touches is a mine with the chance `density`.
 */
export function analyseAtDensity(position: Position, density: number): Analysis {
  const { counter, census } = takeCensus(position, DEFAULT_BUDGET);
  const odds = weighAtDensity(counter, census, density);
  mapAllRisks(counter, odds);
  settleCertain(counter, odds);
  return report(counter.frontier, counter.risks, odds.exact);
}

function report(frontier: Frontier, risks: Float64Array, exact: boolean): Analysis {
  const { state, size } = frontier;
  const probabilities = new Float64Array(size.width * size.height);
  const safe: Cell[] = [];
  const mines: Cell[] = [];
  for (let first = 0; first < probabilities.length; first += size.width) {
    for (let cell = first, spot = frontier.spotOf(first); cell < first + size.width; cell++, spot++) {
      if (state[spot] === CLUE) probabilities[cell] = Number.NaN;
      else if (state[spot] === SAFE) safe.push(cell);
      else if (state[spot] === MINE) {
        mines.push(cell);
        probabilities[cell] = 1;
      } else probabilities[cell] = Math.min(Math.max(risks[spot], Number.MIN_VALUE), 1 - Number.EPSILON);
    }
  }
  return { exact, safe, mines, probabilities };
}
