import { type Board, type Logic, levelOf } from '../core/board.ts';

/** How long the search for a no-guess board goes on. It counts work, never time, so a seed fixes the result. */
export interface Effort {
  /** Layouts to draw evenly before turning to repair. */
  readonly draws: number;
  /** Times to play and mend a layout before giving up. */
  readonly repairs: number;
}

/** Cells that each stage may go over in all, but for its least and most number of tries. */
const CELLS_PER_STAGE = 4_000_000;
const DRAWS = { least: 12, most: 4000 };
const REPAIRS = { least: 24, most: 1000 };

/** Even draws are begun only if the draws allowed should find this many boards. */
const MARGIN = 8;

/** Up to this size draws cost little, and some requests can be met only with the mine total's help. */
const SMALL_BOARD_CELLS = 64;

export function effortFor(board: Board, cap: Logic): Effort {
  if (levelOf(board)) return { draws: Number.POSITIVE_INFINITY, repairs: 0 };
  if (isHopeless(board)) return { draws: 0, repairs: 0 };
  const cells = board.width * board.height;
  const tries = ({ least, most }: typeof DRAWS): number =>
    Math.max(least, Math.min(most, Math.floor(CELLS_PER_STAGE / cells)));
  const isAffordable = cells <= SMALL_BOARD_CELLS || drawsExpected(board, cap) * MARGIN <= tries(DRAWS);
  return { draws: isAffordable ? tries(DRAWS) : 0, repairs: tries(REPAIRS) };
}

/** On a board two cells wide no clue tells apart the two cells across it, so mines can only come in twos. */
function isHopeless({ width, height, mines }: Board): boolean {
  return (width === 2 || height === 2) && mines % 2 === 1;
}

const RARITY: Readonly<Record<Logic, number>> = { single: 220, pair: 80, any: 65 };

/**
 * About one in this many random layouts can be finished. The form is fitted to measured shares from 9×9 to
 * 300×300. Most dead ends lie along the edges and take about five mines; across a thin board three will do.
 */
function drawsExpected({ width, height, mines }: Board, cap: Logic): number {
  const density = mines / (width * height);
  const narrowness = Math.max(width, height) / Math.min(width, height) ** 2;
  return Math.exp(RARITY[cap] * ((width + height + 25) * density ** 5 + 3 * narrowness * density ** 3));
}
