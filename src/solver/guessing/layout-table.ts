import type { Budget } from '../count/budget.ts';
import { type Frontier, MINE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import type { SealedRegion } from './regions.ts';

/** In a table, what a cell shows when it holds a mine. */
export const EXPLODES = 9;
/** Larger regions are never searched, which also bounds the depth of every recursion over one. */
export const MOST_CELLS = 128;
const CHOICE_COST = 20;

/** What each cell of a region would show in each of its layouts. */
export interface LayoutTable {
  /** In reading order. */
  readonly cells: readonly Spot[];
  readonly layouts: number;
  /** At `column * layouts + layout`: the mines beside that cell within the region, or `EXPLODES`. */
  readonly shows: Uint8Array;
}

/** Lists a region's layouts. Undefined if it is too large or the budget runs out. */
export function tabulate(frontier: Frontier, region: SealedRegion, budget: Budget): LayoutTable | undefined {
  if (region.cells.length > MOST_CELLS) return undefined;
  const { layouts } = region;
  const cells = region.cells.toSorted((one, other) => one - other);
  const mineAt = new Uint8Array(cells.length * layouts);
  let listed = 0;
  forEachLayout(frontier, region, budget, () => {
    for (let column = 0; column < cells.length; column++) {
      mineAt[column * layouts + listed] = frontier.state[cells[column]] === MINE ? 1 : 0;
    }
    listed++;
  });
  if (listed < layouts) return undefined;

  const shows = new Uint8Array(mineAt.length);
  for (const [column, spot] of cells.entries()) {
    const start = column * layouts;
    for (const step of frontier.steps) {
      if (frontier.state[spot + step] !== UNKNOWN) continue;
      const other = cells.indexOf(spot + step) * layouts;
      for (let layout = 0; layout < layouts; layout++) shows[start + layout] += mineAt[other + layout];
    }
  }
  for (let index = 0; index < shows.length; index++) if (mineAt[index]) shows[index] = EXPLODES;
  return { cells, layouts, shows };
}

/** Settles the region's cells in every way that fits, and calls `visit` with each in place. */
function forEachLayout(
  frontier: Frontier,
  { cells, mines }: SealedRegion,
  budget: Budget,
  visit: () => void,
): void {
  const minesOutside = frontier.minesLeft - mines;
  const cellsOutside = frontier.unknownCells - cells.length;
  const choose = (from: number): void => {
    const left = frontier.minesLeft - minesOutside;
    const room = frontier.unknownCells - cellsOutside;
    if (left < 0 || left > room || budget.left < 0) return;
    if (room === 0) {
      visit();
      return;
    }
    budget.left -= CHOICE_COST;
    let next = from;
    while (frontier.state[cells[next]] !== UNKNOWN) next++;
    const { changes } = frontier;
    for (const state of [SAFE, MINE] as const) {
      frontier.settle(cells[next], state);
      if (frontier.propagate()) choose(next + 1);
      frontier.rollBack(changes);
    }
  };
  choose(0);
}
