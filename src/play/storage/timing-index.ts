// The coach's timing of each game, so that a game is judged once. It is a cache: a bad or missing line is made again.
import type { GameTiming } from '../../analysis/coach/timing.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import type { Pace } from '../pacing.ts';
import type { LineLog } from './line-log.ts';
import { type Fields, fieldsIn, isFields } from './stored-format.ts';

/** Goes up whenever a change to skills, verdicts or stretches outdates the timings that players have stored. */
const RULES = 1;
const LINES_AT_ONCE = 100;

export type TimedGame = readonly [game: GameSummary, timing: GameTiming];

/** Gives each of these games that has a timing to `onTimed`, and returns the others. */
export async function readTimings(
  log: LineLog,
  games: readonly GameSummary[],
  pace: Pace,
  onTimed: (...timed: TimedGame) => void,
): Promise<GameSummary[]> {
  const untimed = new Map(games.map((game) => [game.id, game]));
  for (const [index, line] of (await log.read()).split('\n').entries()) {
    if (index % LINES_AT_ONCE === 0) await pace();
    const entry = fieldsIn(line);
    const game = untimed.get(String(entry.id));
    // A game that was played on after an undo has a longer log.
    if (!game || entry.events !== game.events || entry.rules !== RULES || !isTiming(entry)) continue;
    untimed.delete(game.id);
    onTimed(game, entry);
  }
  return [...untimed.values()];
}

/** A failure costs time and nothing else, so it is not reported. */
export async function addTimings(log: LineLog, timed: readonly TimedGame[]): Promise<void> {
  const lines = timed.map(([{ id, events }, timing]) => ({ id, events, rules: RULES, ...timing }));
  await log.append(lines).catch(() => undefined);
}

function isTiming(entry: Fields): entry is Fields & GameTiming {
  const isCause = (cause: unknown): boolean =>
    isFields(cause) &&
    typeof cause.thoughtMs === 'number' &&
    Array.isArray(cause.durations) &&
    cause.durations.every(Number.isInteger);
  return (
    typeof entry.assistedMs === 'number' &&
    isFields(entry.causes) &&
    Object.values(entry.causes).every(isCause)
  );
}
