import type { DemineError } from '../../core/errors.ts';
import type { FileFault, Format } from '../../core/file-errors.ts';
import { damaged, truncated } from '../faults.ts';

/** A cursor over a binary file. Integers are big-endian, and reading past the end is a named error. */
export class ByteReader {
  readonly format: Format;
  readonly bytes: Uint8Array;
  offset: number;

  constructor(format: Format, bytes: Uint8Array, offset = 0) {
    this.format = format;
    this.bytes = bytes;
    this.offset = offset;
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Steps over `count` bytes and returns where they start. */
  skip(count: number): number {
    if (count > this.left) throw this.truncated();
    this.offset += count;
    return this.offset - count;
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    const at = this.skip(2);
    return (this.bytes[at] << 8) | this.bytes[at + 1];
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return (this.u8() << 16) | this.u16();
  }

  u32(): number {
    return this.u16() * 2 ** 16 + this.u16();
  }

  /** Exact up to 2⁵³, which as microseconds reaches the year 2255. */
  u64(): number {
    return this.u32() * 2 ** 32 + this.u32();
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.skip(count), this.offset);
  }

  /** The bytes up to a closing zero, which is stepped over. */
  cstr(): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    if (end < 0) throw this.truncated();
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }

  /** A reader that is confined to the next `count` bytes, and still counts places from the file's start. */
  section(count: number): ByteReader {
    const start = this.skip(count);
    return new ByteReader(this.format, this.bytes.subarray(0, this.offset), start);
  }

  truncated(): DemineError {
    return truncated(this.format, { byte: this.bytes.length });
  }

  damaged(byte: number, fault: FileFault, value: string | number): DemineError {
    return damaged(this.format, { byte }, fault, value);
  }
}
