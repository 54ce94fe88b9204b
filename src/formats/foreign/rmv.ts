// RMV, from Viennasweeper: a header of section sizes, then the sections.

import { DemineError } from '../../core/errors.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import { hasTextAt } from '../bytes/ascii.ts';
import { ByteReader } from '../bytes/reader.ts';
import { plausibleDate } from '../dates.ts';
import { MOUSE, type Recording, Track } from '../mouse/recording.ts';
import { decodeName } from '../names.ts';
import type { ReadOptions } from '../types.ts';
import { addEarlyFlag, checkTime, readBoard, readMineList } from './binary.ts';
import { rulesOfNumber } from './modes.ts';

const SIGNATURE = '*rmv';
const NEWEST_VERSION = 2;
/** Version 1 measures from the corner of the window rather than of the board. */
const WINDOW_MARGIN = { x: 12, y: 56 };
const MOUSE_EVENT_SIZE = 9;
const PROPERTY = { questionMarks: 0, mode: 2, cellSize: 6 };
const CODE = { clockChange: 0, firstCell: 9, lost: 15, endedOtherwise: 17, lastCell: 27, shortMove: 28 };

type Sections = Record<'program' | 'player' | 'board' | 'flags' | 'properties' | 'events', ByteReader>;

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return hasTextAt(bytes, 0, SIGNATURE);
}

export function readRmv(bytes: Uint8Array, options: ReadOptions): Recording {
  const reader = new ByteReader('rmv', bytes);
  reader.skip(SIGNATURE.length);
  if (!looksLikeRmv(bytes)) throw reader.damaged(0, 'signature', SIGNATURE);
  const version = reader.u16();
  if (version === 0) throw reader.damaged(SIGNATURE.length, 'value', version);
  if (version > NEWEST_VERSION) {
    throw new DemineError('newer-file', { format: 'rmv', version, newest: NEWEST_VERSION });
  }
  const { program, player, board, flags, properties, events } = readSections(reader, version);
  const startedAt = plausibleDate(board.u32() * 1000);
  const layout = readMineList(board, readBoard(board), 'xy', 0);
  const propertiesAt = properties.offset;
  const settings = properties.take(properties.left);
  const cellSize = version === 1 ? CELL_PIXELS : (settings[PROPERTY.cellSize] ?? 0);
  if (cellSize === 0) throw reader.damaged(propertiesAt + PROPERTY.cellSize, 'value', cellSize);
  const track = new Track(events.left / MOUSE_EVENT_SIZE);
  for (let count = flags.left > 0 ? flags.u16() : 0; count > 0; count--) {
    addEarlyFlag(track, 0, (flags.u8() + 0.5) * cellSize, (flags.u8() + 0.5) * cellSize);
  }
  readEvents(events, version, track);
  return {
    layout,
    track,
    cellSize,
    gestures: { questionMarks: settings[PROPERTY.questionMarks] > 0 },
    ...rulesOfNumber('rmv', settings[PROPERTY.mode] ?? 0),
    // The nickname that follows the name can hold a tournament token, so it is never read.
    player: player.left > 0 && player.u16() > 0 ? decodeName(player.take(player.u8()), options) : undefined,
    program: decodeName(program.take(program.left))?.replace(/\.? *(Copyright|\(C\)).*/i, ''),
    startedAt,
  };
}

function readSections(reader: ByteReader, version: number): Sections {
  // The stored file size is stepped over with the rest: version 2 gets it wrong.
  reader.skip(version === 1 ? 4 : 6);
  const result = version === 1 ? reader.u16() : 0;
  const [program, player, board, flags, properties] = Array.from({ length: 5 }, () => reader.u16());
  const extensions = version === 1 ? 0 : reader.u16();
  const events = reader.u32();
  const checksum = reader.u16();
  reader.skip(result);
  const head = {
    program: reader.section(program),
    player: reader.section(player),
    board: reader.section(board),
    flags: reader.section(flags),
    properties: reader.section(properties),
  };
  reader.skip(extensions);
  const sections = { ...head, events: reader.section(events) };
  reader.skip(checksum);
  return sections;
}

function readEvents(reader: ByteReader, version: number, track: Track): void {
  const margin = version === 1 ? WINDOW_MARGIN : { x: 0, y: 0 };
  const firstIndex = track.length;
  let timeMs = 0;
  let x = 0;
  let y = 0;
  for (;;) {
    const at = reader.offset;
    const code = reader.u8();
    if (code >= MOUSE.mv && code <= MOUSE.mr) {
      timeMs = checkTime(reader, at, track, reader.u24());
      reader.skip(1);
      x = reader.i16() - margin.x;
      y = reader.i16() - margin.y;
      // Recording starts with the release that starts the clock, so its press has to be supplied.
      if (track.length === firstIndex && code === MOUSE.lr) track.add(MOUSE.lc, timeMs, x, y);
      track.add(code, timeMs, x, y);
    } else if (code === CODE.shortMove && version > 1) {
      timeMs += reader.u8();
      const step = reader.u8();
      x += (step << 24) >> 28;
      y += (step << 28) >> 28;
      track.add(MOUSE.mv, timeMs, x, y);
    } else if (code >= CODE.lost && code <= CODE.endedOtherwise) return;
    else skipEvent(reader, version, code);
  }
}

/** Steps over an event that tells what the screen showed, which the rules work out for themselves. */
function skipEvent(reader: ByteReader, version: number, code: number): void {
  if (code >= CODE.firstCell && code <= CODE.lastCell) reader.skip(2);
  else if (code === CODE.clockChange && version === 1) reader.skip(4);
  else throw reader.damaged(reader.offset - 1, 'event', code);
}
