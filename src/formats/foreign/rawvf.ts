// RAWVF, the text replay that many programs and converters write: a header, a board, then events.

import type { Board } from '../../core/board.ts';
import type { DemineError } from '../../core/errors.ts';
import type { FileFault, FilePlace } from '../../core/file-errors.ts';
import { type Layout, withMines } from '../../core/layout.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { charactersOf, isText } from '../bytes/ascii.ts';
import { LineScanner } from '../bytes/lines.ts';
import { parseDate } from '../dates.ts';
import { checkStoredBoard, damaged, truncated } from '../faults.ts';
import { MOUSE, type Recording, Track } from '../mouse/recording.ts';
import { decodeName } from '../names.ts';
import { decodeText } from '../text/decode.ts';
import type { ReadOptions } from '../types.ts';
import { rulesOfName } from './modes.ts';

const LONGEST_HEADER = 2 ** 16;
/** Minesweeper X steps back by a few milliseconds now and then. */
const LONGEST_STEP_BACK_MS = 10;
const LATEST_MS = 2 ** 40;
const FARTHEST_PIXEL = 2 ** 30;
const USUAL_LINE_LENGTH = 18;
const SCROLL_EVENTS = ['sx', 'sy'];
const [COLON, OPEN_BRACKET, CLOSE_BRACKET, MINE, SAFE] = Array.from(':()*0', (mark) => mark.charCodeAt(0));

/** A name of two letters as one number, in any case. */
function nameCode(first: number, second: number): number {
  return ((first | 0x20) << 8) | second | 0x20;
}

/** The `MOUSE` value of each `nameCode`, or 0. */
const KINDS = new Uint8Array(2 ** 16);
for (const [name, kind] of Object.entries(MOUSE))
  KINDS[nameCode(name.charCodeAt(0), name.charCodeAt(1))] = kind;

export function looksLikeRawvf(bytes: Uint8Array): boolean {
  if (!isText(bytes.subarray(0, 8))) return false;
  const head = decodeText(bytes.subarray(0, 4096), 'own');
  // One of our own grids may have a title that gives its width.
  const hasBoard = /^[ \t]*Width[ \t]*:/im.test(head) && /^[ \t]*(?:Board:|\**0[0*]*$)/im.test(head);
  return hasBoard || /^[ \t]*RawVF_Version[ \t]*:/im.test(head);
}

export function readRawvf(bytes: Uint8Array, options: ReadOptions): Recording {
  const lines = new LineScanner(bytes);
  const header = new Header(lines);
  const size = { width: header.count('Width'), height: header.count('Height'), mines: header.count('Mines') };
  const layout = readRows(lines, checkStoredBoard('rawvf', header.placeOf('Width'), size));
  const cellSize = header.text('SquareSize') ? header.count('SquareSize', 1) : CELL_PIXELS;
  return {
    layout,
    track: readEvents(lines),
    cellSize,
    gestures: {
      questionMarks: header.isOn('Marks') || header.isOn('QuestionMarks'),
      leftChord: header.isOn('SuperClick'),
    },
    ...rulesOfName(header.text('Mode')),
    player: decodeName(header.bytes('Player'), options),
    program: decodeName(header.bytes('Program')),
    startedAt: parseDate(header.text('Timestamp')),
  };
}

/** The `Key: value` lines. Reading them leaves the scanner on the board's first row. */
class Header {
  readonly #lines: LineScanner;
  readonly #fields = new Map<string, { start: number; end: number }>();

  constructor(lines: LineScanner) {
    this.#lines = lines;
    // One analyser leaves out the `Board:` line, so a row of the board also ends the header.
    for (let atBoard = false; ; atBoard = this.#fields.has('board')) {
      if (!lines.nextLine()) throw truncated('rawvf', lines.place);
      if (atBoard || /^[0*]+$/.test(lines.rest(LONGEST_HEADER))) return;
      if (lines.end > LONGEST_HEADER) throw damaged('rawvf', lines.place, 'missing', 'Board:');
      const start = lines.offset;
      if (!lines.skipPast(COLON)) continue;
      const key = charactersOf(lines.bytes, start, lines.offset - 1);
      this.#fields.set(key.trim().toLowerCase(), { start: lines.offset, end: lines.end });
    }
  }

  bytes(key: string): Uint8Array {
    const { start, end } = this.#fields.get(key.toLowerCase()) ?? { start: 0, end: 0 };
    return this.#lines.bytes.subarray(start, end);
  }

  text(key: string): string {
    return charactersOf(this.bytes(key)).trim();
  }

  isOn(key: string): boolean {
    return this.text(key).toLowerCase() === 'on';
  }

  count(key: string, least = 0): number {
    const text = this.text(key);
    if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
    throw damaged('rawvf', this.placeOf(key), text ? 'value' : 'missing', text || `${key}:`);
  }

  placeOf(key: string): FilePlace {
    return this.#lines.placeOf(this.#fields.get(key.toLowerCase())?.start ?? this.#lines.offset);
  }
}

function readRows(lines: LineScanner, board: Board): Layout {
  const { width, height } = board;
  const mineAt = new Uint8Array(width * height);
  const firstRow = lines.offset;
  let mines = 0;
  for (let row = 0; row < height; row++) {
    if (row > 0 && !lines.nextLine()) throw truncated('rawvf', lines.place);
    if (lines.end - lines.offset !== width) throw faultInLine(lines, 'row-length', width);
    for (let column = 0; column < width; column++) {
      const mark = lines.bytes[lines.offset + column];
      if (mark === SAFE) continue;
      if (mark !== MINE) throw damaged('rawvf', lines.place, 'character', String.fromCharCode(mark));
      mineAt[row * width + column] = 1;
      mines++;
    }
  }
  if (mines !== board.mines) throw damaged('rawvf', lines.placeOf(firstRow), 'mine-count', board.mines);
  return withMines(board, mineAt);
}

function readEvents(lines: LineScanner): Track {
  const track = new Track(lines.bytes.length / USUAL_LINE_LENGTH);
  while (lines.nextLine()) {
    const start = lines.offset;
    // Lines without a time tell what a cell showed, which the rules work out for themselves.
    const timeMs = lines.decimal(3);
    const kind = Number.isNaN(timeMs) ? undefined : readKind(lines);
    if (kind === undefined) continue;
    const hasPlace = lines.skipPast(OPEN_BRACKET);
    const x = kind === MOUSE.mt ? 0 : lines.decimal(0);
    const y = kind === MOUSE.mt ? 0 : lines.decimal(0);
    const isWhole = kind === MOUSE.mt || (hasPlace && lines.skipPast(CLOSE_BRACKET));
    if (!(isWhole && Math.abs(x) + Math.abs(y) < FARTHEST_PIXEL && Math.abs(timeMs) < LATEST_MS)) {
      lines.offset = start;
      throw faultInLine(lines, 'syntax', lines.rest(40));
    }
    const back = track.lastTime - timeMs;
    if (back > LONGEST_STEP_BACK_MS) throw damaged('rawvf', lines.place, 'time-backwards', back);
    track.add(kind, timeMs, x, y);
  }
  return track;
}

/** The mouse event that a line names, or `undefined` for a remark such as `start` or `won`. */
function readKind(lines: LineScanner): number | undefined {
  const { bytes } = lines;
  const start = lines.skipWord();
  const length = lines.offset - start;
  const kind = length === 2 ? KINDS[nameCode(bytes[start], bytes[start + 1])] : 0;
  if (kind > 0) return kind;
  const hasPlace = lines.skipPast(OPEN_BRACKET) && !Number.isNaN(lines.decimal(0));
  if (length > 2 && !hasPlace) return undefined;
  const name = charactersOf(bytes, start, start + Math.min(length, 40));
  if (SCROLL_EVENTS.includes(name)) return undefined;
  throw length < 2 ? faultInLine(lines, 'event', name) : damaged('rawvf', lines.place, 'event', name);
}

/** A faulty last line with no line end is more likely cut short than wrong. */
function faultInLine(lines: LineScanner, fault: FileFault, value: string | number): DemineError {
  return lines.isLastLine ? truncated('rawvf', lines.place) : damaged('rawvf', lines.place, fault, value);
}
