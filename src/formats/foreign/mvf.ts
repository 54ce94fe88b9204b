// MVF, from Minesweeper Clone. It stores samples of the mouse's state rather than events.

import { classicLevelOf } from '../../core/classic-levels.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { charactersOf, hasTextAt, isDigit } from '../bytes/ascii.ts';
import { ByteReader } from '../bytes/reader.ts';
import { dateOf } from '../dates.ts';
import { MOUSE, type Recording, Track } from '../mouse/recording.ts';
import { decodeName } from '../names.ts';
import type { ReadOptions } from '../types.ts';
import { checkTime, readBoard, readMineList } from './binary.ts';
import { rulesOfName, STANDARD_RULES } from './modes.ts';
import { bitOrder, unshuffle } from './mvf-shuffle.ts';

const PROGRAM = 'Minesweeper Clone';
const BANNER = `\x11${PROGRAM}`;
const EDITION_OFFSET = 27;
const MODE_NAMES = ['', 'Classic', 'Density', 'UPK', 'Cheat'];
const TRAILER_SIZE = 32;
const OLD_SAMPLE_SIZE = 8;
const OLD_NAME_SIZE = 100;

interface Edition {
  readonly dataOffset: number;
  /** The 2006 and 2007 releases, which count milliseconds. */
  readonly precise: boolean;
  readonly modified?: boolean;
}

/** By the last digit of the year in the banner. */
const EDITIONS: Readonly<Record<string, Edition | undefined>> = {
  5: { dataOffset: 74, precise: false },
  6: { dataOffset: 71, precise: true },
  7: { dataOffset: 71, precise: true },
  8: { dataOffset: 74, precise: false, modified: true },
};
const WITHOUT_BANNER: Edition = { dataOffset: 7, precise: false };

/** The bits that stand for left, right and middle, in the order that their changes take effect. */
const BUTTON_BITS = [4, 1, 2];
const OLD_BUTTON_BITS = [1, 4, 2];

export function hasMvfBanner(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 0, BANNER);
}

/** The editions without a banner open with a date or with one of the three levels. */
export function looksLikeOldMvf(bytes: Uint8Array): boolean {
  if (bytes[0] === 0 && bytes[1] === 0) {
    const [month, day, yearHigh] = bytes.subarray(WITHOUT_BANNER.dataOffset);
    return month >= 1 && month <= 12 && day <= 31 && yearHigh === 2000 >> 8;
  }
  const [width, height, minesHigh, mines] = bytes;
  return minesHigh === 0 && classicLevelOf({ width, height, mines }) >= 0;
}

export function readMvf(bytes: Uint8Array, options: ReadOptions): Recording {
  const reader = new ByteReader('mvf', bytes);
  if (hasTextAt(bytes, 0, '\0\0')) return readShuffled(reader, WITHOUT_BANNER, options);
  if (!hasTextAt(bytes, 0, BANNER.slice(0, 2))) return readOld(reader, options);
  if (bytes.length <= EDITION_OFFSET) throw reader.truncated();
  const digit = charactersOf(bytes, EDITION_OFFSET, EDITION_OFFSET + 1);
  const edition = EDITIONS[digit];
  if (!edition) throw reader.damaged(EDITION_OFFSET, 'value', digit);
  return readShuffled(reader, edition, options);
}

/** Turns states of the mouse into the events between them. */
class Sampler {
  readonly track: Track;
  readonly #bits: number[];
  #buttons = 0;
  #x = -1;
  #y = -1;

  constructor(bits: number[], samples: number) {
    // A sample can both move and click.
    this.track = new Track(1.25 * samples);
    this.#bits = bits;
  }

  add(buttons: number, timeMs: number, x = this.#x, y = this.#y): void {
    if (x !== this.#x || y !== this.#y) this.track.add(MOUSE.mv, timeMs, x, y);
    this.#x = x;
    this.#y = y;
    if (buttons === this.#buttons) return;
    this.#addEach(buttons & ~this.#buttons, [MOUSE.lc, MOUSE.rc, MOUSE.mc], timeMs);
    this.#addEach(this.#buttons & ~buttons, [MOUSE.lr, MOUSE.rr, MOUSE.mr], timeMs);
    this.#buttons = buttons;
  }

  #addEach(changed: number, kinds: number[], timeMs: number): void {
    for (let index = 0; index < kinds.length; index++) {
      if (changed & this.#bits[index]) this.track.add(kinds[index], timeMs, this.#x, this.#y);
    }
  }
}

/** Version 0.97 and later. */
function readShuffled(reader: ByteReader, edition: Edition, options: ReadOptions): Recording {
  reader.skip(edition.dataOffset);
  const [month, day, year] = [reader.u8(), reader.u8(), reader.u16()];
  const startedAt = dateOf([year, month, day, ...reader.take(3)]);
  reader.skip(1); // the level
  const modeName = MODE_NAMES[reader.u8()] ?? '';
  reader.skip(edition.precise ? 3 : 3 + 10); // the time, and in 0.97 the statistics
  const questionMarks = reader.u8() > 0;
  const layout = readMineList(reader, readBoard(reader), 'xy', 1);
  const player = decodeName(reader.take(reader.u8()), options);
  const track = readShuffledSamples(reader, edition.precise);
  reader.skip(TRAILER_SIZE);
  const rules = rulesOfName(edition.modified ? 'UPK' : modeName);
  const gestures = { questionMarks };
  return { layout, track, cellSize: CELL_PIXELS, gestures, ...rules, player, program: PROGRAM, startedAt };
}

function readShuffledSamples(reader: ByteReader, precise: boolean): Track {
  const size = precise ? 6 : 5;
  const order = bitOrder(reader.u16(), size);
  const samples = reader.section(reader.u24() * size);
  const sampler = new Sampler(BUTTON_BITS, samples.left / size);
  while (samples.left > 0) {
    const at = samples.skip(size);
    const bits = unshuffle(order, reader.bytes, at);
    const timeMs = precise ? field(bits, 25, 22) : coarseTime(field(bits, 28, 10), field(bits, 21, 7));
    const x = precise ? field(bits, 14, 11) - 32 : field(bits, 12, 9);
    const y = precise ? field(bits, 3, 11) - 32 : field(bits, 3, 9);
    sampler.add(field(bits, 0, 3), checkTime(reader, at, sampler.track, timeMs), x, y);
  }
  return sampler.track;
}

/** In 0.97 the release that starts the clock is stamped a tick late, which would take a tick off the record. */
function coarseTime(seconds: number, hundredths: number): number {
  return seconds === 0 && hundredths === 1 ? 0 : seconds * 1000 + hundredths * 10;
}

/** Some of a sample's 48 bits, which are too many for the shift operators. */
function field(bits: number, first: number, count: number): number {
  return (bits / (1 << first)) & ((1 << count) - 1);
}

/** Version 0.96 and earlier. */
function readOld(reader: ByteReader, options: ReadOptions): Recording {
  const { bytes } = reader;
  const layout = readMineList(reader, readBoard(reader), 'xy', 0);
  const questionMarks = reader.u8() > 0;
  reader.skip(1);
  const { size, named } = oldTrailerOf(bytes);
  if (reader.left < size) throw reader.truncated();
  const samples = reader.section(reader.left - size);
  const endMs = reader.u16() * 1000 + reader.u8() * 10;
  const player = named ? decodeName(reader.take(OLD_NAME_SIZE), options) : undefined;
  const sampler = new Sampler(OLD_BUTTON_BITS, samples.left / OLD_SAMPLE_SIZE);
  let lastMs = 0;
  while (samples.left >= OLD_SAMPLE_SIZE) {
    const timeMs = samples.u8() * 1000 + samples.u8() * 10;
    // Nothing counts the samples: they are followed by what was left over from earlier games.
    if (timeMs < lastMs || timeMs > endMs) break;
    sampler.add(samples.u8(), timeMs, samples.u16(), samples.u16());
    samples.skip(1);
    lastMs = timeMs;
  }
  sampler.add(0, lastMs);
  const { track } = sampler;
  return {
    layout,
    track,
    cellSize: CELL_PIXELS,
    gestures: { questionMarks },
    ...STANDARD_RULES,
    player,
    program: PROGRAM,
  };
}

/** The game's time is found from the end of the file, at a distance that differs by version. */
function oldTrailerOf(bytes: Uint8Array): { size: number; named: boolean } {
  const { length } = bytes;
  if (!isDigit(bytes[length - 1]) && !isDigit(bytes[length - 22])) return { size: 125, named: true };
  return hasTextAt(bytes, length - 13, '   ') ? { size: 113, named: true } : { size: 13, named: false };
}
