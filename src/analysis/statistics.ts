// What a history adds up to. Records are worked out from the whole of it each time, so they stay right
// when games are imported out of order or removed.
import { type Board, isSameBoard, LEVEL_NAMES, levelOf } from '../core/board.ts';
import { GAME_MODES, type GameMode } from '../core/replay.ts';
import { type Known, type Prints, type Ranking, rankingOf, type Unranked } from './ranking.ts';

export const ENDINGS = ['won', 'lost', 'abandoned'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A size and mode: what records are kept for. */
export interface Group extends Board {
  readonly mode: GameMode;
}

/** One game of the history. Dates are milliseconds since 1970. */
export interface GameSummary extends Group, Prints {
  readonly id: string;
  readonly outcome: Ending;
  readonly timeMs: number;
  readonly assisted: boolean;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  /** The length of the log. Of two summaries of one game, the one with the longer log is the later. */
  readonly events: number;
  /** It was begun as a retry, or taken over from a replay. */
  readonly repeat?: boolean;
  /** How the player knew the board, as far as could be told when the game ended. */
  readonly known?: Known;
  readonly daily?: string;
}

/** Streaks, times and rates are those of the `ranked` wins; another win neither extends a streak nor ends it. */
export interface GroupStats extends Group {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs: number | null;
  readonly averageMs: number | null;
  readonly bestBbbvPerSecond: number | null;
  readonly averageBbbvPerSecond: number | null;
  /** The unassisted wins on boards that the player could not have known, oldest first. */
  readonly ranked: readonly GameSummary[];
}

/** What a win meant for its group's records. */
export interface Earned {
  /** Why it is not ranked, if it is not. */
  readonly unranked?: Unranked;
  readonly bestTime: boolean;
  readonly bestRate: boolean;
  readonly previousBestMs: number | null;
  /** With this win. */
  readonly streak: number;
}

export function isSameGroup(one: Group, other: Group): boolean {
  return isSameBoard(one, other) && one.mode === other.mode;
}

/** Solved 3BV a second; `null` for a game that took no time. */
export function rateOf({ solvedBbbv, timeMs }: GameSummary): number | null {
  return timeMs === 0 ? null : (solvedBbbv * 1000) / timeMs;
}

/** From a history in the order that its games ended. The levels come first, then other boards by size. */
export function statisticsOf(history: readonly GameSummary[]): GroupStats[] {
  const ranking = rankingOf(history);
  const groups = new Map<string, GameSummary[]>();
  for (const game of history) {
    const key = `${game.width} ${game.height} ${game.mines} ${game.mode}`;
    const games = groups.get(key);
    if (games) games.push(game);
    else groups.set(key, [game]);
  }
  return Array.from(groups.values(), (games) => groupStatsOf(games, ranking)).sort(compareGroups);
}

/** What a game of the history earned; `undefined` unless it was cleared. */
export function earnedBy(id: string, history: readonly GameSummary[]): Earned | undefined {
  const game = history.find((candidate) => candidate.id === id);
  if (!game || game.solvedBbbv < game.bbbv) return undefined;
  const ranking = rankingOf(history);
  const others = history.filter((other) => other !== game && isSameGroup(other, game));
  const { bestMs, bestBbbvPerSecond, streak } = groupStatsOf(others, ranking, game);
  // A cleared board is on record as lost if a loss was undone on the way.
  const unranked = game.outcome === 'won' ? ranking(game) : 'assisted';
  return {
    unranked,
    bestTime: !unranked && game.timeMs < (bestMs ?? Infinity),
    bestRate: !unranked && (rateOf(game) ?? 0) > (bestBbbvPerSecond ?? 0),
    previousBestMs: bestMs,
    streak: streak + Number(!unranked),
  };
}

function groupStatsOf(
  games: readonly GameSummary[],
  ranking: Ranking,
  { width, height, mines, mode }: Group = games[0],
): GroupStats {
  const ranked: GameSummary[] = [];
  let won = 0;
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    if (game.outcome === 'won') won++;
    else streak = 0;
    if (game.outcome !== 'won' || ranking(game)) continue;
    ranked.push(game);
    bestStreak = Math.max(bestStreak, ++streak);
  }
  const times = ranked.map((game) => game.timeMs);
  const rates = ranked.map(rateOf).filter((rate) => rate !== null);
  return {
    width,
    height,
    mines,
    mode,
    played: games.length,
    won,
    streak,
    bestStreak,
    bestMs: pick(times, Math.min),
    averageMs: meanOf(times),
    bestBbbvPerSecond: pick(rates, Math.max),
    averageBbbvPerSecond: meanOf(rates),
    ranked,
  };
}

function pick(values: readonly number[], better: (one: number, other: number) => number): number | null {
  return values.length === 0 ? null : values.reduce((best, value) => better(best, value));
}

function meanOf(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value) / values.length;
}

function compareGroups(one: Group, other: Group): number {
  const levelRank = (group: Group): number => {
    const level = levelOf(group);
    return level ? LEVEL_NAMES.indexOf(level) : LEVEL_NAMES.length;
  };
  return (
    levelRank(one) - levelRank(other) ||
    one.width * one.height - other.width * other.height ||
    one.width - other.width ||
    one.mines - other.mines ||
    GAME_MODES.indexOf(one.mode) - GAME_MODES.indexOf(other.mode)
  );
}
