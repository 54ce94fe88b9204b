import { DemineError, type Place } from '../../core/errors.ts';
import { linesOf } from './decode.ts';

export interface JsonValue {
  readonly value: unknown;
  /** The line on which the value starts. */
  readonly line: number;
}

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}

/** Parses JSON that starts on the given line of its file. */
export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const offset = text.length - text.trimStart().length + faultOffset(text.trim(), error);
    const { line, column } = placeAfter(text.slice(0, offset));
    throw new DemineError('bad-json', { line: firstLine + line - 1, column });
  }
}

/** V8 gives a stray character with no offset, but quotes it with up to ten on each side. */
const STRAY_CHARACTER = /^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s;
const QUOTED_BEFORE = 10;

/** Where `JSON.parse` failed, going by its message. Engines word that as they like; the start is the fallback. */
export function faultOffset(text: string, error: unknown): number {
  const { message } = error as SyntaxError;
  const [, character, isCut, quoted] = STRAY_CHARACTER.exec(message) ?? [];
  if (character)
    return Math.max(0, text.indexOf(quoted) + (isCut ? QUOTED_BEFORE : quoted.indexOf(character)));
  return /end of/i.test(message) ? text.length : Number(/position (\d+)/.exec(message)?.[1] ?? 0);
}

/** The place of the character that follows a text. */
export function placeAfter(text: string): Place {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
  return { line, column: text.length - text.lastIndexOf('\n') };
}

/** The first value of a file that holds one value, on any number of lines, or many, one a line. */
export function firstJsonValue(text: string): JsonValue {
  for (const { text: first, line } of linesOf(text)) {
    if (first.trim() === '') continue;
    return { value: first.trimEnd().endsWith('}') ? parseJson(first, line) : parseJson(text), line };
  }
  throw new DemineError('no-grid', {});
}
