import { DemineError } from '../../core/errors.ts';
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
    // Engines word this differently, and some give no offset; then the start is the best there is.
    const { message } = error as SyntaxError;
    const offset = /end of/i.test(message)
      ? text.trim().length
      : Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    const before = text.slice(0, text.length - text.trimStart().length + offset);
    let line = firstLine;
    for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line++;
    throw new DemineError('bad-json', { line, column: before.length - before.lastIndexOf('\n') });
  }
}

/** The first value of a file that holds one value, on any number of lines, or many, one a line. */
export function firstJsonValue(text: string): JsonValue {
  for (const { text: first, line } of linesOf(text)) {
    if (first.trim() === '') continue;
    return { value: first.trimEnd().endsWith('}') ? parseJson(first, line) : parseJson(text), line };
  }
  throw new DemineError('no-grid', {});
}
