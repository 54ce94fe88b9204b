import type { GameFilter } from '../analysis/search.ts';
import { type Board, LEVELS } from '../core/board.ts';
import { limitsOf, type TypedLimits } from '../play/typed-limits.ts';
import type { BoardOptions } from './board-options.ts';
import { fromCommandLine } from './context.ts';
import { refuseTogether, wholeNumberOption } from './values.ts';

export interface FilterOptions
  extends Pick<BoardOptions, 'level' | 'width' | 'height' | 'mines'>,
    Pick<GameFilter, 'mode' | 'result' | 'source' | 'player'>,
    TypedLimits {}

export const FILTER_OPTIONS = [
  'level',
  'width',
  'height',
  'mines',
  'mode',
  'result',
  'source',
  'player',
  'since',
  'until',
  'under',
  'over',
] as const;

export function filterFrom(options: FilterOptions): GameFilter {
  const { level, mode, result, source, player } = options;
  refuseTogether(options, 'level', 'width', 'height');
  const figure = (name: keyof Board): number | undefined => {
    const value = options[name];
    return value === undefined ? level && LEVELS[level][name] : wholeNumberOption(`--${name}`, value, 0);
  };
  const board = { width: figure('width'), height: figure('height'), mines: figure('mines') };
  return { board, mode, result, source, player, ...fromCommandLine(() => limitsOf(options)) };
}
