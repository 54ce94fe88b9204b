// What a history adds up to. Records are worked out from the whole of it each time, so they stay right
// when games are imported out of order or removed.
import { type Board, isSameBoard, LEVEL_NAMES, levelOf } from '../core/board.ts';
import { GAME_MODES, type GameMode } from '../core/replay.ts';

export const ENDINGS = ['won', 'lost', 'abandoned'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A size and mode: what records are kept for, and what has one unfinished game. */
export interface Group extends Board {
  readonly mode: GameMode;
}

/** One game of the history. Dates are milliseconds since 1970. */
export interface GameSummary extends Group {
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
  /** The same for games whose mines lie alike. */
  readonly fingerprint: string;
  /** The player was known to have seen the board. Other repeats are found by their fingerprints. */
  readonly repeat?: boolean;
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
  /** The unassisted wins on boards not seen before, oldest first. */
  readonly ranked: readonly GameSummary[];
}

/** What an unassisted win meant for its group's records. */
export interface Earned {
  /** The board had been seen before, so the win sets none. */
  readonly seenBefore: boolean;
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
  const isRanked = rankingOf(history);
  const groups = new Map<string, GameSummary[]>();
  for (const game of history) {
    const key = `${game.width} ${game.height} ${game.mines} ${game.mode}`;
    const games = groups.get(key);
    if (games) games.push(game);
    else groups.set(key, [game]);
  }
  return Array.from(groups.values(), (games) => groupStatsOf(games, isRanked)).sort(compareGroups);
}

/** What a game of the history earned; `undefined` unless it is an unassisted win. */
export function earnedBy(id: string, history: readonly GameSummary[]): Earned | undefined {
  const game = history.find((candidate) => candidate.id === id);
  if (game?.outcome !== 'won' || game.assisted) return undefined;
  const isRanked = rankingOf(history);
  const others = history.filter((other) => other !== game && isSameGroup(other, game));
  const { bestMs, bestBbbvPerSecond, streak } = groupStatsOf(others, isRanked, game);
  const ranked = isRanked(game);
  return {
    seenBefore: !ranked,
    bestTime: ranked && game.timeMs < (bestMs ?? Infinity),
    bestRate: ranked && (rateOf(game) ?? 0) > (bestBbbvPerSecond ?? 0),
    previousBestMs: bestMs,
    streak: streak + Number(ranked),
  };
}

/** A board counts as seen if any other game on it began before this one ended, even one that ran beside it. */
function rankingOf(history: readonly GameSummary[]): (game: GameSummary) => boolean {
  const earliest = new Map<string, GameSummary>();
  const secondStart = new Map<string, number>();
  for (const game of history.toSorted((one, other) => one.startedAt - other.startedAt)) {
    const { fingerprint } = game;
    if (!earliest.has(fingerprint)) earliest.set(fingerprint, game);
    else if (!secondStart.has(fingerprint)) secondStart.set(fingerprint, game.startedAt);
  }
  return (game) =>
    game.outcome === 'won' &&
    !game.assisted &&
    !game.repeat &&
    earliest.get(game.fingerprint) === game &&
    (secondStart.get(game.fingerprint) ?? Infinity) >= game.endedAt;
}

function groupStatsOf(
  games: readonly GameSummary[],
  isRanked: (game: GameSummary) => boolean,
  { width, height, mines, mode }: Group = games[0],
): GroupStats {
  const ranked: GameSummary[] = [];
  let won = 0;
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    if (game.outcome === 'won') won++;
    else streak = 0;
    if (!isRanked(game)) continue;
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
