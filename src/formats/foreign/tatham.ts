// Game IDs of Mines, from Simon Tatham's Portable Puzzle Collection: `9x9:4,4,mb071b49fbd1cb6a0d5868`.

import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { DemineError } from '../../core/errors.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { type Layout, packMines } from '../../core/layout.ts';
import { charactersOf } from '../bytes/ascii.ts';
import { checkStoredBoard, damaged, truncated } from '../faults.ts';
import { decodeText } from '../text/decode.ts';
import { layoutOfBitmap } from './binary.ts';

/** The parameters, perhaps at the end of a link to the game's web page. */
const PARAMETERS = /^\s*(?:https?:\S{1,200}?mines\.html#)?(\d{1,9})(?:x(\d{1,9}))?(?:n\d+)?a?([:#])/;
const SAVED_GAME = /^SAVEFILE:\d+:Simon Tatham/;
const DESCRIPTION = /^(?:(\d+),(\d+),)?([mu]?)(\S*)/;
const LONGEST_FILE = 2 ** 20;
const AT = { line: 1 };

export function looksLikeTatham(bytes: Uint8Array): boolean {
  const head = charactersOf(bytes, 0, 512);
  // A title above one of our own grids can open the same way, so the description has to start properly too.
  const description = /^(?:#\S|:(?:\d+,\d+,|[mu][\da-f]|r\d+,|[\da-f]+\s*$))/i;
  const parameters = PARAMETERS.exec(head);
  if (parameters) return description.test(head.slice(parameters[0].length - 1));
  return SAVED_GAME.test(head) && /^GAME *:\d+:Mines/m.test(head);
}

export function readTatham(bytes: Uint8Array): Layout {
  const id = idIn(decodeText(bytes.subarray(0, LONGEST_FILE), 'own'));
  const parameters = PARAMETERS.exec(id);
  if (!parameters) throw damaged('tatham', AT, 'syntax', id.slice(0, 20));
  const [prefix, width, height = width, separator] = parameters;
  const description = id.slice(prefix.length).trimStart();
  if (separator === '#' || description.startsWith('r')) throw new DemineError('seed-only', {});
  const size = checkStoredBoard('tatham', AT, { width: Number(width), height: Number(height), mines: 0 });
  const [, x, y, masking, digits] = DESCRIPTION.exec(description) ?? [];
  const bitmap = bitmapOf(size, digits);
  if (masking === 'm') unmask(bitmap, size);
  const layout = layoutOfBitmap(size, bitmap);
  const cells = size.width * size.height;
  if (!layout) throw damaged('tatham', AT, 'board', `${width}×${height}/${cells}`);
  return x === undefined ? layout : { ...layout, start: startOf(layout, Number(x), Number(y)) };
}

/** Masked, so that a glance at the ID gives nothing away. */
export function writeTatham(layout: Layout): string {
  const { width, height, start } = layout;
  const bitmap = packMines(layout);
  const [first, second] = halvesOf(bitmap);
  applyStream(first, second);
  applyStream(second, first);
  clearSpareBits(bitmap, layout);
  const opening = start === undefined ? '' : `${start % width},${Math.floor(start / width)},`;
  return `${width}x${height}:${opening}m${bytesToHex(bitmap).slice(0, digitsFor(layout))}\n`;
}

/** A saved game holds the two halves of the ID on lines of their own. */
function idIn(text: string): string {
  if (!SAVED_GAME.test(text)) return text;
  const field = (key: string): string => {
    const value = new RegExp(`^${key} *:\\d+:(.*)`, 'm').exec(text)?.[1];
    if (value === undefined) throw damaged('tatham', AT, 'missing', key);
    return value;
  };
  return `${field('CPARAMS')}:${field('DESC')}`;
}

function digitsFor({ width, height }: Size): number {
  return Math.ceil((width * height) / 4);
}

function bitmapOf(size: Size, digits: string): Uint8Array {
  const stray = /[^\da-f]/iu.exec(digits);
  if (stray) throw damaged('tatham', AT, 'character', stray[0]);
  const extra = digits.length - digitsFor(size);
  if (extra < 0) throw truncated('tatham', AT);
  if (extra > 0) throw damaged('tatham', AT, 'extra-data', extra);
  return hexToBytes(digits.length % 2 === 0 ? digits : `${digits}0`);
}

function startOf(layout: Layout, x: number, y: number): Cell {
  const cell = y * layout.width + x;
  if (x < layout.width && y < layout.height && !layout.mineAt[cell]) return cell;
  throw damaged('tatham', AT, 'start', `(${y + 1}, ${x + 1})`);
}

function unmask(bitmap: Uint8Array, size: Size): void {
  const [first, second] = halvesOf(bitmap);
  applyStream(second, first);
  clearSpareBits(bitmap, size);
  applyStream(first, second);
}

function halvesOf(bitmap: Uint8Array): Uint8Array[] {
  const middle = bitmap.length >> 1;
  return [bitmap.subarray(0, middle), bitmap.subarray(middle)];
}

function clearSpareBits(bitmap: Uint8Array, { width, height }: Size): void {
  bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - width * height);
}

/** XORs `target` with the SHA-1 of `key` followed by 0, then by 1, and so on. */
function applyStream(target: Uint8Array, key: Uint8Array): void {
  const keyed = sha1.create().update(key);
  for (let block = 0, at = 0; at < target.length; block++) {
    const digest = keyed
      .clone()
      .update(utf8ToBytes(String(block)))
      .digest();
    for (let index = 0; index < digest.length && at < target.length; index++) target[at++] ^= digest[index];
  }
}
