// What the binary formats have in common.
import type { Board } from '../../core/board.ts';
import { DemineError, hasCode } from '../../core/errors.ts';
import type { Format } from '../../core/file-errors.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { type Layout, unpackMines, withMines } from '../../core/layout.ts';
import type { ByteReader } from '../bytes/reader.ts';
import { checkStoredBoard } from '../faults.ts';
import { MOUSE, type Track } from '../mouse/recording.ts';

/** Clocks jitter; a longer step back than this is damage. */
const LONGEST_STEP_BACK_MS = 1000;

const LONGEST_SIDE = 255;

/** Reads a width, a height and a two-byte mine count, the sides stored `less` too small. */
export function readBoard(reader: ByteReader, less = 0): Board {
  const byte = reader.offset;
  const board = { width: reader.u8() + less, height: reader.u8() + less, mines: reader.u16() };
  return checkStoredBoard(reader.format, { byte }, board);
}

/** Reads a pair of bytes for each mine, counted from `origin`. */
export function readMineList(reader: ByteReader, board: Board, order: 'xy' | 'yx', origin: number): Layout {
  const { width, height } = board;
  const mineAt = new Uint8Array(width * height);
  for (let count = 0; count < board.mines; count++) {
    const byte = reader.offset;
    const first = reader.u8() - origin;
    const second = reader.u8() - origin;
    const x = order === 'xy' ? first : second;
    const y = order === 'xy' ? second : first;
    const onBoard = x >= 0 && x < width && y >= 0 && y < height;
    if (!onBoard || mineAt[y * width + x]) {
      throw reader.damaged(byte, onBoard ? 'mine-repeated' : 'mine-off-board', `(${y + 1}, ${x + 1})`);
    }
    mineAt[y * width + x] = 1;
  }
  return withMines(board, mineAt);
}

/** Guards the time of the event that starts at `byte`. */
export function checkTime(reader: ByteReader, byte: number, track: Track, timeMs: number): number {
  const back = track.lastTime - timeMs;
  if (back > LONGEST_STEP_BACK_MS) throw reader.damaged(byte, 'time-backwards', back);
  return timeMs;
}

/** A flag that the file says was there before the game began. */
export function addEarlyFlag(track: Track, timeMs: number, x: number, y: number): void {
  track.add(MOUSE.rc, timeMs, x, y);
  track.add(MOUSE.rr, timeMs, x, y);
}

/** Guards the formats that store a side in one byte. */
export function checkSidesFit(format: Format, { width, height }: Size): void {
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new DemineError('cannot-hold', { format, what: 'side', most: LONGEST_SIDE });
  }
}

/** `undefined` if the bitmap leaves no safe cell. */
export function layoutOfBitmap(size: Size, bitmap: Uint8Array, start?: Cell): Layout | undefined {
  try {
    return unpackMines(size, bitmap, start);
  } catch (error) {
    if (hasCode(error, 'bad-mines')) return undefined;
    throw error;
  }
}
