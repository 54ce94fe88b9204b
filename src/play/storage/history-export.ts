// The whole history as one file: a first line that names the format, then each game's file on a line.
// It is written a line at a time, because it can be larger than memory.
import type { GameSummary } from '../../analysis/statistics.ts';
import type { Progress } from '../../core/notice.ts';
import type { Pace } from '../pacing.ts';
import type { History } from './history.ts';
import { EXPORT_FORMAT, type Fields, jsonLine, stampOf } from './stored-format.ts';

/** Something besides games that moves with the history, under a key of the file's first line. */
export interface Attachment {
  readonly key: string;
  /** `undefined` if there is nothing to carry. */
  exported(): Promise<unknown>;
  /** Adds to what is here, and tells whether it was sound. The value comes from a file, and may be anything. */
  merge(value: unknown): Promise<boolean>;
}

export interface HistoryExport {
  /** How many games the lines hold. */
  readonly games: number;
  /** How many were left out: damaged, unreadable or from a newer version. */
  readonly skipped: number;
  /** Each with its line end. */
  readonly lines: AsyncIterable<string>;
}

/** Reads every game once beforehand, so that the first line counts only those that follow it. */
export async function exportOf(
  history: History,
  attachments: readonly Attachment[],
  pace: Pace,
  onProgress?: Progress,
): Promise<HistoryExport> {
  const stored = new Set([...(await history.own.ids()), ...(await history.imported.ids())]);
  const listed = await history.summaries(pace, onProgress);
  const sound: GameSummary[] = [];
  for (const [index, game] of listed.entries()) {
    if (await history.folderFor(game).load(game.id)) sound.push(game);
    onProgress?.((index + 1) / listed.length);
    await pace();
  }
  for (const { id } of sound) stored.delete(id);
  const head: Fields = { ...stampOf(EXPORT_FORMAT), games: sound.length };
  for (const attachment of attachments) head[attachment.key] = await attachment.exported();
  return { games: sound.length, skipped: stored.size, lines: linesOf(head, sound, history) };
}

async function* linesOf(
  head: Fields,
  games: readonly GameSummary[],
  history: History,
): AsyncGenerator<string> {
  yield jsonLine(head);
  for (const game of games) {
    const text = await history.folderFor(game).text(game.id);
    // In JSON a line end is only ever white space.
    yield `${text.replace(/[\r\n]/g, '')}\n`;
  }
}
