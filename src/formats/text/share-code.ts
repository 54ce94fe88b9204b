// A share code is `D`, the version, the fields as bits in URL-safe base 64, and a checksum of all that.
// The mines are stored as the gaps between them in Rice code, which is close to the shortest possible
// at ordinary densities, tiny for sparse boards, and never longer than a bit a cell for dense ones.
import { sha256 } from '@noble/hashes/sha2.js';
import { DemineError } from '../../core/errors.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { type Layout, layoutFromMap, mineCellsOf } from '../../core/layout.ts';

const PREFIX = 'D1';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS_PER_CHARACTER = 6;
const SIDE_BITS = 10;
const CHECKSUM_LENGTH = 5;
/** Several times the longest code. Patterns run out of stack or memory on a text of many megabytes. */
const LONGEST_TEXT = 2 ** 20;
const LABEL = /^[\p{L} ]{1,20}[:：]/u;
/** A link takes the end of its sentence along, and a browser escapes a Chinese one. */
const PUNCTUATED = /^(D\d[\w-]+)(?:%[\dA-F]{2}|(?![-_])[\p{P}>`]){1,30}$/u;
const SHAPE = /^D\d[\w-]{9,}$/;

/** A short URL-safe text that holds a layout's size, mines and start cell. */
export function formatShareCode(layout: Layout): string {
  const bits = new BitWriter();
  const cells = layout.width * layout.height;
  bits.write(layout.width - 1, SIDE_BITS);
  bits.write(layout.height - 1, SIDE_BITS);
  bits.write(layout.mines, bitLength(cells));
  bits.write((layout.start ?? -1) + 1, bitLength(cells));
  const lowBits = riceParameter(cells, layout.mines);
  let next = 0;
  for (const mine of mineCellsOf(layout)) {
    const gap = mine - next;
    for (let high = gap >> lowBits; high > 0; high--) bits.write(0, 1);
    bits.write(1, 1);
    bits.write(gap, lowBits);
    next = mine + 1;
  }
  const body = PREFIX + bits.finish();
  return body + checksumOf(body);
}

/** Whether text has the look of a share code or of a link that holds one. It may still be damaged. */
export function isShareCode(text: string): boolean {
  return SHAPE.test(codeIn(text));
}

/** Reads a share code, or a link with one after its `#`. */
export function parseShareCode(text: string): Layout {
  const code = codeIn(text);
  if (!SHAPE.test(code)) throw new DemineError('bad-code', { fault: 'shape' });
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (body + checksumOf(body) !== code) throw new DemineError('bad-code', { fault: 'checksum' });
  if (!body.startsWith(PREFIX)) throw new DemineError('bad-code', { fault: 'newer' });
  return readLayout(new BitReader(body.slice(PREFIX.length)));
}

/** Drops a label such as the game prints, punctuation after the code, and white space, as mail wraps long codes. */
function codeIn(text: string): string {
  const start = text.lastIndexOf('#') + 1;
  return text
    .slice(start, start + LONGEST_TEXT)
    .replace(LABEL, '')
    .replace(/\s+/g, '')
    .replace(PUNCTUATED, '$1');
}

function readLayout(bits: BitReader): Layout {
  const size = { width: bits.read(SIDE_BITS) + 1, height: bits.read(SIDE_BITS) + 1 };
  const cells = size.width * size.height;
  const mines = bits.read(bitLength(cells));
  const start = bits.read(bitLength(cells)) - 1;
  if (Math.max(size.width, size.height) > MAX_SIDE || mines >= cells || start >= cells) throw misshapen();
  const mineAt = new Uint8Array(cells);
  const lowBits = riceParameter(cells, mines);
  for (let left = mines, next = 0; left > 0; left--) {
    while (bits.read(1) === 0) next += 1 << lowBits;
    next += bits.read(lowBits);
    if (next >= cells || next === start) throw misshapen();
    mineAt[next++] = 1;
  }
  return layoutFromMap(size, mineAt, start < 0 ? undefined : start);
}

function misshapen(): DemineError {
  return new DemineError('bad-code', { fault: 'shape' });
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}

/** How many low bits of each gap are stored plainly: the whole part of log₂ of the mean gap. */
function riceParameter(cells: number, mines: number): number {
  return Math.max(0, bitLength(Math.floor(cells / (mines + 1))) - 1);
}

function checksumOf(body: string): string {
  const digest = sha256(new TextEncoder().encode(body)).subarray(0, CHECKSUM_LENGTH);
  return Array.from(digest, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

class BitWriter {
  #text = '';
  #pending = 0;
  #count = 0;

  /** Writes the low `width` bits of a value, the highest first. */
  write(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) {
      this.#pending = (this.#pending << 1) | ((value >> bit) & 1);
      if (++this.#count < BITS_PER_CHARACTER) continue;
      this.#text += ALPHABET[this.#pending];
      this.#pending = 0;
      this.#count = 0;
    }
  }

  finish(): string {
    while (this.#count > 0) this.write(0, 1);
    return this.#text;
  }
}

class BitReader {
  readonly #text: string;
  #next = 0;
  #pending = 0;
  #count = 0;

  constructor(text: string) {
    this.#text = text;
  }

  read(width: number): number {
    let value = 0;
    for (let left = width; left > 0; left--) {
      if (this.#count === 0) {
        if (this.#next === this.#text.length) throw misshapen();
        this.#pending = ALPHABET.indexOf(this.#text[this.#next++]);
        this.#count = BITS_PER_CHARACTER;
      }
      value = (value << 1) | ((this.#pending >> --this.#count) & 1);
    }
    return value;
  }
}
