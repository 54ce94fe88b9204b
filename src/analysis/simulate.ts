import { type Board, checkBoard, type Logic, MODES, type Mode } from '../core/board.ts';
import { checkChoice, DemineError } from '../core/errors.ts';
import { type Cell, cellAt, type Size } from '../core/grid.ts';
import type { Progress } from '../core/progress.ts';
import { generate } from '../generator/generate.ts';
import { EFFORTS, type Effort } from '../solver/guess.ts';
import { playBySolver, playByStrategy, playerFor, type Strategy } from './play-out.ts';
import { type WinRate, winRateOf } from './win-rate.ts';

export interface SimulateOptions extends Board {
  /** Game K is played on the same layout whenever the seed, board, mode and start are the same. */
  readonly seed: string;
  readonly games: number;
  /** The number of the first game, from 1, so that a run can be split up. */
  readonly firstGame?: number;
  /** `safe` by default, or `no-guess` if a `logic` is given. */
  readonly mode?: Mode;
  readonly logic?: Logic;
  /** The first click: by default the top left corner in the modes `safe` and `raw`, else row 4, column 4. */
  readonly start?: Cell;
  /** How hard the solver thinks about a guess; `normal` by default. */
  readonly effort?: Effort;
  /** Plays in the solver's place. */
  readonly strategy?: Strategy;
}

/** Plays games on the calling thread and counts the wins. */
export function simulate(options: SimulateOptions, onProgress?: Progress): WinRate {
  const { seed, logic, strategy } = options;
  const board = checkBoard(options);
  const games = checkCount('games', options.games);
  const firstGame = checkCount('firstGame', options.firstGame ?? 1);
  const mode = checkChoice('mode', options.mode ?? (logic ? 'no-guess' : 'safe'), MODES);
  const effort = checkChoice('effort', options.effort ?? 'normal', EFFORTS);
  const start = options.start ?? usualStart(board, mode);
  const player = strategy ?? playerFor(board, effort);
  let wins = 0;
  for (let played = 0; played < games; played++) {
    const game = firstGame + played;
    const { layout } = generate({ ...board, seed, mode, logic, start, index: game - 1 });
    const deal = { layout, start, game };
    if (typeof player === 'function' ? playByStrategy(player, deal) : playBySolver(player, deal)) wins++;
    onProgress?.((played + 1) / games);
  }
  return winRateOf(wins, games);
}

/** The first click that published win rates assume. */
export function usualStart(size: Size, mode: Mode): Cell {
  if (mode === 'safe' || mode === 'raw') return 0;
  return cellAt(size, Math.min(4, size.height), Math.min(4, size.width));
}

function checkCount(option: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new DemineError('bad-number', {
    option,
    value: String(value),
    least: 1,
    most: Number.MAX_SAFE_INTEGER,
  });
}
