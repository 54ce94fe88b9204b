import { type Board, type Logic, levelOf } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { Cell } from '../core/grid.ts';
import type { Random } from '../core/random.ts';
import { connectSafeCells } from './connect.ts';
import { effortFor } from './effort.ts';
import { Field } from './field.ts';
import { Judge } from './judge.ts';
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

/** Most layouts come right in a few repairs. One that has not by now is given up for a new one. */
const REPAIRS_PER_LAYOUT = 8;

const CELLS_PER_REPORT = 250_000;

/** The first layout in the seed's sequence that logic finishes, or where those are too rare, a repaired one. */
export function findNoGuess({ board, start, cap, random, onProgress }: NoGuessRequest): NoGuessBoard {
  const clear = clearCellsFor(board, 'no-guess', start);
  const { draws, repairs } = effortFor(board, cap);
  const mineAt = new Uint8Array(board.width * board.height);
  const field = new Field(board);
  const sweep = new Sweep(field);
  const first = field.spotOf(start);
  const judge = new Judge(sweep, first, levelOf(board) ? { budget: Number.POSITIVE_INFINITY } : {});
  const triesPerReport = Math.ceil(CELLS_PER_REPORT / mineAt.length);
  const report = (tries: number): void => {
    if (tries % triesPerReport === triesPerReport - 1) onProgress?.((tries + 1) / (draws + repairs + 1));
  };
  const drawLayout = (): void => {
    scatter(mineAt, board.mines, clear, random);
    field.load(mineAt);
  };

  for (let draw = 0; draw < draws; draw++) {
    report(draw);
    drawLayout();
    const logic = judge.logicNeeded(cap);
    if (logic) return { mineAt, logic, uniform: true };
  }

  // A mend keeps earlier deductions sound only if they used one clue or two.
  const repair = { start: first, mines: board.mines, cap: cap === 'any' ? 'pair' : cap, random } as const;
  for (let round = 0; round < repairs; round++) {
    report(draws + round);
    if (round % REPAIRS_PER_LAYOUT === 0) {
      drawLayout();
      connectSafeCells(field, first);
    }
    const logic = repairOnce(sweep, repair) && judge.logicNeeded(repair.cap);
    if (!logic) continue;
    field.save(mineAt);
    return { mineAt, logic, uniform: false };
  }
  throw new DemineError('no-board-found', { ...board, logic: cap });
}
