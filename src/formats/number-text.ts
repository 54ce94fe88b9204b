// Whole numbers as text, in the base 64 VLQs of source maps: one character below 16 either way, two below 512.
// Paths and timings have millions of them, and the libraries that build strings and lists for each were the larger
// part of an import.

const DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code));
/** Each digit has five bits of the number, the lowest first, and this bit if more follow. */
const MORE = 32;
/** Enough for any safe integer. */
const MOST_DIGITS = 11;

export class NumberWriter {
  #codes = new Uint8Array(1024);
  #length = 0;

  add(value: number): void {
    if (this.#length + MOST_DIGITS > this.#codes.length) this.#grow();
    const codes = this.#codes;
    const size = Math.abs(value);
    // The first digit gives its lowest bit to the sign.
    let digit = ((size & 15) << 1) | (value < 0 ? 1 : 0);
    for (let rest = Math.floor(size / 16); rest > 0; rest = Math.floor(rest / MORE)) {
      codes[this.#length++] = DIGITS[digit | MORE];
      digit = rest & (MORE - 1);
    }
    codes[this.#length++] = DIGITS[digit];
  }

  get text(): string {
    return new TextDecoder().decode(this.#codes.subarray(0, this.#length));
  }

  #grow(): void {
    const codes = new Uint8Array(4 * this.#length);
    codes.set(this.#codes);
    this.#codes = codes;
  }
}

export class NumberReader {
  /** A number was asked for where the text had none. */
  hasFailed = false;
  readonly #text: string;
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The characters still unread. */
  get left(): number {
    return this.#text.length - this.#offset;
  }

  /** Means nothing once the reader has failed. */
  next(): number {
    const first = this.#digit();
    let size = (first & (MORE - 1)) >> 1;
    for (let digit = first, shift = 4; digit >= MORE; shift += 5) {
      digit = this.#digit();
      // Shifting keeps the usual small numbers out of floating point.
      size += shift < 25 ? (digit & (MORE - 1)) << shift : (digit & (MORE - 1)) * 2 ** shift;
    }
    return first & 1 ? 0 - size : size;
  }

  #digit(): number {
    const digit = this.left > 0 ? VALUES[this.#text.charCodeAt(this.#offset++)] : -1;
    if (digit >= 0) return digit;
    this.hasFailed = true;
    return 0;
  }
}
