// The coach's work for a worker: judging stored games, a batch at a time.
import { type GameTiming, timingOf } from '../analysis/coach/timing.ts';
import { parseGameFile } from './storage/game-file.ts';

/** A text that is no game has no timing. */
export function timeGameFiles(texts: readonly string[]): (GameTiming | undefined)[] {
  return texts.map((text) => {
    const game = gameIn(text);
    return game && timingOf(game.replay);
  });
}

function gameIn(text: string): ReturnType<typeof parseGameFile> | undefined {
  try {
    return parseGameFile(text);
  } catch {
    return undefined;
  }
}
