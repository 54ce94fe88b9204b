import type { Board, Logic } from '../core/board.ts';
import type { Cell } from '../core/grid.ts';
import type { Random } from '../core/random.ts';

/** What each way of finding a no-guess board is asked for. */
export interface NoGuessRequest {
  readonly board: Board;
  readonly start: Cell;
  /** The hardest reasoning allowed. */
  readonly cap: Logic;
  readonly random: Random;
  /** Told before each try how many cells it goes over. */
  readonly onTry: (cells: number) => void;
}

export interface Found {
  readonly mineAt: Uint8Array;
  /** The hardest reasoning needed. */
  readonly logic: Logic;
}
