import type { FilePlace } from '../../core/file-errors.ts';
import { charactersOf, isDigit, ZERO } from './ascii.ts';

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const MINUS = 0x2d;
const POINT = 0x2e;
const COMMA = 0x2c;

/**
 * Walks the lines of a text as bytes, skipping blank ones. A replay has tens of thousands of lines, and
 * making a string of each would take most of the time.
 */
export class LineScanner {
  readonly bytes: Uint8Array;
  /** How far the current line has been read. */
  offset = 0;
  #hasBegun = false;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Moves to the next line that is not blank, and says whether there was one. */
  nextLine(): boolean {
    const { bytes } = this;
    let at = this.#hasBegun ? this.#lineEnd() : 0;
    this.#hasBegun = true;
    while (at < bytes.length && bytes[at] <= SPACE) at++;
    if (at === bytes.length) return false;
    this.offset = at;
    return true;
  }

  /** Where the current line ends, before any trailing space. Found only when asked for, to save a pass. */
  get end(): number {
    let at = this.#lineEnd();
    while (at > this.offset && this.bytes[at - 1] <= SPACE) at--;
    return at;
  }

  get isLastLine(): boolean {
    return this.end === this.bytes.length;
  }

  /** The current line's number. It is counted only when asked for, which is on a fault. */
  get place(): FilePlace {
    return this.placeOf(this.offset);
  }

  placeOf(offset: number): FilePlace {
    const lineEnd = this.bytes.includes(LF) ? LF : CR;
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.bytes[at] === lineEnd) line++;
    return { line };
  }

  /** The rest of the line, or its first `most` bytes. */
  rest(most: number): string {
    return charactersOf(this.bytes, this.offset, Math.min(this.end, this.offset + most));
  }

  /** Moves past the next such byte on this line, if there is one. */
  skipPast(byte: number): boolean {
    const { bytes } = this;
    for (let at = this.offset; at < bytes.length && !isLineEnd(bytes[at]); at++) {
      if (bytes[at] !== byte) continue;
      this.offset = at + 1;
      return true;
    }
    return false;
  }

  /** Moves past the next word, and returns where it starts. */
  skipWord(): number {
    this.#skipSpaces();
    const start = this.offset;
    while (this.bytes[this.offset] > SPACE) this.offset++;
    return start;
  }

  /** Reads a number that may be negative, exactly, in units of 10 to the minus `places`. `NaN` if there is none. */
  decimal(places: number): number {
    const { bytes } = this;
    this.#skipSpaces();
    const negative = bytes[this.offset] === MINUS;
    let at = negative ? this.offset + 1 : this.offset;
    if (!isDigit(bytes[at])) return Number.NaN;
    let value = 0;
    while (isDigit(bytes[at])) value = value * 10 + bytes[at++] - ZERO;
    const hasFraction = bytes[at] === POINT || (bytes[at] === COMMA && places > 0);
    if (hasFraction) at++;
    for (let place = 0; place < places; place++)
      value = value * 10 + (isDigit(bytes[at]) ? bytes[at++] - ZERO : 0);
    while (isDigit(bytes[at])) at++;
    this.offset = at;
    return negative ? 0 - value : value;
  }

  #skipSpaces(): void {
    while (this.bytes[this.offset] === SPACE || this.bytes[this.offset] === TAB) this.offset++;
  }

  #lineEnd(): number {
    const { bytes } = this;
    let at = this.offset;
    while (at < bytes.length && !isLineEnd(bytes[at])) at++;
    return at;
  }
}

function isLineEnd(byte: number): boolean {
  return byte <= CR && (byte === LF || byte === CR);
}
