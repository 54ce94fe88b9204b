// EVF, from Metasweeper. Up to version 3 events are absolute; version 4 stores the steps between them.
import type { Board } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import type { Layout } from '../../core/layout.ts';
import { charactersOf } from '../bytes/ascii.ts';
import { ByteReader } from '../bytes/reader.ts';
import { parseDate, plausibleDate } from '../dates.ts';
import { checkStoredBoard } from '../faults.ts';
import { MOUSE, type Recording, Track } from '../mouse/recording.ts';
import { decodeName } from '../names.ts';
import type { ReadOptions } from '../types.ts';
import { addEarlyFlag, checkTime, layoutOfBitmap } from './binary.ts';
import { rulesOfNumber } from './modes.ts';

export const EVF_VERSION = 4;
export const SUMMARY_BIT = { won: 0x80, noFlags: 0x10, converted: 0x08 };
export const EVF_CODE = { end: 0, earlyFlag: 8, bothDown: 9, toggleLeft: 10, toggleMiddle: 12, wait: 255 };
export const SMALLEST_CELL_SIZE = 5;

const SMALLEST_MOUSE_EVENT = 6;
const OLD_CHECKSUM_SIZE = 32;
const GAME_EVENTS = [81, 82, 83, 99];
const CELL_EVENTS = [100, 101, 102, 103, 104, 105, 106, 107, 108, 110, 111, 114, 115, 116, 118, 120, 121];
const METRIC_EVENT = { number: 200, text: 201 };

type Labels = Pick<Recording, 'player' | 'program' | 'startedAt'>;

/** EVF has no signature, so this asks whether the header makes sense. */
export function looksLikeEvf(bytes: Uint8Array, offset = 0): boolean {
  const [version, summary] = bytes.subarray(offset);
  const [height, width, minesHigh, minesLow, cellSize, modeHigh] = bytes.subarray(
    offset + (version < 3 ? 2 : 3),
  );
  const hasBoard = minesHigh * 256 + minesLow < width * height && cellSize >= SMALLEST_CELL_SIZE;
  return version <= EVF_VERSION && (summary & 0x07) === 0 && hasBoard && (modeHigh === 0 || modeHigh === 255);
}

export function readEvf(reader: ByteReader, options: ReadOptions): Recording {
  const version = reader.u8();
  if (version > EVF_VERSION) throw newerOrForeign(reader, version);
  const summary = reader.u8();
  // The question mark setting is skipped: writers disagree on its sense, and files replay only without them.
  if (version >= 3) reader.skip(1);
  const byte = reader.offset;
  const size = { height: reader.u8(), width: reader.u8(), mines: reader.u16() };
  const board = checkStoredBoard(reader.format, { byte }, size);
  const cellSize = reader.u8();
  if (cellSize === 0) throw reader.damaged(reader.offset - 1, 'value', cellSize);
  const rules = rulesOfNumber(reader.format, reader.u16());
  const labels =
    version === 4 ? readLabels(reader, summary, options) : readOldLabels(reader, version, options);
  const layout = readBitmap(reader, board);
  const track = version === 4 ? readEvents(reader) : readOldEvents(reader);
  return { layout, track, cellSize, gestures: {}, ...rules, ...labels };
}

/** EVFS bundles replays: for each a file name, a size, the EVF and a checksum. */
export function looksLikeEvfs(bytes: Uint8Array): boolean {
  const nameEnd = bytes.subarray(0, 1024).indexOf(0, 3);
  return bytes[0] === 0 && nameEnd > 0 && looksLikeEvf(bytes, nameEnd + 5);
}

export function* readEvfs(bytes: Uint8Array, options: ReadOptions): Generator<Recording> {
  const reader = new ByteReader('evfs', bytes);
  const version = reader.u8();
  if (version > 0) throw reader.damaged(0, 'value', version);
  const checksumSize = reader.u16();
  do {
    reader.cstr();
    const replay = reader.section(reader.u32());
    reader.skip(checksumSize);
    yield readEvf(replay, options);
  } while (reader.left > 0);
}

/** A first byte a little above the newest version is a later EVF; any other is no EVF at all. */
function newerOrForeign(reader: ByteReader, version: number): DemineError {
  if (version > 2 * EVF_VERSION) return reader.damaged(reader.offset - 1, 'value', version);
  return new DemineError('newer-file', { format: 'evf', version, newest: EVF_VERSION });
}

function readLabels(reader: ByteReader, summary: number, options: ReadOptions): Labels {
  reader.skip(2 + 4 + 2); // 3BV, time and country
  const startedAt = plausibleDate(reader.u64() / 1000);
  reader.skip(8); // the end
  const program = decodeName(reader.cstr());
  if (summary & SUMMARY_BIT.converted) skipStrings(reader, 2); // the converter and an encoding
  const player = decodeName(reader.cstr(), options);
  skipStrings(reader, 2); // tokens
  reader.skip(reader.u16()); // the device
  return { player, program, startedAt };
}

function readOldLabels(reader: ByteReader, version: number, options: ReadOptions): Labels {
  reader.skip(2 + 3); // 3BV and time
  const program = decodeName(reader.cstr());
  const player = decodeName(reader.cstr(), options);
  skipStrings(reader, 2); // tokens
  const startedAt = parseDate(charactersOf(reader.cstr(), 0, 40));
  skipStrings(reader, version >= 2 ? 3 : 2); // the end, the country and the device
  return { player, program, startedAt };
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) reader.cstr();
}

function readBitmap(reader: ByteReader, board: Board): Layout {
  const at = reader.offset;
  const bitmap = reader.take(Math.ceil((board.width * board.height) / 8));
  const layout = layoutOfBitmap(board, bitmap);
  if (layout?.mines !== board.mines) throw reader.damaged(at, 'mine-count', board.mines);
  return layout;
}

/** Rewrites EVF's own events, which depend on the buttons that are down, as plain presses and releases. */
class ButtonTrack {
  readonly track: Track;
  /** The presses whose release has not come. */
  readonly #held = new Set<number>();

  constructor(expected: number) {
    this.track = new Track(expected);
  }

  add(code: number, timeMs: number, x: number, y: number): void {
    if (code === MOUSE.mv) this.track.add(code, timeMs, x, y);
    else if (code === EVF_CODE.earlyFlag) addEarlyFlag(this.track, timeMs, x, y);
    else if (code === EVF_CODE.bothDown) {
      for (const press of [MOUSE.lc, MOUSE.rc]) if (!this.#held.has(press)) this.add(press, timeMs, x, y);
    } else this.track.add(this.#pressOrRelease(code), timeMs, x, y);
  }

  // Presses have even codes, each followed by that of its release.
  #pressOrRelease(code: number): number {
    const isToggle = code >= EVF_CODE.toggleLeft;
    const press = isToggle ? MOUSE.lc + 2 * (code - EVF_CODE.toggleLeft) : code & ~1;
    const isPress = isToggle ? !this.#held.has(press) : code === press;
    if (isPress) this.#held.add(press);
    else this.#held.delete(press);
    return isPress ? press : press + 1;
  }
}

function readEvents(reader: ByteReader): Track {
  skipStrings(reader, reader.u16()); // the names of custom metrics
  const buttons = new ButtonTrack(reader.left / SMALLEST_MOUSE_EVENT);
  let timeMs = 0;
  let x = 0;
  let y = 0;
  for (let code = reader.u8(); code !== EVF_CODE.end; code = reader.u8()) {
    if (code === EVF_CODE.wait) timeMs += reader.u16();
    else if (code > EVF_CODE.toggleMiddle) timeMs += skipEvent(reader, code);
    else {
      timeMs += reader.u8();
      x += reader.i16();
      y += reader.i16();
      buttons.add(code, timeMs, x, y);
    }
  }
  reader.skip(reader.u16()); // the checksum
  return buttons.track;
}

/** Steps over an event that is not the mouse's, and returns the time that it took. */
function skipEvent(reader: ByteReader, code: number): number {
  const at = reader.offset - 1;
  const elapsed = reader.u8();
  if (CELL_EVENTS.includes(code)) reader.skip(2);
  else if (code === METRIC_EVENT.number) reader.skip(2 + 8);
  else if (code === METRIC_EVENT.text) {
    reader.skip(2);
    reader.cstr();
  } else if (!GAME_EVENTS.includes(code)) throw reader.damaged(at, 'event', code);
  return elapsed;
}

function readOldEvents(reader: ByteReader): Track {
  const buttons = new ButtonTrack(reader.left / SMALLEST_MOUSE_EVENT);
  for (;;) {
    const at = reader.offset;
    const code = reader.u8();
    // The list closes with 0 and a checksum, or with 255 and none.
    if (code === EVF_CODE.end) reader.skip(OLD_CHECKSUM_SIZE);
    if (code === EVF_CODE.end || code === EVF_CODE.wait) return buttons.track;
    if (code > EVF_CODE.toggleMiddle) throw reader.damaged(at, 'event', code);
    buttons.add(code, checkTime(reader, at, buttons.track, reader.u24()), reader.u16(), reader.u16());
  }
}
