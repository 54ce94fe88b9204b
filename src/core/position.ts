import { type Board, checkBoard } from './board.ts';
import { DemineError } from './errors.ts';
import { type Cell, neighboursOf } from './grid.ts';

/** In a position, a covered cell with no mark. Open cells hold their number, 0 to 8. */
export const HIDDEN = 9;
/** In a position, a flagged cell. */
export const FLAG = 10;
/** In a position, a cell with a question mark. */
export const QUESTION = 11;

/** What the player sees. Marks are the player's opinion, never evidence. */
export interface Position extends Board {
  /** Row by row: an open cell's number, `HIDDEN`, `FLAG` or `QUESTION`. */
  readonly cells: Uint8Array;
}

export function isOpen(state: number): boolean {
  return state < HIDDEN;
}

/** Whether a cell is covered, and no flag protects it. */
export function canOpen(state: number): boolean {
  return state === HIDDEN || state === QUESTION;
}

/** The cells that a chord on `cell` would open, if it has the right number of flags. */
export function chordTargets(position: Position, cell: Cell): Cell[] {
  return neighboursOf(position, cell).filter((other) => canOpen(position.cells[other]));
}

/** Guards against a position that a program put together by hand. */
export function checkPosition(position: Position): Position {
  const board = checkBoard(position);
  const { cells } = position;
  const isSized = ArrayBuffer.isView(cells) && cells.length === board.width * board.height;
  if (isSized && cells.every((state) => Number.isInteger(state) && state >= 0 && state <= QUESTION))
    return position;
  throw new DemineError('bad-cells', { ...board, kind: 'position' });
}

export function coveredPosition(board: Board): Position {
  const { width, height, mines } = checkBoard(board);
  // Not a spread: V8 gives each such object a shape of its own, which slows every loop that reads a position.
  return { width, height, mines, cells: new Uint8Array(width * height).fill(HIDDEN) };
}

export function copyPosition({ width, height, mines, cells }: Position): Position {
  return { width, height, mines, cells: cells.slice() };
}
