import {
  type Board,
  checkBoard,
  DEFAULT_DENSITY,
  LEVELS,
  type Level,
  type Logic,
  type Mode,
  minesAtDensity,
} from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { checkSize, MAX_SIDE, type Size } from '../core/grid.ts';
import { wholeNumberIn } from '../formats/text/decode.ts';
import type { Need } from '../generator/need.ts';
import type { GameRequest } from '../play/new-game.ts';
import { fromCommandLine } from './context.ts';
import { refuseTogether } from './values.ts';

export interface BoardOptions {
  readonly level?: Level;
  readonly width?: string;
  readonly height?: string;
  readonly mines?: string;
  readonly density?: string;
  readonly mode?: Mode;
  readonly logic?: Logic;
  readonly needs?: Need;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly board?: string;
}

const DEALING = ['width', 'height', 'mines', 'density', 'mode', 'logic', 'needs', 'seed'] as const;

export function hasBoardOption(options: BoardOptions): boolean {
  return [...DEALING, 'level' as const, 'daily' as const, 'board' as const].some(
    (name) => options[name] !== undefined,
  );
}

/** Checks the board options against each other, and returns what they ask for. */
export function requestFrom(options: BoardOptions): GameRequest {
  refuseTogether(options, 'board', 'level', 'daily', ...DEALING);
  refuseTogether(
    options,
    'daily',
    ...DEALING.filter((name) => name !== 'mode' || options.mode !== 'no-guess'),
  );
  refuseTogether(options, 'level', 'width', 'height');
  refuseTogether(options, 'mines', 'density');
  return fromCommandLine(() => ({
    board: boardFrom(options),
    mode: modeFrom(options),
    logic: options.logic,
    needs: options.needs,
    seed: options.seed,
  }));
}

function modeFrom({ mode, logic, needs }: BoardOptions): Mode | undefined {
  if (logic === undefined && needs === undefined) return mode;
  if (mode === undefined || mode === 'no-guess') return 'no-guess';
  throw new DemineError('options-conflict', {
    first: logic ? '--logic' : '--needs',
    second: `--mode ${mode}`,
  });
}

function boardFrom(options: BoardOptions): Board {
  const level = LEVELS[options.level ?? 'beginner'];
  const custom = sizeFrom(options);
  const { width, height } = custom ?? level;
  if (options.mines !== undefined) {
    const mines = wholeNumberIn(options.mines);
    if (mines !== undefined) return checkBoard({ width, height, mines });
    throw new DemineError('bad-mines', { width, height, value: options.mines, most: width * height - 1 });
  }
  if (!custom && options.density === undefined) return level;
  return { width, height, mines: minesAtDensity({ width, height }, options.density ?? DEFAULT_DENSITY) };
}

function sizeFrom({ width, height }: BoardOptions): Size | undefined {
  if (width === undefined && height === undefined) return undefined;
  const size = { width: sideFrom('width', width ?? '1'), height: sideFrom('height', height ?? '1') };
  checkSize(size);
  if (width === undefined) throw new DemineError('option-needs', { option: '--height', needs: '--width' });
  if (height === undefined) throw new DemineError('option-needs', { option: '--width', needs: '--height' });
  return size;
}

function sideFrom(side: keyof Size, value: string): number {
  const length = wholeNumberIn(value);
  if (length === undefined) throw new DemineError('bad-side', { side, value, most: MAX_SIDE });
  return length;
}
