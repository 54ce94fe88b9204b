// The coach's work for a worker: judging games, a batch at a time.
import { type GameTiming, timingOf } from '../analysis/coach/timing.ts';
import { parseGameFile } from './storage/game-file.ts';
import { type ReadFile, type ReplayBatch, readReplayFiles } from './storage/replay-files.ts';
import type { TimedGame } from './storage/timing-index.ts';

/** A text that is no game has no timing. */
export function timeGameFiles(texts: readonly string[]): (GameTiming | undefined)[] {
  return texts.map((text) => {
    const game = gameIn(text);
    return game && timingOf(game.replay);
  });
}

export function timeReplayFiles(batch: ReplayBatch): { games: TimedGame[]; fault: ReadFile['fault'] }[] {
  return readReplayFiles(batch).map(({ games, fault }) => ({
    games: games.map(({ summary, text }) => [summary, timingOf(parseGameFile(text).replay)]),
    fault,
  }));
}

function gameIn(text: string): ReturnType<typeof parseGameFile> | undefined {
  try {
    return parseGameFile(text);
  } catch {
    return undefined;
  }
}
