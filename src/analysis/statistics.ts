// What a history adds up to. Records are worked out from the whole of it each time, so they stay right
// when games are imported out of order or removed.
import { type Board, isSameBoard, LEVEL_NAMES, levelOf } from '../core/board.ts';
import { GAME_MODES, type GameMode } from '../core/replay.ts';
import { isRanked, type Known, type ListedGame, type Prints, type Unranked } from './ranking.ts';

export const FILED_OUTCOMES = ['won', 'lost', 'abandoned'] as const;
export type FiledOutcome = (typeof FILED_OUTCOMES)[number];

/** A size and mode: what records are kept for. */
export interface Group extends Board {
  readonly mode: GameMode;
}

/** Whose a game is. With neither field, it was played in Demine. */
export interface Owner {
  /** The format of the replay file that it was imported from. */
  readonly imported?: string;
  /** The name in that file. */
  readonly player?: string;
}

/** One game of the history. Dates are milliseconds since 1970. */
export interface GameSummary extends Group, Owner, Prints {
  readonly id: string;
  readonly outcome: FiledOutcome;
  readonly timeMs: number;
  readonly assisted: boolean;
  readonly startedAt: number;
  readonly endedAt: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** The part of `solvedBbbv` that a start cell gave. None if it is absent. */
  readonly freeBbbv?: number;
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
export interface GroupStats extends Group, Owner {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly fastest?: GameSummary;
  readonly highestRate?: GameSummary;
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

export function groupOf({ width, height, mines, mode, imported }: Group & Owner): Group & Owner {
  return { width, height, mines, mode, imported };
}

export function isSameGroup(one: Group & Owner, other: Group & Owner): boolean {
  return isSameBoard(one, other) && one.mode === other.mode && !one.imported === !other.imported;
}

/** The 3BV that the player solved, a second; `null` for a game that took no time. */
export function rateOf({ solvedBbbv, freeBbbv = 0, timeMs }: GameSummary): number | null {
  return timeMs === 0 ? null : ((solvedBbbv - freeBbbv) * 1000) / timeMs;
}

/** From a history in the order that its games ended. Demine's own groups come first, then the imported ones. */
export function statisticsOf(history: readonly ListedGame[]): GroupStats[] {
  const groups = new Map<string, ListedGame[]>();
  for (const game of history) {
    const key = `${game.width} ${game.height} ${game.mines} ${game.mode} ${!game.imported}`;
    const games = groups.get(key);
    if (games) games.push(game);
    else groups.set(key, [game]);
  }
  return Array.from(groups.values(), (games) => groupStatsOf(games)).sort(compareGroups);
}

/** What a game of the history earned; `undefined` unless it was cleared. */
export function earnedBy(id: string, history: readonly ListedGame[]): Earned | undefined {
  const game = history.find((candidate) => candidate.id === id);
  if (!game || game.solvedBbbv < game.bbbv) return undefined;
  const others = history.filter((other) => other !== game && isSameGroup(other, game));
  const { bestMs, bestBbbvPerSecond, streak } = groupStatsOf(others, game);
  // A cleared board is on record as lost if a loss was undone on the way.
  const unranked = game.outcome === 'won' ? game.unranked : 'assisted';
  return {
    unranked,
    bestTime: !unranked && game.timeMs < (bestMs ?? Infinity),
    bestRate: !unranked && (rateOf(game) ?? 0) > (bestBbbvPerSecond ?? 0),
    previousBestMs: bestMs,
    streak: streak + Number(!unranked),
  };
}

function groupStatsOf(games: readonly ListedGame[], group: Group & Owner = games[0]): GroupStats {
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
  const bestMs = pick(times, Math.min);
  const bestRate = pick(rates, Math.max);
  return {
    ...groupOf(group),
    // Many players change their name as the years go by, so a name does not split a group.
    player: games.every(({ player }) => player === games[0].player) ? games[0]?.player : undefined,
    played: games.length,
    won,
    streak,
    bestStreak,
    fastest: ranked.find((game) => game.timeMs === bestMs),
    highestRate: bestRate === null ? undefined : ranked.find((game) => rateOf(game) === bestRate),
    bestMs,
    averageMs: meanOf(times),
    bestBbbvPerSecond: bestRate,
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

/** The levels come first, then other boards by size. */
export function compareBoards(one: Board, other: Board): number {
  const levelRank = (board: Board): number => {
    const level = levelOf(board);
    return level ? LEVEL_NAMES.indexOf(level) : LEVEL_NAMES.length;
  };
  return (
    levelRank(one) - levelRank(other) ||
    one.width * one.height - other.width * other.height ||
    one.width - other.width ||
    one.mines - other.mines
  );
}

function compareGroups(one: GroupStats, other: GroupStats): number {
  return (
    Number(!other.imported) - Number(!one.imported) ||
    compareBoards(one, other) ||
    GAME_MODES.indexOf(one.mode) - GAME_MODES.indexOf(other.mode)
  );
}
