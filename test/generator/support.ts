import type { Board, Logic } from '../../src/core/board.ts';
import { neighboursOf } from '../../src/core/grid.ts';
import { type Layout, makeLayout } from '../../src/core/layout.ts';
import { playNaively } from '../support/naive-player.ts';

function* subsets(items: number[], size: number): Generator<number[]> {
  if (size === 0) yield [];
  else {
    for (const [index, first] of items.entries()) {
      for (const rest of subsets(items.slice(index + 1), size - 1)) yield [first, ...rest];
    }
  }
}

/** Every layout of a small board whose start is a zero. */
export function* openingLayouts(board: Board, start: number): Generator<Layout> {
  const clear = [start, ...neighboursOf(board, start)];
  const allowed = [...Array(board.width * board.height).keys()].filter((cell) => !clear.includes(cell));
  for (const mines of subsets(allowed, board.mines)) yield makeLayout(board, mines, start);
}

export function noGuessLayouts(board: Board, start: number, cap: Logic): Layout[] {
  return [...openingLayouts(board, start)].filter((layout) => playNaively(layout, cap));
}

/**
 * How far the draws are from even over the layouts: chi-squared, in standard deviations above its mean.
 * Throws if a draw is not one of the layouts.
 */
export function unevenness(layouts: Layout[], draw: (index: number) => Layout, drawsEach = 20): number {
  const counts = new Map(layouts.map(({ mineAt }) => [mineAt.join(''), 0]));
  for (let index = 0; index < layouts.length * drawsEach; index++) {
    const key = draw(index).mineAt.join('');
    const count = counts.get(key);
    if (count === undefined) throw new Error(`Drew ${key}, which is not allowed`);
    counts.set(key, count + 1);
  }
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - drawsEach) ** 2 / drawsEach,
    0,
  );
  const freedom = layouts.length - 1;
  return (chiSquared - freedom) / Math.sqrt(2 * freedom);
}
