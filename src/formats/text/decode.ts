import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { DemineError } from '../../core/errors.ts';
import { MAX_FILE_BYTES, MOST_MIB } from '../file-size.ts';

export function tooLarge(): DemineError {
  return new DemineError('too-large', { mostMiB: MOST_MIB });
}

export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw tooLarge();
}

/** Demine's `own` files are UTF-8. A board that someone `typed` may be in the code page of a Chinese Windows. */
export type TextOrigin = 'own' | 'typed';

/** The one place that decides how bytes become text. */
export function decoderFor(start: Uint8Array, origin: TextOrigin): InstanceType<typeof TextDecoder> {
  return new TextDecoder(markedEncoding(start) ?? (origin === 'own' || isUtf8(start) ? 'utf-8' : 'gb18030'));
}

export function decodeText(bytes: Uint8Array, origin: TextOrigin): string {
  return decoderFor(bytes, origin).decode(bytes);
}

/** The encoding that a byte order mark gives, or that UTF-16 without one shows by the zeros in two plain characters. */
export function markedEncoding(start: Uint8Array): string | undefined {
  const zeros = Array.from(start.subarray(0, 4), (byte) => (byte === 0 ? '0' : 'x')).join('');
  return getBOMEncoding(start) ?? { x0x0: 'utf-16le', '0x0x': 'utf-16be' }[zeros];
}

function isUtf8(start: Uint8Array): boolean {
  // Streaming is five times slower, and only the last character can be cut short.
  const whole = start.findLastIndex((byte) => byte < 0x80) + 1;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    decoder.decode(start.subarray(0, whole));
    decoder.decode(start.subarray(whole), { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** The lines that come along when a board is copied out of a chat or a forum. */
export const CODE_FENCE = /^[ \t]*```\w*[ \t]*$/m;

/** Folds what input methods and word processors type (`３，５`, `。`, `…`) to ASCII, and drops invisible marks. */
export function foldTyping(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('。', '.')
    .replaceAll('、', ',');
}

export function wholeNumberIn(text: string): number | undefined {
  const digits = foldTyping(text).trim();
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

/** The lines that hold anything, one at a time, so that a file of line ends alone costs no memory. */
export function* linesOf(text: string): Generator<Line> {
  let line = 1;
  let from = 0;
  for (const { 0: content, index } of text.matchAll(/[^\r\n]+/g)) {
    line += lineEndsIn(text, from, index);
    from = index + content.length;
    yield { text: content, line };
  }
}

/** Counts them in a stretch that holds nothing else. */
function lineEndsIn(text: string, from: number, to: number): number {
  let count = to - from;
  for (let at = from + 1; at < to; at++) if (text[at] === '\n' && text[at - 1] === '\r') count--;
  return count;
}
