import { type Board, LEVELS } from '../core/board.ts';
import type { Size } from '../core/grid.ts';
import { FLAG } from '../core/position.ts';
import { hasLayout } from './rules/faults.ts';

/** The three levels, the older 8×8 Beginner, and Google's three. Each may stand either way up. */
const STANDARD_BOARDS: readonly Board[] = [
  ...Object.values(LEVELS),
  { width: 8, height: 8, mines: 10 },
  { width: 10, height: 8, mines: 10 },
  { width: 18, height: 14, mines: 40 },
  { width: 24, height: 20, mines: 99 },
];

/** The total that a board of this size usually has, unless the picture speaks against it. */
export function assumedTotal(size: Size, cells: Uint8Array, shownMines: number): number | null {
  const standard = STANDARD_BOARDS.find(
    ({ width, height }) => width * height === cells.length && (width === size.width || width === size.height),
  );
  if (!standard || !hasLayout({ ...size, cells, mines: standard.mines })) return null;
  // A lost game shows all its mines, or else only the one that went off.
  const marked = cells.filter((state) => state === FLAG).length;
  const isAgainst = shownMines > standard.mines || (shownMines > 1 && marked < standard.mines);
  return isAgainst ? null : standard.mines;
}
