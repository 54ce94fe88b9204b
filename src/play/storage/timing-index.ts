// The coach's timing of each game, so that a game is judged once. It is a cache: a bad or missing line is made again.
import type { GameTiming } from '../../analysis/coach/timing.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import type { Pace } from '../pacing.ts';
import type { LineLog } from './line-log.ts';
import { fieldsIn } from './stored-format.ts';
import { formatTiming, parseTiming } from './timing-text.ts';

/** Goes up whenever a change to skills, verdicts or stretches outdates the timings that players have stored. */
const RULES = 2;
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
  const lines = (await log.read()).split('\n').slice(1);
  let outdated = 0;
  for (let index = 0; index < lines.length; index++) {
    if (index % LINES_AT_ONCE === 0) await pace();
    const entry = fieldsIn(lines[index]);
    const game = untimed.get(String(entry.id));
    if (Number(entry.rules) < RULES) outdated++;
    // A game that was played on after an undo has a longer log.
    if (!game || entry.events !== game.events || entry.rules !== RULES) continue;
    const timing = typeof entry.timing === 'string' && parseTiming(entry.timing);
    if (!timing) continue;
    untimed.delete(game.id);
    onTimed(game, timing);
  }
  // Or each release with new rules would leave its lines for every later report to read past.
  if (outdated > lines.length / 2) await log.remove().catch(() => undefined);
  return [...untimed.values()];
}

/** A failure costs time and nothing else, so it is not reported. */
export async function addTimings(log: LineLog, timed: readonly TimedGame[]): Promise<void> {
  const lines = timed.map(([{ id, events }, timing]) => ({
    id,
    events,
    rules: RULES,
    timing: formatTiming(timing),
  }));
  await log.append(lines).catch(() => undefined);
}
