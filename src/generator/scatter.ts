import type { Board, Mode } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { type Cell, coordinatesOf, neighboursOf } from '../core/grid.ts';
import type { Random } from '../core/random.ts';

/** The cells that a mode keeps free of mines. Refuses a board whose mines do not fit on the rest. */
export function clearCellsFor(board: Board, mode: Mode, start: Cell): Cell[] {
  if (mode === 'raw') return [];
  const clear = mode === 'safe' ? [start] : [start, ...neighboursOf(board, start)];
  const { width, height, mines } = board;
  const most = width * height - clear.length;
  if (mines <= most) return clear;
  throw new DemineError('mode-limit', {
    width,
    height,
    mines,
    mode,
    start: coordinatesOf(board, start),
    most,
  });
}

const KEPT_CLEAR = 2;

/**
 * Fills `mineAt` with mines laid evenly over all cells but the `clear` ones.
 * Seeds stand for these exact draws in every release, so their order must never change.
 */
export function scatter(mineAt: Uint8Array, mines: number, clear: readonly Cell[], random: Random): void {
  const allowed = mineAt.length - clear.length;
  // Drawing the rarer of mines and gaps keeps the redraws under one a cell at any density.
  const drawn = mines * 2 <= allowed ? 1 : 0;
  const background = 1 - drawn;
  mineAt.fill(background);
  for (const cell of clear) mineAt[cell] = KEPT_CLEAR;
  for (let left = drawn ? mines : allowed - mines; left > 0; ) {
    const cell = random.below(mineAt.length);
    if (mineAt[cell] !== background) continue;
    mineAt[cell] = drawn;
    left--;
  }
  for (const cell of clear) mineAt[cell] = 0;
}
