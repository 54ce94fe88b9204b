import type { Board } from '../core/board.ts';
import { type Cell, cellAt, coordinatesOf } from '../core/grid.ts';

/** The part of a board that play can reach, as a board of its own. */
interface Crop {
  readonly board: Board;
  readonly start: Cell;
  /** The whole board's mines, given those of the part. */
  uncrop(mineAt: Uint8Array): Uint8Array;
}

/**
 * Play by clues opens only cells that touch open ones, so with n safe cells no clue sees further than n
 * from the start. On a board that is nearly all mines, the rest can be left out of the search.
 */
export function cropToReach({ width, height, mines }: Board, start: Cell): Crop {
  const safeCells = width * height - mines;
  const [row, column] = coordinatesOf({ width, height }, start);
  const top = Math.max(0, row - 1 - safeCells);
  const left = Math.max(0, column - 1 - safeCells);
  const size = {
    width: Math.min(width, column + safeCells) - left,
    height: Math.min(height, row + safeCells) - top,
  };
  return {
    board: { ...size, mines: size.width * size.height - safeCells },
    start: cellAt(size, row - top, column - left),
    uncrop(mineAt) {
      const whole = new Uint8Array(width * height).fill(1);
      for (let line = 0; line < size.height; line++) {
        whole.set(mineAt.subarray(line * size.width, (line + 1) * size.width), (top + line) * width + left);
      }
      return whole;
    },
  };
}
