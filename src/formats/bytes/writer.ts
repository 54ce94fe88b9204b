const encoder = new TextEncoder();

/** Builds a file. Integers are big-endian. */
export class ByteWriter {
  #bytes = new Uint8Array(1024);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  u8(...values: number[]): this {
    return this.put(values);
  }

  /** A negative value is written in two's complement. */
  u16(value: number): this {
    return this.u8(value >> 8, value);
  }

  u32(value: number): this {
    return this.u16(value >>> 16).u16(value);
  }

  u64(value: number): this {
    return this.u32(Math.floor(value / 2 ** 32)).u32(value % 2 ** 32);
  }

  text(text: string): this {
    return this.put(encoder.encode(text));
  }

  /** UTF-8 text and a closing zero. */
  cstr(text: string): this {
    return this.text(text).u8(0);
  }

  put(bytes: ArrayLike<number>): this {
    const end = this.#length + bytes.length;
    if (end > this.#bytes.length) {
      const grown = new Uint8Array(2 * end);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = end;
    return this;
  }

  finish(): Uint8Array {
    return this.#bytes.slice(0, this.#length);
  }
}
