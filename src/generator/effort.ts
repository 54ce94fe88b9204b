// How long the search for a no-guess board goes on. It counts work, never time, so a seed fixes the result.
import { type Board, type Logic, levelOf } from '../core/board.ts';
import type { Size } from '../core/grid.ts';

/** Cells that drawing, and then repair, may each go over in all, but for their least and most tries. */
const CELLS_PER_STAGE = 4_000_000;
const DRAWS = { least: 12, most: 4000 };
const REPAIRS = { least: 36, most: 1000 };

/** Even draws are begun only if the draws allowed should find this many boards. */
export const MARGIN = 8;

/** Up to this size draws cost little, and some requests can be met only with the mine total's help. */
const SMALL_BOARD_CELLS = 64;

/** Layouts to draw evenly before turning to repair. */
export function drawsFor(board: Board, cap: Logic): number {
  if (levelOf(board)) return Number.POSITIVE_INFINITY;
  const draws = triesOn(board, DRAWS);
  const isSmall = board.width * board.height <= SMALL_BOARD_CELLS;
  return isSmall || drawsExpected(board, cap) * MARGIN <= draws ? draws : 0;
}

/** Times to play and mend a layout before giving up. */
export function repairsFor(size: Size): number {
  return triesOn(size, REPAIRS);
}

function triesOn({ width, height }: Size, { least, most }: typeof DRAWS): number {
  return Math.max(least, Math.min(most, Math.floor(CELLS_PER_STAGE / (width * height))));
}

// These figures decide which boards a seed gives, so they never change. `npm run fit -- generator` checks them.
export const RARITY: Readonly<Record<Logic, number>> = { single: 220, pair: 80, any: 65 };
export const SHAPE = { corners: 25, narrowness: 3 };

/** About one in this many random layouts can be finished. */
export function drawsExpected(board: Board, cap: Logic): number {
  return Math.exp(RARITY[cap] * deadEndsOn(board, SHAPE));
}

/** Most dead ends lie along the edges and take about five mines; across a thin board three will do. */
export function deadEndsOn({ width, height, mines }: Board, shape: typeof SHAPE): number {
  const density = mines / (width * height);
  const narrowness = Math.max(width, height) / Math.min(width, height) ** 2;
  return (width + height + shape.corners) * density ** 5 + shape.narrowness * narrowness * density ** 3;
}
