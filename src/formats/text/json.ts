import { visit } from 'jsonc-parser';
import { DemineError, type Place } from '../../core/errors.ts';
import { CODE_FENCE, linesOf } from './decode.ts';

export interface JsonValue {
  readonly value: unknown;
  /** The line on which the value starts. */
  readonly line: number;
}

/** Comments and code fences, which may stand around JSON as they do around a grid. */
const ASIDES = new RegExp(`^[ \\t]*# .*|${CODE_FENCE.source}`, 'gm');

/** The lines keep their numbers. */
export function withoutAsides(text: string): string {
  return text.replace(ASIDES, '');
}

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}

/** Records in a list, as many tools save them. */
export function isJsonList(text: string): boolean {
  return /^\s*\[\s*\{/.test(text);
}

/** Parses JSON that starts on the given line of its file. */
export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const { line, column } = faultPlace(text);
    throw new DemineError('bad-json', { line: firstLine + line - 1, column });
  }
}

export function faultPlace(text: string): Place {
  return placeAfter(text.slice(0, text.length - text.trimStart().length + faultOffset(text.trim())));
}

/** Where a text that `JSON.parse` refused first goes wrong. */
export function faultOffset(text: string): number {
  let first: number | undefined;
  try {
    visit(text, { onError: (_, offset) => (first ??= offset) }, { disallowComments: true });
  } catch (error) {
    // Nested too deep to follow, so the fault is laid at the start.
    if (!(error instanceof RangeError)) throw error;
  }
  return first ?? 0;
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
