import type { ListedGame } from '../analysis/ranking.ts';
import {
  type FilterChoice,
  filterGames,
  ORDERS,
  type Order,
  sortGames,
  sourceOf,
} from '../analysis/search.ts';
import { MODE_FILTERS, RESULT_FILTERS, SOURCES } from '../analysis/search-terms.ts';
import { compareBoards, type Group, type Owner } from '../analysis/statistics.ts';
import { limitsOf, type TypedLimits } from './typed-limits.ts';

export const CHOSEN_FIELDS = ['board', 'mode', 'result', 'source', 'player'] as const;
export const TYPED_FIELDS = ['since', 'until', 'over', 'under'] as const;

export type TypedField = (typeof TYPED_FIELDS)[number];

/** What the player is looking for. It is plain data, so that a page can keep it through a reload. */
export type Search = FilterChoice & TypedLimits & Order;

/** A field, and what is worth offering for it. The first choice is all games. */
export interface Facet {
  readonly field: (typeof CHOSEN_FIELDS)[number];
  readonly choices: readonly FilterChoice[];
  /** One of `choices`. */
  readonly chosen: FilterChoice;
}

/** The games of one group of the statistics, the latest first. */
export function searchIn(group: Group & Owner): Search {
  const { width, height, mines, mode } = group;
  return { ...ORDERS[0], board: { width, height, mines }, mode, source: sourceOf(group) };
}

/** A search of the history, and what it finds. */
export class Finder {
  /** Oldest first. */
  readonly games: readonly ListedGame[];
  readonly #offered: Record<Facet['field'], FilterChoice[]>;
  #search: Search;
  #found: readonly ListedGame[];

  constructor(games: readonly ListedGame[], search: Search = ORDERS[0]) {
    this.games = games;
    this.#offered = choicesAmong(games);
    this.#search = search;
    this.#found = this.#find(search);
  }

  get search(): Search {
    return this.#search;
  }

  /** The same array until the search changes. */
  get found(): readonly ListedGame[] {
    return this.#found;
  }

  /** One of `ORDERS`. */
  get order(): Order {
    const { sort, isReversed } = this.#search;
    return ORDERS.find((order) => order.sort === sort && order.isReversed === isReversed) ?? ORDERS[0];
  }

  /** The fields in which the games differ, or that are in use. */
  get facets(): Facet[] {
    return CHOSEN_FIELDS.flatMap((field) => {
      const wanted = { [field]: this.#search[field] };
      const offered = [{ [field]: undefined }, ...this.#offered[field]];
      const chosen = offered.find((choice) => JSON.stringify(choice) === JSON.stringify(wanted));
      // What was chosen may have left the history since, and must still be there to be changed.
      if (!chosen) return { field, choices: [...offered, wanted], chosen: wanted };
      return offered.length > 2 || field === 'result' ? { field, choices: offered, chosen } : [];
    });
  }

  /** Throws for a date or a time that cannot be read, and then changes nothing. */
  change(changes: Partial<Search>): void {
    const search = { ...this.#search, ...changes };
    this.#found = this.#find(search);
    this.#search = search;
  }

  /** Keeps the order. */
  clear(): void {
    this.#search = this.order;
    this.change({});
  }

  #find(search: Search): ListedGame[] {
    const { board, mode, result, source, player, sort, isReversed } = search;
    const latestFirst = filterGames(this.games, {
      board,
      mode,
      result,
      source,
      player,
      ...limitsOf(search),
    }).reverse();
    if (sort === 'date') return isReversed ? latestFirst.reverse() : latestFirst;
    return sortGames(latestFirst, sort, isReversed);
  }
}

function choicesAmong(games: readonly ListedGame[]): Record<Facet['field'], FilterChoice[]> {
  const boards = new Map(games.map((game) => [`${game.width} ${game.height} ${game.mines}`, game]));
  const modes = new Set(games.flatMap(({ mode, daily }) => (daily ? [mode, 'daily'] : mode)));
  const sources = new Set(games.map(sourceOf));
  const players = new Set(games.flatMap(({ player }) => player ?? []));
  return {
    board: [...boards.values()]
      .sort(compareBoards)
      .map(({ width, height, mines }) => ({ board: { width, height, mines } })),
    mode: MODE_FILTERS.filter((mode) => modes.has(mode)).map((mode) => ({ mode })),
    result: RESULT_FILTERS.map((result) => ({ result })),
    source: SOURCES.filter((source) => sources.has(source)).map((source) => ({ source })),
    player: [...players].sort().map((player) => ({ player })),
  };
}
