// The whole history as one file: a first line that names the format, then each game's file on a line.
// Both directions go a line at a time, because the file can be larger than memory.

import type { GameSummary } from '../../analysis/statistics.ts';
import { DemineError } from '../../core/errors.ts';
import type { ImportReport } from '../../core/notice.ts';
import { checkLimits, type ReplayLimits } from '../../formats/demine-replay.ts';
import { checkJsonSize } from '../../formats/json.ts';
import { type KeptGame, parseGameFile } from './game-file.ts';
import type { Filing, History } from './history.ts';
import { isNewer } from './store-reader.ts';
import { EXPORT_FORMAT, jsonLine, parseFields, stampOf, upgraded } from './stored-format.ts';

/** An error stands for a line that could not be read. */
export type Lines = Iterable<string> | AsyncIterable<string | Error>;

/** Wider than a replay file's, because a game that was really played and kept has to arrive. */
const IMPORT_LIMITS: ReplayLimits = { actions: 1_000_000, changes: 100_000_000 };

export async function* exportLines(history: History, games: readonly GameSummary[]): AsyncGenerator<string> {
  yield jsonLine({ ...stampOf(EXPORT_FORMAT), games: games.length });
  for (const { id } of games) {
    const file = await history.load(id);
    if (file) yield oneLine(file.text);
  }
}

export async function importLines(history: History, lines: Lines): Promise<ImportReport> {
  const report = { added: 0, updated: 0, present: 0, newer: 0, badLines: [] as number[] };
  let lineNumber = 0;
  let awaited: number | undefined;
  for await (const line of lines) {
    lineNumber++;
    if (typeof line === 'string' && line.trim() === '') continue;
    if (awaited === undefined) {
      if (typeof line !== 'string') throw line;
      awaited = countInHead(line.trim());
      continue;
    }
    awaited--;
    const verdict = typeof line === 'string' ? await importLine(history, line.trim()) : 'damaged';
    if (verdict === 'damaged' || verdict === 'clash' || verdict === 'blocked')
      report.badLines.push(lineNumber);
    else report[verdict]++;
  }
  if (awaited === undefined) throw new DemineError('bad-history', { fault: 'format' });
  return { ...report, missing: Math.max(0, awaited) };
}

/** Whether some of a file's games did not arrive. */
export function isIncomplete({ newer, missing, badLines }: ImportReport): boolean {
  return newer + missing + badLines.length > 0;
}

async function importLine(history: History, line: string): Promise<Filing | 'newer' | 'damaged'> {
  let game: KeptGame;
  try {
    checkJsonSize(line, IMPORT_LIMITS.actions);
    game = parseGameFile(line);
    checkLimits(game.replay, IMPORT_LIMITS);
  } catch (error) {
    return isNewer(error) ? 'newer' : 'damaged';
  }
  return history.offer(game, `${line}\n`);
}

function countInHead(line: string): number {
  try {
    checkJsonSize(line);
    const { games } = upgraded(EXPORT_FORMAT, parseFields(line));
    return typeof games === 'number' ? games : 0;
  } catch (error) {
    throw new DemineError('bad-history', { fault: isNewer(error) ? 'newer' : 'format' });
  }
}

/** In JSON a line end is only ever white space. */
function oneLine(json: string): string {
  return `${json.replace(/[\r\n]/g, '')}\n`;
}
