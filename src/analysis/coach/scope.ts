// Which games a report is on. Seconds a game mean most within one level and one player.
import type { Board } from '../../core/board.ts';
import { ownerKeyOf } from '../ranking.ts';
import { type FilterChoice, sourceOf } from '../search.ts';
import type { GameSummary } from '../statistics.ts';

/** A part of the history that has a report of its own. With no field, it is all the games. */
export type Scope = Pick<FilterChoice, 'board' | 'source' | 'player'>;

/** What the games of a report are. */
export interface Basis {
  readonly wins: number;
  /** When the earliest and the latest ended; `null` without games. */
  readonly firstAt: number | null;
  readonly lastAt: number | null;
  /** The most played first. */
  readonly boards: readonly (Board & { readonly games: number })[];
  /** How many players' names they have, counting Demine's own games as one. */
  readonly players: number;
}

/** Nothing is claimed from fewer. */
export const FEWEST_GAMES = 10;
const MOST_SCOPES = 20;

export function basisOf(games: readonly GameSummary[]): Basis {
  const dates = Float64Array.from(games, ({ endedAt }) => endedAt).sort();
  return {
    wins: games.filter(({ outcome }) => outcome === 'won').length,
    firstAt: dates.at(0) ?? null,
    lastAt: dates.at(-1) ?? null,
    boards: largestFirst(games, boardKey).map((group) => ({ ...boardOf(group[0]), games: group.length })),
    players: new Set(games.map(ownerKeyOf)).size,
  };
}

/** All the games, and then each source, level and player that is a part of them, and large enough for a report. */
export function scopesAmong(games: readonly GameSummary[]): Scope[] {
  const partsOf = (whole: readonly GameSummary[], keyOf: typeof boardKey): GameSummary[][] =>
    largestFirst(whole, keyOf).filter(({ length }) => length >= FEWEST_GAMES && length < whole.length);
  const withLevels = (some: readonly GameSummary[], scope: Scope): Scope[] => [
    scope,
    ...partsOf(some, boardKey).map(([game]) => ({ ...scope, board: boardOf(game) })),
  ];
  const sources = partsOf(games, sourceOf).flatMap((some) => withLevels(some, { source: sourceOf(some[0]) }));
  const imported = games.filter((game) => game.imported);
  const players = partsOf(imported, ownerKeyOf)
    .filter(([{ player }]) => player !== undefined)
    .flatMap((some) => withLevels(some, { source: 'imported', player: some[0].player }));
  return [...(sources.length > 0 ? [{}, ...sources] : withLevels(games, {})), ...players].slice(
    0,
    MOST_SCOPES,
  );
}

function largestFirst(games: readonly GameSummary[], keyOf: typeof boardKey): GameSummary[][] {
  const groups = new Map<string, GameSummary[]>();
  for (const game of games) {
    const key = keyOf(game);
    const group = groups.get(key);
    if (group) group.push(game);
    else groups.set(key, [game]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

function boardOf({ width, height, mines }: Board): Board {
  return { width, height, mines };
}

function boardKey({ width, height, mines }: GameSummary): string {
  return `${width} ${height} ${mines}`;
}
