import { DemineError } from '../../core/errors.ts';

const MOST_MIB = 32;

/** The most that a file, or one line of a stream, may hold. */
export const MAX_FILE_BYTES = MOST_MIB * 1024 * 1024;

export function tooLarge(): DemineError {
  return new DemineError('too-large', { mostMiB: MOST_MIB });
}

export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw tooLarge();
}

/** `utf-16le` or `utf-16be` if the bytes start as such text does, with or without a byte order mark. */
export function utf16EncodingOf([first, second, third, fourth]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && second === 0 && third && fourth === 0) return 'utf-16le';
  if (first === 0 && second && third === 0 && fourth) return 'utf-16be';
  return undefined;
}

/** The lines that come along when a board is copied out of a chat or a forum. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

/** Text as editors save it: UTF-8, UTF-16, or the code page of a Chinese Windows. Code fences are blanked. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  return decodeAnyEncoding(bytes).replace(CODE_FENCE, '');
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16EncodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // An unbreakable space, from a spreadsheet in a Western code page, would eat the next byte as GB18030.
    const isWestern = bytes.some(
      (byte, at) => byte === 0xa0 && (bytes[at - 1] ?? 0) < 0x80 && bytes[at + 1] < 0x80,
    );
    return new TextDecoder(isWestern ? 'windows-1252' : 'gb18030').decode(bytes);
  }
}

/** Folds what input methods and word processors type (`３，５`, `。`, `…`) to ASCII, and drops invisible marks. */
export function foldTyping(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('。', '.')
    .replaceAll('、', ',');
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
  for (let at = 0; at <= text.length; at++) {
    const character = text[at];
    if (character !== '\n' && character !== '\r' && at < text.length) continue;
    if (at > from) yield { text: text.slice(from, at), line };
    from = at + 1;
    if (character !== '\r' || text[from] !== '\n') line++;
  }
}
