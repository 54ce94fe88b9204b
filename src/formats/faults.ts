import { type Board, checkBoard } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { FileFault, FilePlace, Format } from '../core/file-errors.ts';
import { MAX_FILE_BYTES } from './file-size.ts';

/** The most actions that a replay file may hold. Converting that many still fits a heap of 256 MB. */
export const MAX_ACTIONS = 500_000;

const LONGEST_VALUE = 60;

export function damaged(
  format: Format,
  at: FilePlace,
  fault: FileFault,
  found: string | number,
): DemineError {
  const value = typeof found === 'string' ? found.slice(0, LONGEST_VALUE) : found;
  return new DemineError('damaged-file', { format, at, fault, value });
}

export function truncated(format: Format, at: FilePlace): DemineError {
  return new DemineError('truncated-file', { format, at });
}

/** `checkBoard`, with the fault laid at a place in a file. */
export function checkStoredBoard(format: Format, at: FilePlace, board: Board): Board {
  try {
    return checkBoard(board);
  } catch {
    throw damaged(format, at, 'board', `${board.width}×${board.height}/${board.mines}`);
  }
}

/** Nothing is written that would be too large to read back. */
export function checkFileFits(format: Format, byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  throw new DemineError('cannot-hold', { format, what: 'file', most: MAX_FILE_BYTES / 2 ** 20 });
}
