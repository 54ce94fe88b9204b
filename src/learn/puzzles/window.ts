// The part of a board that a puzzle shows.
import { type Cell, neighboursOf, type Size } from '../../core/grid.ts';
import { HIDDEN, isOpen, type Position } from '../../core/position.ts';

/** `top` and `left` count from 0. */
export interface PuzzleWindow extends Size {
  readonly top: number;
  readonly left: number;
}

/** Nine cells across are large enough for a finger on a 320-pixel phone. */
export const MOST_WINDOW_SIDE = 9;

export function fitsPhone({ width, height }: Size): boolean {
  return Math.max(width, height) <= MOST_WINDOW_SIDE;
}

/** The smallest window that holds the cells, of which there must be some. */
export function windowHolding({ width }: Size, cells: readonly Cell[]): PuzzleWindow {
  const rows = cells.map((cell) => Math.floor(cell / width));
  const columns = cells.map((cell) => cell % width);
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** The cells, and all that touch them. */
export function withNeighbours(board: Size, cells: readonly Cell[]): Cell[] {
  return cells.flatMap((cell) => [cell, ...neighboursOf(board, cell)]);
}

/** Grows a window to `side` cells each way, as far as the board allows. `share` of the new room goes before it. */
export function widened(board: Size, window: PuzzleWindow, side: number, share = 0.5): PuzzleWindow {
  const grow = (first: number, length: number, limit: number): [number, number] => {
    const grown = Math.min(limit, Math.max(length, side));
    return [Math.max(0, Math.min(limit - grown, first - Math.round((grown - length) * share))), grown];
  };
  const [top, height] = grow(window.top, window.height, board.height);
  const [left, width] = grow(window.left, window.width, board.width);
  return { top, left, width, height };
}

/** The board's cell that is shown at a cell of the window. */
export function onBoard(board: Size, { top, left, width }: PuzzleWindow, shown: Cell): Cell {
  return (top + Math.floor(shown / width)) * board.width + left + (shown % width);
}

/** Where in the window a cell of the board is shown, if it is. */
export function inWindow(board: Size, window: PuzzleWindow, cell: Cell): Cell | undefined {
  const row = Math.floor(cell / board.width) - window.top;
  const column = (cell % board.width) - window.left;
  const isInside = row >= 0 && row < window.height && column >= 0 && column < window.width;
  return isInside ? row * window.width + column : undefined;
}

export function holds(board: Size, window: PuzzleWindow, cell: Cell): boolean {
  return inWindow(board, window, cell) !== undefined;
}

/** The board's cells in the window, in reading order. */
export function cellsIn(board: Size, window: PuzzleWindow): Cell[] {
  return Array.from({ length: window.width * window.height }, (_, shown) => onBoard(board, window, shown));
}

/** Whether a cell is a number that also counts covered cells outside the window, and so cannot be read in it. */
export function isCutOff(position: Position, window: PuzzleWindow, cell: Cell): boolean {
  const { cells } = position;
  const isCoveredOutside = (near: Cell): boolean => !isOpen(cells[near]) && !holds(position, window, near);
  return isOpen(cells[cell]) && neighboursOf(position, cell).some(isCoveredOutside);
}

/** Whether no cell outside the window is in doubt, so that the mines left are all in it. */
export function showsAllHidden(position: Position, window: PuzzleWindow): boolean {
  return position.cells.every((state, cell) => state !== HIDDEN || holds(position, window, cell));
}
