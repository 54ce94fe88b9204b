// Formats differ in what they keep: wasted clicks, undone moves, help, the mouse's path, the date. All of
// them keep when each cell was opened, so that is what a game is recognised by.
import type { GameSummary } from '../../analysis/statistics.ts';
import { Game } from '../../core/game.ts';
import { applyEvent, type Replay } from '../../core/replay.ts';

/** Some formats count in hundredths of a second, and round another way. */
const TOLERANCE_MS = 10;
const COVERED = -Infinity;

/** For each cell, the time of the move that left it open. */
export function openingTimesOf({ layout, events }: Replay): Float64Array {
  const game = new Game(layout);
  const times = new Float64Array(layout.mineAt.length).fill(COVERED);
  let endedAt = 0;
  for (const event of events) {
    const { opened, status } = game;
    const { changed } = applyEvent(game, event);
    if (status === 'playing') endedAt = Math.round(event.timeMs);
    if (game.opened === opened) continue;
    const time = game.opened > opened ? Math.round(event.timeMs) : COVERED;
    for (const cell of changed) times[cell] = time;
  }
  for (const cell of game.hits) times[cell] = endedAt;
  return times;
}

/** Spares reading the others where one board was practised many times. Undos and idling can change a game's time. */
export function mayBeSameGame(one: GameSummary, other: GameSummary): boolean {
  const hasPlainTime = ({ assisted, outcome }: GameSummary): boolean => !assisted && outcome !== 'abandoned';
  return !hasPlainTime(one) || !hasPlainTime(other) || Math.abs(one.timeMs - other.timeMs) <= TOLERANCE_MS;
}

/** Of two replays on the same mines. */
export function isSameGame(one: Replay, other: Replay): boolean {
  const otherTimes = openingTimesOf(other);
  return openingTimesOf(one).every(
    (time, cell) => time === otherTimes[cell] || Math.abs(time - otherTimes[cell]) <= TOLERANCE_MS,
  );
}
