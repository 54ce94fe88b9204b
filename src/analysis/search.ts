// Finding games in the history.
import type { Board } from '../core/board.ts';
import { isRanked, type ListedGame } from './ranking.ts';
import {
  MODE_FILTERS,
  type ModeFilter,
  type ResultFilter,
  SOURCES,
  type Sort,
  type Source,
} from './search-terms.ts';
import { compareBoards, ENDINGS, type GameSummary, rateOf } from './statistics.ts';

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

type Order = (one: GameSummary, other: GameSummary) => number;

/** A quick loss is no fast game, so wins come first in the orders of speed. */
const winsFirst: Order = (one, other) => Number(other.outcome === 'won') - Number(one.outcome === 'won');

const ORDERS: Record<Sort, Order> = {
  date: (one, other) => one.endedAt - other.endedAt,
  time: (one, other) => winsFirst(one, other) || one.timeMs - other.timeMs,
  '3bv/s': (one, other) => winsFirst(one, other) || (rateOf(other) ?? 0) - (rateOf(one) ?? 0),
  '3bv': (one, other) => other.bbbv - one.bbbv,
  level: compareBoards,
  mode: (one, other) => MODE_FILTERS.indexOf(modeOf(one)) - MODE_FILTERS.indexOf(modeOf(other)),
  result: (one, other) => ENDINGS.indexOf(one.outcome) - ENDINGS.indexOf(other.outcome),
  source: (one, other) =>
    SOURCES.indexOf(sourceOf(one)) - SOURCES.indexOf(sourceOf(other)) ||
    (one.player ?? '').localeCompare(other.player ?? ''),
};

export function sourceOf({ imported }: Pick<GameSummary, 'imported'>): Source {
  return imported ? 'imported' : 'demine';
}

/** The oldest, fastest or largest first. Games that tie stay in the order given. */
export function sortGames(games: readonly ListedGame[], sort: Sort): ListedGame[] {
  return games.toSorted(ORDERS[sort]);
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
