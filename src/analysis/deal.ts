// The boards of a simulation, which are the same whoever plays them.
import { type Board, checkBoard, type Logic, MODES, type Mode } from '../core/board.ts';
import { checkChoice, DemineError } from '../core/errors.ts';
import { Game } from '../core/game.ts';
import { type Cell, cellAt, type Size } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Replay, ReplayEvent } from '../core/replay.ts';
import { generate } from '../generator/generate.ts';

export interface DealOptions extends Board {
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
}

export interface DealtBoard {
  /** The game's number, from 1. */
  readonly game: number;
  readonly layout: Layout;
  readonly mode: Mode;
  readonly start: Cell;
}

/** Checks the options at once, and lays each board when it is asked for. */
export function dealsOf(options: DealOptions): Iterable<DealtBoard> {
  const { seed, logic } = options;
  const board = checkBoard(options);
  const games = checkCount('games', options.games);
  const firstGame = checkCount('firstGame', options.firstGame ?? 1);
  const mode = checkChoice('mode', options.mode ?? (logic ? 'no-guess' : 'safe'), MODES);
  const start = options.start ?? usualStart(board, mode);
  return {
    *[Symbol.iterator]() {
      for (let dealt = 0; dealt < games; dealt++) {
        const game = firstGame + dealt;
        const { layout } = generate({ ...board, seed, mode, logic, start, index: game - 1 });
        yield { game, layout, mode, start };
      }
    },
  };
}

/** The first click that published win rates assume. */
export function usualStart(size: Size, mode: Mode): Cell {
  if (mode === 'safe' || mode === 'raw') return 0;
  return cellAt(size, Math.min(4, size.height), Math.min(4, size.width));
}

/** The game that opens these cells in turn, less those that a flood had opened. It has no clock. */
export function replayOfOpens({ layout, mode }: DealtBoard, opens: readonly Cell[]): Replay {
  const game = new Game(layout);
  const events: ReplayEvent[] = [];
  for (const cell of opens) {
    if (!game.play({ action: 'open', cell }).refusal) events.push({ timeMs: 0, action: 'open', cell });
  }
  return { layout, events, mode };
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
