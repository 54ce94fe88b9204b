import { type Board, type Logic, levelOf } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { Cell } from '../core/grid.ts';
import type { Random } from '../core/random.ts';
import { connectSafeCells } from './connect.ts';
import { Field } from './field.ts';
import { logicNeeded } from './judge.ts';
import { repairOnce } from './repair.ts';
import { clearCellsFor, scatter } from './scatter.ts';
import { Sweep } from './sweep.ts';

export interface NoGuessRequest {
  readonly board: Board;
  readonly start: Cell;
  readonly cap: Logic;
  readonly random: Random;
  readonly onProgress?: (done: number) => void;
}

export interface NoGuessBoard {
  readonly mineAt: Uint8Array;
  readonly logic: Logic;
  readonly uniform: boolean;
}

export function findNoGuess({ board, start, cap, random, onProgress }: NoGuessRequest): NoGuessBoard {
  const clear = clearCellsFor(board, 'no-guess', start);
  const mineAt = new Uint8Array(board.width * board.height);
  const field = new Field(board);
  const sweep = new Sweep(field);
  const first = field.spotOf(start);
  const draws = levelOf(board) ? Number.POSITIVE_INFINITY : Math.floor(3000 / mineAt.length);
  for (let draw = 0; draw < draws; draw++) {
    scatter(mineAt, board.mines, clear, random);
    field.load(mineAt);
    const logic = logicNeeded(sweep, first, cap);
    if (logic) return { mineAt, logic, uniform: true };
  }
  for (let round = 0; round < 40; round++) {
    onProgress?.(round / 40);
    if (round % 8 === 0) {
      scatter(mineAt, board.mines, clear, random);
      field.load(mineAt);
      connectSafeCells(field, first);
    }
    if (!repairOnce(sweep, { start: first, mines: board.mines, cap, random })) continue;
    const logic = logicNeeded(sweep, first, cap === 'any' ? 'pair' : cap);
    if (!logic) continue;
    field.save(mineAt);
    return { mineAt, logic, uniform: false };
  }
  throw new DemineError('no-board-found', { ...board, logic: cap });
}
