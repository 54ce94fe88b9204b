// The whole history as one file: a first line that names the format, then each game's file on a line.
// Both directions go a line at a time, because the file can be larger than memory.
import type { GameSummary } from '../../analysis/statistics.ts';
import { DemineError } from '../../core/errors.ts';
import type { ImportReport } from '../../core/notice.ts';
import type { Archive } from './archive.ts';
import { fingerprintOf, type KeptGame, parseGameFile } from './game-file.ts';
import { isNewer } from './shelf.ts';
import { EXPORT_FORMAT, jsonLine, parseFields, stampOf, upgraded } from './stored-format.ts';

export type Lines = Iterable<string> | AsyncIterable<string>;

export async function* exportLines(archive: Archive, games: readonly GameSummary[]): AsyncGenerator<string> {
  yield jsonLine(stampOf(EXPORT_FORMAT));
  for (const { id } of games) {
    const file = await archive.load(id);
    if (file) yield oneLine(file.text);
  }
}

export async function importLines(archive: Archive, lines: Lines): Promise<ImportReport> {
  const report = { added: 0, updated: 0, present: 0, newer: 0, badLines: [] as number[] };
  const ids = new Set(await archive.ids());
  let number = 0;
  let hasHead = false;
  for await (const untrimmed of lines) {
    number++;
    const line = untrimmed.trim();
    if (line === '') continue;
    if (!hasHead) {
      checkHead(line);
      hasHead = true;
      continue;
    }
    const verdict = await importLine(archive, ids, line);
    if (verdict === 'bad') report.badLines.push(number);
    else report[verdict]++;
  }
  if (!hasHead) throw new DemineError('bad-history', { fault: 'format' });
  return report;
}

type Verdict = 'added' | 'updated' | 'present' | 'newer' | 'bad';

async function importLine(archive: Archive, ids: Set<string>, line: string): Promise<Verdict> {
  let game: KeptGame;
  try {
    game = parseGameFile(line);
  } catch (error) {
    return isNewer(error) ? 'newer' : 'bad';
  }
  const own = ids.has(game.id) ? await archive.load(game.id) : undefined;
  if (own && !isSameGame(own.game, game)) return 'bad';
  if (own && !goesFurther(game, own.game)) return 'present';
  // A file that did not load and is still there is a newer version's, or could not be set aside.
  if (!own && ids.has(game.id) && (await archive.has(game.id))) return 'present';
  await archive.add(game, `${line}\n`);
  ids.add(game.id);
  return own ? 'updated' : 'added';
}

function checkHead(line: string): void {
  try {
    upgraded(EXPORT_FORMAT, parseFields(line));
  } catch (error) {
    throw new DemineError('bad-history', { fault: isNewer(error) ? 'newer' : 'format' });
  }
}

function isSameGame(one: KeptGame, other: KeptGame): boolean {
  return fingerprintOf(one.replay.layout) === fingerprintOf(other.replay.layout);
}

/** A lost game can be undone and played on after an export, so a later export may hold more of it. */
function goesFurther({ replay: { events } }: KeptGame, { replay: shorter }: KeptGame): boolean {
  const start = events.slice(0, shorter.events.length);
  return events.length > start.length && JSON.stringify(start) === JSON.stringify(shorter.events);
}

/** In JSON a line end is only ever white space. */
function oneLine(json: string): string {
  return `${json.replace(/[\r\n]/g, '')}\n`;
}
