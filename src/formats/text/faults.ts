// The faults of a grid's rows, each with its place.
import { DemineError } from '../../core/errors.ts';
import type { Line } from './decode.ts';
import { fieldsIn, isSign, SEPARATORS, signsIn } from './signs.ts';

export type GridKind = 'layout' | 'position';

export function isLayoutSign(sign: string): boolean {
  return sign === '.' || sign === '*';
}

/** Names the first thing in a line that is no cell: a whole field, such as `n/a`, where the cells stand apart. */
export function badCharacter(
  { text, line }: Line,
  kind: GridKind,
  isAllowed = kind === 'layout' ? isLayoutSign : isSign,
): DemineError {
  const stray = signsIn(text).find((sign) => !isAllowed(sign)) ?? text;
  const fields = fieldsIn(text);
  const character = fields.length > 1 ? (fields.find((field) => field.includes(stray)) ?? stray) : stray;
  return new DemineError('bad-character', { line, column: text.indexOf(character) + 1, character, kind });
}

export function raggedRow({ text, line }: Line, found: number, expected: number): DemineError {
  const masked = text.replace(SEPARATORS, (separators) => ' '.repeat(separators.length));
  const firstExtra = [...masked.matchAll(/\S/gu)][expected]?.index ?? text.trimEnd().length;
  return new DemineError('ragged-row', { line, column: firstExtra + 1, found, expected });
}
