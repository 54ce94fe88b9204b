// Older programs store the player's name in the code page of the player's computer and do not say which.
import { DemineError } from '../core/errors.ts';
import { cleanName, LONGEST_NAME } from '../core/printable.ts';
import { charactersOf } from './bytes/ascii.ts';
import type { ReadOptions } from './types.ts';

// The patterns below match bytes, one to a character.
const COMMON_HANZI = /[\xb0-\xf7][\xa1-\xfe]/;
/** Accented letters inside a Latin word, as in Conceição, which happen to spell one Chinese character. */
const INSIDE_LATIN_WORD = /[A-Za-z][\x80-\xff]{1,2}[a-z]/;
const TWO_CHARACTERS = /[\x81-\xfe][\x80-\xfe][\x81-\xfe]|[\xb0-\xf7][\xa1-\xfe]$/;
const CYRILLIC_WORDS = /^(?:[^\x80-\xff]|[\xa8\xc0-\xdf]?[\xb8\xe0-\xff]{2,}(?![\x80-\xff])|[\xc0-\xdf]\.)+$/;
const CYRILLIC_RUN = /[\xa8\xb8\xc0-\xff]{3}/;
/** Bytes that are letters in Polish or Czech but symbols further west, then ń before a consonant, and ří. */
const CENTRAL_EUROPEAN =
  /[\x8c\x8d\x8f\x9c\x9d\x9f\xa3\xa5\xaf\xb3\xb9\xbe\xbf][a-z\x80-\xff]|[a-z][\xb3\xb9\xbf]|\xf1[bcdkst]|\xf8[\xe1\xed]/;

export function checkEncoding(encoding?: string): void {
  if (encoding === undefined) return;
  try {
    new TextDecoder(encoding);
  } catch {
    throw new DemineError('unknown-encoding', { encoding });
  }
}

/** A name fit to show, or `undefined` for an empty one. No name is a reason to refuse a file. */
export function decodeName(stored: Uint8Array, { encoding }: ReadOptions = {}): string | undefined {
  const bytes = stored.subarray(0, 4 * LONGEST_NAME);
  const name = decodeStrictly(bytes, 'utf-8') ?? decodeLoosely(bytes, encoding ?? guessEncoding(bytes));
  return cleanName(name);
}

function guessEncoding(bytes: Uint8Array): string {
  const text = charactersOf(bytes);
  const isLatin = INSIDE_LATIN_WORD.test(text) && !TWO_CHARACTERS.test(text);
  const isChinese = !isLatin && COMMON_HANZI.test(text) && decodeStrictly(bytes, 'gb18030') !== undefined;
  // Four bytes can be either, and two Chinese characters are by far the commoner name.
  const isShort = bytes.filter((byte) => byte >= 0x80).length <= 4;
  if (CYRILLIC_RUN.test(text) && CYRILLIC_WORDS.test(text) && !(isChinese && isShort)) return 'windows-1251';
  if (isChinese) return 'gb18030';
  return CENTRAL_EUROPEAN.test(text) ? 'windows-1250' : 'windows-1252';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeLoosely(bytes: Uint8Array, encoding: string): string {
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, which loses Š, ž and their like.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
