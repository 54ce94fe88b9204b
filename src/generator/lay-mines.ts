import { type Board, checkBoard, LOGICS, type Logic, MODES, type Mode } from '../core/board.ts';
import { checkChoice, DemineError, hasCode } from '../core/errors.ts';
import { type Cell, centreOf, checkCell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Progress } from '../core/notice.ts';
import { createRandom, type Random } from '../core/random.ts';
import { NEEDS, type Need } from './need.ts';
import type { findNeeding } from './needs-search.ts';
import { findNoGuess } from './no-guess.ts';
import { clearCellsFor, scatter } from './scatter.ts';

export interface GenerateOptions extends Board {
  /** The same seed, options and start give the same layout. */
  readonly seed: string;
  /** Left out, it is the best mode that can be met. Given, it is met or refused. */
  readonly mode?: Mode;
  /** The hardest reasoning that a no-guess board may need; `any` by default. With no mode, it asks for one. */
  readonly logic?: Logic;
  /** A skill without which the board cannot be finished. It asks for a no-guess board. */
  readonly needs?: Need;
  /** The first click; the centre by default. */
  readonly start?: Cell;
  /** Which of the seed's boards this is, from 0. */
  readonly index?: number;
}

export interface Generated {
  readonly layout: Layout;
  readonly mode: Mode;
  /** For a no-guess board, the hardest reasoning it needs. */
  readonly logic?: Logic;
  /** For a no-guess board: true if drawn evenly from all such boards, false if repaired. */
  readonly uniform?: boolean;
  /** The skill that the board was asked to need. */
  readonly needs?: Need;
}

type FindNeeding = typeof findNeeding;

/** The search for a board that `needs` a skill is handed in, because it brings the whole prover with it. */
export function layMines(options: GenerateOptions, onProgress?: Progress, find?: FindNeeding): Generated {
  const asked = options.mode ?? ((options.logic ?? options.needs) === undefined ? undefined : 'no-guess');
  if (asked !== undefined) return generateIn(checkChoice('mode', asked, MODES), options, onProgress, find);
  for (const mode of ['no-guess', 'opening'] as const) {
    try {
      return generateIn(mode, options, onProgress);
    } catch (error) {
      if (!hasCode(error, 'mode-limit', 'no-board-found')) throw error;
    }
  }
  return generateIn('safe', options, onProgress);
}

function generateIn(
  mode: Mode,
  options: GenerateOptions,
  onProgress?: Progress,
  find?: FindNeeding,
): Generated {
  const board = checkBoard(options);
  const start = options.start ?? centreOf(board);
  checkCell(board, start);
  const random = randomFor(options);
  const needs = options.needs === undefined ? undefined : checkChoice('needs', options.needs, NEEDS);
  if (needs && mode !== 'no-guess') {
    throw new DemineError('options-conflict', { first: 'needs', second: `mode ${mode}` });
  }
  if (mode === 'no-guess') {
    const cap = checkChoice('logic', options.logic ?? 'any', LOGICS);
    const wanted = { board, start, cap, random };
    const { mineAt, ...found } =
      needs && find
        ? { ...find(needs, wanted, onProgress), uniform: false, needs }
        : findNoGuess(wanted, onProgress);
    onProgress?.(1);
    return { layout: { ...board, mineAt, start }, mode, ...found };
  }
  const mineAt = new Uint8Array(board.width * board.height);
  scatter(mineAt, board.mines, clearCellsFor(board, mode, start), random);
  onProgress?.(1);
  // A start cell is opened for whoever is given the layout, so a mine cannot be one.
  return { layout: mineAt[start] ? { ...board, mineAt } : { ...board, mineAt, start }, mode };
}

function randomFor({ seed, index = 0 }: GenerateOptions): Random {
  // Without this, a caller who forgot the seed would get the same board every time.
  if (seed === undefined) throw new DemineError('option-needs', { option: 'generate', needs: 'seed' });
  if (!Number.isSafeInteger(index) || index < 0) {
    const most = Number.MAX_SAFE_INTEGER;
    throw new DemineError('bad-number', { option: 'index', value: String(index), least: 0, most });
  }
  return createRandom(seed, index);
}
