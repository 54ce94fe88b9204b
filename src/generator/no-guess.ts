import type { Board } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { Progress } from '../core/notice.ts';
import { drawEvenly } from './even.ts';
import { findByRepair } from './repair.ts';
import type { Found, NoGuessRequest } from './request.ts';
import { clearCellsFor } from './scatter.ts';

/** Cells gone over between reports of progress. */
const REPORT_EVERY = 250_000;

/** Cells gone over when progress shows a half. The end of a search is never known, so the share only nears 1. */
const HALFWAY = 2_000_000;

/** A board that logic finishes: drawn evenly where that is affordable, else repaired. */
export function findNoGuess(
  wanted: Omit<NoGuessRequest, 'onTry'>,
  onProgress?: Progress,
): Found & { readonly uniform: boolean } {
  const { board, start, cap } = wanted;
  // Refuses at once if the mines leave no room for an opening.
  clearCellsFor(board, 'no-guess', start);
  if (!isHopeless(board)) {
    const request = { ...wanted, onTry: reporter(onProgress) };
    const drawn = drawEvenly(request);
    const found = drawn ?? findByRepair(request);
    if (found) return { ...found, uniform: found === drawn };
  }
  throw new DemineError('no-board-found', { ...board, logic: cap });
}

/** On a board two cells wide no clue tells apart the two cells across it, so mines can only come in twos. */
export function isHopeless({ width, height, mines }: Board): boolean {
  return (width === 2 || height === 2) && mines % 2 === 1;
}

export function reporter(onProgress?: Progress): NoGuessRequest['onTry'] {
  let spent = 0;
  let reported = 0;
  return (cells) => {
    spent += cells;
    if (spent - reported < REPORT_EVERY) return;
    reported = spent;
    onProgress?.(spent / (spent + HALFWAY));
  };
}
