import type { GameFilter } from '../analysis/search.ts';
import { type Board, LEVELS } from '../core/board.ts';
import { parsePeriod, parseSeconds } from '../play/typed-filter.ts';
import type { BoardOptions } from './board-options.ts';
import { fromCommandLine } from './context.ts';
import { refuseTogether, wholeNumberOption } from './values.ts';

export interface FilterOptions
  extends Pick<BoardOptions, 'level' | 'width' | 'height' | 'mines'>,
    Pick<GameFilter, 'mode' | 'result' | 'source' | 'player'> {
  readonly since?: string;
  readonly until?: string;
  readonly under?: string;
  readonly over?: string;
}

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
  const { level, mode, result, source, player, since, until, under, over } = options;
  refuseTogether(options, 'level', 'width', 'height');
  const figure = (name: keyof Board): number | undefined => {
    const value = options[name];
    return value === undefined ? level && LEVELS[level][name] : wholeNumberOption(`--${name}`, value, 0);
  };
  const board = { width: figure('width'), height: figure('height'), mines: figure('mines') };
  return fromCommandLine(() => ({
    board,
    mode,
    result,
    source,
    player,
    since: since === undefined ? undefined : parsePeriod(since).start,
    before: until === undefined ? undefined : parsePeriod(until).end,
    underMs: under === undefined ? undefined : parseSeconds(under),
    overMs: over === undefined ? undefined : parseSeconds(over),
  }));
}
