// AVF, from Minesweeper Arbiter. Parts of it are opaque and of varying length, so the reader has to search.

import type { Board } from '../../core/board.ts';
import { CLASSIC_LEVELS } from '../../core/classic-levels.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { charactersOf, findText, hasTextAt, ZERO } from '../bytes/ascii.ts';
import { ByteReader } from '../bytes/reader.ts';
import { parseDate } from '../dates.ts';
import { MOUSE, type Recording, Track } from '../mouse/recording.ts';
import { decodeName } from '../names.ts';
import type { ReadOptions } from '../types.ts';
import { checkTime, readBoard, readMineList } from './binary.ts';
import { STANDARD_RULES } from './modes.ts';

const LEVEL_OFFSET = 5;
const FIRST_LEVEL = 3;
const CUSTOM_LEVEL = 6;
const FREESWEEPER_VERSION = 0;
const QUESTION_MARKS_ON = 17;
const RECORD_SIZE = 8;
const CHECKSUM_SIZE = 17;
const CR = 0x0d;
/** Beyond the longest mine list and the opaque bytes after it. */
const LATEST_STAMP = 2 ** 18;
const LONGEST_STAMP = 255;
const LONGEST_FOOTER = 4096;

const KINDS: Readonly<Record<number, number | undefined>> = {
  1: MOUSE.mv,
  3: MOUSE.lc,
  5: MOUSE.lr,
  9: MOUSE.rc,
  11: MOUSE.sc,
  17: MOUSE.rr,
  21: MOUSE.lr,
  33: MOUSE.mc,
  65: MOUSE.mr,
  145: MOUSE.rr,
  193: MOUSE.mr,
};

export function looksLikeAvf(bytes: Uint8Array): boolean {
  const level = bytes[LEVEL_OFFSET];
  return level >= FIRST_LEVEL && level <= CUSTOM_LEVEL && findStamp(bytes, LEVEL_OFFSET) >= 0;
}

export function readAvf(bytes: Uint8Array, options: ReadOptions): Recording {
  const reader = new ByteReader('avf', bytes);
  reader.skip(LEVEL_OFFSET);
  const layout = readMineList(reader, readLevel(reader), 'yx', 1);
  const stampAt = findStamp(bytes, reader.offset);
  const stamp = stampAt < 0 ? '' : charactersOf(bytes, stampAt, stampAt + LONGEST_STAMP);
  const stampEnd = stamp.indexOf(']');
  if (stampEnd < 0) throw reader.damaged(reader.offset, 'missing', '[…]');
  reader.offset = stampAt + stampEnd + 1;
  const track = readEvents(reader, layout);
  const checksumAt = findText(bytes, 'cs=', reader.offset);
  if (checksumAt < 0) throw reader.truncated();
  reader.offset = checksumAt + 'cs='.length;
  if (bytes[0] === FREESWEEPER_VERSION) addMilliseconds(track, reader.take(track.length + 1));
  reader.skip(CHECKSUM_SIZE);
  const [player, program] = footerOf(reader.take(reader.left).subarray(-LONGEST_FOOTER));
  return {
    layout,
    track,
    cellSize: CELL_PIXELS,
    gestures: { questionMarks: bytes[stampAt - 2] === QUESTION_MARKS_ON },
    ...STANDARD_RULES,
    player: player && decodeName(player, options),
    program: program && decodeName(program)?.replace(/\.? Copyright.*/, ''),
    startedAt: parseDate(stamp.replace(/^\[\d\|(W[^|]*\|)?/, '')),
  };
}

function readLevel(reader: ByteReader): Board {
  const level = reader.u8();
  if (level === CUSTOM_LEVEL) return readBoard(reader, 1);
  if (level < FIRST_LEVEL || level > CUSTOM_LEVEL) throw reader.damaged(LEVEL_OFFSET, 'value', level);
  return CLASSIC_LEVELS[level - FIRST_LEVEL];
}

/** The stamp opens with `[`, a level from 0 to 3 and `|`. A `[` alone also occurs among the opaque bytes. */
function findStamp(bytes: Uint8Array, from: number): number {
  const head = bytes.subarray(0, LATEST_STAMP);
  for (let at = findText(head, '[', from); at >= 0; at = findText(head, '[', at + 1)) {
    if (head[at + 1] >= ZERO && head[at + 1] <= ZERO + 3 && hasTextAt(head, at + 2, '|')) return at;
  }
  return -1;
}

function readEvents(reader: ByteReader, board: Board): Track {
  const { bytes } = reader;
  while (!isFirstRecord(bytes, reader.offset, board)) reader.skip(1);
  const track = new Track(reader.left / RECORD_SIZE);
  for (;;) {
    const at = reader.skip(RECORD_SIZE);
    // Arbiter's clock starts at 1, which leaves 0 to close the list.
    const seconds = (bytes[at + 6] << 8) | bytes[at + 2];
    if (seconds === 0) return track;
    const kind = KINDS[bytes[at]];
    if (kind === undefined) throw reader.damaged(at, 'event', bytes[at]);
    // The first press comes before the clock starts, but may be stamped a tick after the release that starts it.
    const stampMs = track.length === 0 ? 0 : (seconds - 1) * 1000 + bytes[at + 4] * 10;
    const timeMs = checkTime(reader, at, track, stampMs);
    track.add(kind, timeMs, (bytes[at + 1] << 8) | bytes[at + 3], (bytes[at + 5] << 8) | bytes[at + 7]);
  }
}

/**
 * The opaque bytes before the list can pass for a record, and so can the first records when read a byte early.
 * The true one is in the first second and near the board, and the next makes sense as well.
 */
function isFirstRecord(bytes: Uint8Array, at: number, { width }: Board): boolean {
  const isNearBoard = bytes[at + 1] <= Math.max(1, (width * CELL_PIXELS) >> 8);
  return (
    bytes[at + 2] === 1 && isNearBoard && isEarlyEvent(bytes, at) && isEarlyEvent(bytes, at + RECORD_SIZE)
  );
}

function isEarlyEvent(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 2] > 0 && bytes[at + 6] === 0 && bytes[at + 4] < 100 && KINDS[bytes[at]] !== undefined;
}

/** FreeSweeper keeps each event's last digit of time apart, in the low half of a byte. */
function addMilliseconds({ times, length }: Track, digits: Uint8Array): void {
  for (let index = 0; index < length; index++) {
    times[index] = Math.max(times[index] + (digits[index] & 0x0f), index > 0 ? times[index - 1] : 0);
  }
}

/** The last two lines: the player's name, then the program's. */
function footerOf(footer: Uint8Array): (Uint8Array | undefined)[] {
  const lines = footer.subarray(0, footer.findLastIndex((byte) => byte > 0x20) + 1);
  const lastBreak = lines.lastIndexOf(CR);
  if (lastBreak < 0) return [];
  const before = lines.subarray(0, lastBreak);
  return [before.subarray(before.lastIndexOf(CR) + 1), lines.subarray(lastBreak + 1)];
}
