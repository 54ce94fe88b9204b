import { levelOf } from '../core/board.ts';
import { drawsFor } from './effort.ts';
import { Field } from './field.ts';
import { Grader } from './grader.ts';
import type { Found, NoGuessRequest } from './request.ts';
import { clearCellsFor, scatter } from './scatter.ts';
import { Sweep } from './sweep.ts';

/** The first layout in the seed's sequence that logic finishes, which gives each such layout the same chance. */
export function drawEvenly({ board, start, cap, random, onTry }: NoGuessRequest): Found | undefined {
  const draws = drawsFor(board, cap);
  if (draws === 0) return undefined;
  const clear = clearCellsFor(board, 'no-guess', start);
  const mineAt = new Uint8Array(board.width * board.height);
  const field = new Field(board);
  // The levels' seeds are promised for good, so no change to the solver's budget may pass a layout over.
  const solverOptions = levelOf(board) ? { budget: Number.POSITIVE_INFINITY } : {};
  const grader = new Grader(new Sweep(field), field.siteOf(start), solverOptions);
  for (let draw = 0; draw < draws; draw++) {
    onTry(mineAt.length);
    scatter(mineAt, board.mines, clear, random);
    field.load(mineAt);
    const logic = grader.logicNeeded(cap);
    if (logic) return { mineAt, logic };
  }
  return undefined;
}
