import { type Cell, distanceBetween, neighboursOf } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { DEFAULT_BUDGET } from '../solver/count/budget.ts';
import { MINE, SAFE } from '../solver/count/frontier.ts';
import { oddsAfter, settleCertain } from '../solver/count/odds.ts';
import { survey } from '../solver/count/survey.ts';

/**
 * The cells of the 50/50 that this cell is in, if nothing can ever settle it: a pair, a square or a chain.
 * It has two sides of one size, of which just one is mined, and every other cell that could be safe touches
 * as many cells of each. The list starts with this cell and the nearest of the other side.
 */
export function fiftyFiftyAt(position: Position, analysis: Analysis, cell: Cell): Cell[] | undefined {
  // The odds only pick the candidates; exact reasoning decides.
  const isEven = (other: Cell): boolean => Math.abs(analysis.probabilities[other] - 0.5) < 1e-6;
  if (!isEven(cell)) return undefined;
  const candidates: Cell[] = [];
  for (let other = 0; other < position.cells.length; other++) if (isEven(other)) candidates.push(other);
  const ifMine = statesIf(position, cell, MINE, candidates);
  const ifSafe = statesIf(position, cell, SAFE, candidates);
  const own = candidates.filter((_, index) => ifMine[index] === MINE && ifSafe[index] === SAFE);
  const opposite = candidates.filter((_, index) => ifMine[index] === SAFE && ifSafe[index] === MINE);
  if (own.length !== opposite.length || canBeToldApart(position, own, opposite, analysis.mines))
    return undefined;
  const distance = (other: Cell): number => distanceBetween(position, cell, other);
  const others = [...opposite.sort((one, other) => distance(one) - distance(other)), ...own];
  return [cell, ...others.filter((other) => other !== cell)];
}

/** What becomes certain of some cells once one is taken to be a mine, or safe. */
function statesIf(
  position: Position,
  cell: Cell,
  state: typeof MINE | typeof SAFE,
  cells: readonly Cell[],
): number[] {
  const { counter, odds } = survey(position, DEFAULT_BUDGET / 2);
  const { frontier } = counter;
  frontier.settle(frontier.spotOf(cell), state);
  const after = oddsAfter(counter, odds.census);
  if (after) settleCertain(counter, after);
  return cells.map((other) => frontier.state[frontier.spotOf(other)]);
}

function canBeToldApart(position: Position, own: Cell[], opposite: Cell[], mines: readonly Cell[]): boolean {
  const imbalance = new Map<Cell, number>();
  for (const [side, weight] of [
    [own, 1],
    [opposite, -1],
  ] as const) {
    for (const witness of side.flatMap((cell) => neighboursOf(position, cell))) {
      imbalance.set(witness, (imbalance.get(witness) ?? 0) + weight);
    }
  }
  for (const silent of [...own, ...opposite, ...mines]) imbalance.delete(silent);
  return [...imbalance.values()].some((difference) => difference !== 0);
}
