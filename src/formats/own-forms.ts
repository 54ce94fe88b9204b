// Tells Demine's own forms apart: grids, share codes, JSON records and replays, each one or many.
import { DemineError, hasCode } from '../core/errors.ts';
import type { Format } from '../core/file-errors.ts';
import { charactersOf } from './bytes/ascii.ts';
import { REPLAY_FORMAT } from './demine-replay.ts';
import { checkJsonSize, parseReplay, recordsInList } from './json.ts';
import { decodeText, foldTyping, type Line, linesOf } from './text/decode.ts';
import { type Grid, scanGrids } from './text/grid.ts';
import { isJson, isJsonList, parseJson, withoutAsides } from './text/json.ts';
import { gridFromRecord } from './text/record.ts';
import { layoutFromGrid, positionFromGrid } from './text/rows.ts';
import { isShareCode, parseShareCode } from './text/share-code.ts';
import { isSign, signsIn } from './text/signs.ts';
import type { Content, ReadOptions } from './types.ts';

const REPLAY_MARK = new RegExp(`"format"\\s*:\\s*"${REPLAY_FORMAT}"`);

const HEAD_BYTES = 4096;

export function isOwnJson(text: Uint8Array): boolean {
  return /^\s*\{\s*["}]/.test(charactersOf(text, 0, 256));
}

/** A typed row such as `112##` or `1x2x1` starts as a Tatham ID or a `.mine` file does. The next line tells. */
export function startsAsGrid(text: Uint8Array): boolean {
  const [first, second] = Array.from(linesOf(charactersOf(text, 0, HEAD_BYTES)), ({ text }) => signsIn(text));
  if (!first?.every(isSign)) return false;
  const width = /^(\d+)x\d+x\d+$/i.exec(first.join(''))?.[1];
  if (width !== undefined) return second?.length === first.length && second.length !== Number(width);
  return second !== undefined || !/^\d+x\d+#\d/.test(first.join(''));
}

export function* readOwnForm(bytes: Uint8Array, options: ReadOptions): Generator<Content> {
  const text = decodeText(bytes, 'typed');
  if (text.trim() === '') throw new DemineError('empty-file', {});
  const bare = withoutAsides(text);
  const codes = [...new Set([bare, text])].find(isShareCode);
  if (isJson(bare)) {
    const isWhole = (line: string): boolean => line.trimEnd().endsWith('}');
    for (const entry of entriesOf(bare, isWhole)) yield onLine(entry, (json) => readJson(json, options));
  } else if (isJsonList(bare)) {
    for (const record of recordsInList(bare)) yield readJson(record, options);
  } else if (codes) {
    for (const entry of entriesOf(codes, isWholeCode)) {
      yield { kind: 'layout', format: 'code', layout: parseShareCode(entry.text) };
    }
  } else yield* readGrids(text, options);
}

/** Each line if the first is a whole entry, and otherwise all the text as one. */
function* entriesOf(text: string, isWhole: (line: string) => boolean): Generator<Line> {
  let isFirst = true;
  for (const line of linesOf(text)) {
    if (line.text.trim() === '') continue;
    if (isFirst && !isWhole(line.text)) return yield { text, line: 1 };
    isFirst = false;
    yield line;
  }
}

/** Reads an entry, and counts the line of any fault from the start of the file rather than of the entry. */
function onLine({ text, line }: Line, read: (text: string) => Content): Content {
  try {
    return read(text);
  } catch (error) {
    if (line > 1 && error instanceof DemineError) read('\n'.repeat(line - 1) + text);
    throw error;
  }
}

function isWholeCode(line: string): boolean {
  try {
    parseShareCode(line);
    return true;
  } catch {
    return false;
  }
}

function readJson(text: string, options: ReadOptions): Content {
  if (REPLAY_MARK.test(text)) return { kind: 'replay', format: 'demine', replay: parseReplay(text) };
  checkJsonSize(text);
  const [{ line }] = linesOf(text);
  return contentOf('json', gridFromRecord(parseJson(text), line, options.prefer), options);
}

function* readGrids(text: string, options: ReadOptions): Generator<Content> {
  let isKnown = false;
  try {
    for (const grid of scanGrids(text, options.prefer)) {
      isKnown = true;
      yield contentOf('text', grid, options);
    }
  } catch (error) {
    const isForeign =
      !isKnown && (hasCode(error, 'no-grid') || (error instanceof DemineError && isProse(text)));
    throw isForeign ? new DemineError('unknown-format', {}) : error;
  }
}

/** Tells some other text from a grid with a slip in it, for which the slip is the better thing to report. */
function isProse(text: string): boolean {
  const lines = foldTyping(text.trimStart().slice(0, HEAD_BYTES))
    .split(/[\r\n]/)
    .map(signsIn);
  const signs = lines.flat();
  const hasRow = lines.some((line) => line.length > 1 && line.every(isSign));
  return signs.filter(isSign).length * 4 < signs.length && !hasRow;
}

function contentOf(format: Format, grid: Grid, options: ReadOptions): Content {
  const { line, notes } = grid;
  return grid.kind === 'layout'
    ? { kind: 'layout', format, line, notes, layout: layoutFromGrid(grid) }
    : { kind: 'position', format, line, ...positionFromGrid(grid, options) };
}
