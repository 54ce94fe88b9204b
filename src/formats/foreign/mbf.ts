// MBF (Minesweeper X) and ABF (Arbiter) are one format: width, height, a mine count, then x and y of each mine.

import { hexToBytes } from '@noble/hashes/utils.js';
import { type Layout, mineCellsOf } from '../../core/layout.ts';
import { charactersOf } from '../bytes/ascii.ts';
import { ByteReader } from '../bytes/reader.ts';
import { ByteWriter } from '../bytes/writer.ts';
import { decodeText } from '../text/decode.ts';
import { checkSidesFit, readBoard, readMineList } from './binary.ts';

type Flavour = 'mbf' | 'abf';

/** The largest board, written as hex pairs with spaces and line ends. */
const LONGEST_HEX = 4 * 2 ** 17;

export function looksLikeMbf(bytes: Uint8Array): boolean {
  return bytes[0] > 0 && bytes[1] > 0 && bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}

export function readMbf(bytes: Uint8Array, format: Flavour): Layout {
  const reader = new ByteReader(format, bytes);
  const layout = readMineList(reader, readBoard(reader), 'xy', 0);
  if (reader.left > 0) throw reader.damaged(reader.offset, 'extra-data', reader.left);
  return layout;
}

export function writeMbf(layout: Layout, format: Flavour): Uint8Array {
  checkSidesFit(format, layout);
  const writer = new ByteWriter().u8(layout.width, layout.height).u16(layout.mines);
  for (const cell of mineCellsOf(layout)) writer.u8(cell % layout.width, Math.floor(cell / layout.width));
  return writer.finish();
}

/** The same bytes also circulate as text, in hex pairs. */
export function bytesOfHex(text: Uint8Array): Uint8Array | undefined {
  if (text.length > LONGEST_HEX || !/^[\s\da-f]{8}/i.test(charactersOf(text, 0, 8))) return undefined;
  const digits = decodeText(text, 'own').replace(/\s+/g, '');
  return digits.length % 2 === 0 && /^[\da-f]{8,}$/i.test(digits) ? hexToBytes(digits) : undefined;
}
