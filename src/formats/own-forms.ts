// Tells Demine's own forms apart: grids, share codes, JSON records and replays, the last three one or many.
import { DemineError, hasCode } from '../core/errors.ts';
import type { Format } from '../core/file-errors.ts';
import { charactersOf } from './bytes/ascii.ts';
import { parseReplay, REPLAY_FORMAT } from './demine-replay.ts';
import { checkJsonSize } from './json.ts';
import { parseLayoutOrPosition, parsePosition } from './text/board-text.ts';
import { decodeText, foldTyping, type Line, linesOf } from './text/decode.ts';
import { isJson } from './text/json.ts';
import { isShareCode, parseShareCode } from './text/share-code.ts';
import type { Content, ReadOptions } from './types.ts';

const REPLAY_MARK = new RegExp(`"format"\\s*:\\s*"${REPLAY_FORMAT}"`);

export function isOwnJson(text: Uint8Array): boolean {
  return /^\s*\{\s*["}]/.test(charactersOf(text, 0, 256));
}

export function* readOwnForm(bytes: Uint8Array, options: ReadOptions): Generator<Content> {
  const text = decodeText(bytes);
  if (text.trim() === '') throw new DemineError('empty-file', {});
  if (isJson(text)) {
    const isWhole = (line: string): boolean => line.trimEnd().endsWith('}');
    for (const entry of entriesOf(text, isWhole)) yield onLine(entry, (json) => readJson(json, options));
  } else if (isShareCode(text)) {
    for (const entry of entriesOf(text, isWholeCode)) {
      yield { kind: 'layout', format: 'code', layout: parseShareCode(entry.text) };
    }
  } else yield readGrid(text, options);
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
  return readBoard('json', text, options);
}

function readGrid(text: string, options: ReadOptions): Content {
  try {
    return readBoard('text', text, options);
  } catch (error) {
    const isForeign = hasCode(error, 'no-grid') || (error instanceof DemineError && isProse(text));
    throw isForeign ? new DemineError('unknown-format', {}) : error;
  }
}

/** Tells some other text from a grid with a slip in it, for which the slip is the better thing to report. */
function isProse(text: string): boolean {
  const head = foldTyping(text.trimStart().slice(0, 4096));
  const symbols = head.replace(/[^.*\dF|]/g, '').length;
  return (
    symbols * 4 < head.replace(/[\s,;"]/g, '').length && !/^(?:[ \t,;"|]*[.*\dF]){2,}[ \t,;"|]*$/m.test(head)
  );
}

function readBoard(format: Format, text: string, { mines, prefer }: ReadOptions): Content {
  const isPosition = prefer === 'position' && !text.includes('*');
  const board = isPosition ? parsePosition(text, mines) : parseLayoutOrPosition(text, mines);
  return 'cells' in board
    ? { kind: 'position', format, position: board }
    : { kind: 'layout', format, layout: board };
}
