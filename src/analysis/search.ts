// Finding games in the history.
import type { Board } from '../core/board.ts';
import { isRanked, type ListedGame } from './ranking.ts';
import {
  MODE_FILTERS,
  type ModeFilter,
  type ResultFilter,
  SORTS,
  SOURCES,
  type Sort,
  type Source,
} from './search-terms.ts';
import { compareBoards, FILED_OUTCOMES, type GameSummary, rateOf } from './statistics.ts';

/** A game passes if it meets all that is given. */
export interface GameFilter {
  readonly board?: Partial<Board>;
  readonly mode?: ModeFilter;
  readonly result?: ResultFilter;
  /** It ended at or after `since`, and before `before`. Milliseconds since 1970. */
  readonly since?: number;
  readonly before?: number;
  /** It took less than `underMs`, and at least `overMs`. */
  readonly underMs?: number;
  readonly overMs?: number;
  readonly source?: Source;
  /** Part of the name of an imported game's player, in any case. */
  readonly player?: string;
}

/** The fields of a filter that are picked from a list. */
export interface FilterChoice extends Pick<GameFilter, 'mode' | 'result' | 'source' | 'player'> {
  readonly board?: Board;
}

export interface Order {
  readonly sort: Sort;
  readonly isReversed: boolean;
}

export const ORDERS: readonly Order[] = SORTS.flatMap((sort) =>
  [false, true].map((isReversed) => ({ sort, isReversed })),
);

type Comparison = (one: GameSummary, other: GameSummary) => number;

const COMPARISONS: Record<Sort, Comparison> = {
  date: (one, other) => one.endedAt - other.endedAt,
  time: (one, other) => one.timeMs - other.timeMs,
  '3bv/s': (one, other) => (rateOf(other) ?? 0) - (rateOf(one) ?? 0),
  '3bv': (one, other) => other.bbbv - one.bbbv,
  level: compareBoards,
  mode: (one, other) => MODE_FILTERS.indexOf(modeOf(one)) - MODE_FILTERS.indexOf(modeOf(other)),
  result: (one, other) => FILED_OUTCOMES.indexOf(one.outcome) - FILED_OUTCOMES.indexOf(other.outcome),
  source: (one, other) =>
    SOURCES.indexOf(sourceOf(one)) - SOURCES.indexOf(sourceOf(other)) ||
    (one.player ?? '').localeCompare(other.player ?? ''),
};

export function sourceOf({ imported }: Pick<GameSummary, 'imported'>): Source {
  return imported ? 'imported' : 'demine';
}

/** The oldest, fastest or largest first. Games that tie stay in the order given. */
export function sortGames(games: readonly ListedGame[], sort: Sort, isReversed = false): ListedGame[] {
  const compare = COMPARISONS[sort];
  // A game that was not won has no speed to compare, so it comes last either way round.
  const isLast = ({ outcome }: GameSummary): boolean =>
    (sort === 'time' || sort === '3bv/s') && outcome !== 'won';
  return games.toSorted(
    (one, other) =>
      Number(isLast(one)) - Number(isLast(other)) || (isReversed ? compare(other, one) : compare(one, other)),
  );
}

export function filterGames(games: readonly ListedGame[], filter: GameFilter): ListedGame[] {
  const { board, mode, result, source } = filter;
  const { since = -Infinity, before = Infinity, overMs = 0, underMs = Infinity } = filter;
  const player = filter.player === undefined ? undefined : folded(filter.player);
  return games.filter(
    (game) =>
      (!board || isOn(game, board)) &&
      (!mode || game.mode === mode || modeOf(game) === mode) &&
      (!result || (result === 'ranked' ? isRanked(game) : game.outcome === result)) &&
      (!source || sourceOf(game) === source) &&
      (player === undefined || (game.player !== undefined && folded(game.player).includes(player))) &&
      game.endedAt >= since &&
      game.endedAt < before &&
      game.timeMs >= overMs &&
      game.timeMs < underMs,
  );
}

function isOn(game: Board, board: Partial<Board>): boolean {
  const { width = game.width, height = game.height, mines = game.mines } = board;
  return game.width === width && game.height === height && game.mines === mines;
}

function modeOf({ mode, daily }: GameSummary): ModeFilter {
  return daily ? 'daily' : mode;
}

function folded(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}
