// What the signs of a position mean. Those for a covered cell are also what people type for 0, and the
// rules tell which: a game opens all that touches a 0.
import { DemineError } from '../../core/errors.ts';
import type { Coordinates } from '../../core/grid.ts';
import type { ReadingNote } from './notes.ts';
import { BLANK, COVERED_SIGNS, DASHES, DOTS, distinctSigns, FLAG_SIGNS, isNumber, SQUARES } from './signs.ts';

/** A rectangle of signs. */
export type SignGrid = readonly (readonly string[])[];

/** The signs that may stand for 0 beside another for covered, the likeliest first. */
const ZERO_SIGNS = [DOTS, DASHES, SQUARES];
const OWN_SIGNS = '.?Ff';

/** The table in Demine's own symbols. Any blank in it has been found to be a cell. */
export function readSigns(table: SignGrid): { rows: string[]; notes: ReadingNote[] } {
  const signs = distinctSigns(table);
  const hiding = coveredAmong(signs);
  const zero = signs.has(BLANK) ? (blanksAreZeros(table) ? BLANK : undefined) : zeroSignOf(table, signs);
  const covered = [...signs].filter((sign) => sign !== zero && (sign === BLANK || hiding.includes(sign)));
  const flags = [...signs].filter((sign) => FLAG_SIGNS.has(sign));
  const symbols = new Map([
    ...covered.map((sign) => [sign, sign === '?' && covered.length > 1 ? '?' : '.'] as const),
    ...flags.map((sign) => [sign, 'F'] as const),
    [zero, '0'],
  ]);
  const rows = table.map((row) => row.map((sign) => symbols.get(sign) ?? sign).join(''));
  const notes: ReadingNote[] = [];
  if (zero !== undefined || [...covered, ...flags].some((sign) => !OWN_SIGNS.includes(sign))) {
    notes.push({ code: 'signs', width: table[0].length, height: table.length, covered, zero, flags });
  }
  if (zero === '.' && covered.includes('?')) notes.push({ code: 'maybe-covered', zero, covered: '?' });
  if (zero === undefined && hiding.length > 1) notes.push(...whyNotZero(table, signs));
  return { rows, notes };
}

/** Whether a blank can be 0, going by which signs the grid has. */
export function blanksMayBeZeros(signs: ReadonlySet<string>): boolean {
  const covered = coveredAmong(signs);
  const hasOtherZero = covered.length > 1 && covered.some((sign) => likelihoodOf(sign) >= 0);
  return lacksZeros(signs) && covered.length > 0 && !hasOtherZero;
}

export function blanksAreZeros(table: SignGrid): boolean {
  const signs = distinctSigns(table);
  return signs.has(BLANK) && blanksMayBeZeros(signs) && !firstTouching(table, BLANK, COVERED_SIGNS);
}

/** As in the plain game's ruled grid, where a `?` is a mark on a covered cell. */
export function blanksAreCovered(signs: ReadonlySet<string>): boolean {
  return coveredAmong(signs).every((sign) => sign === '?');
}

function zeroSignOf(table: SignGrid, signs: ReadonlySet<string>): string | undefined {
  const covered = coveredAmong(signs);
  if (covered.length < 2 || !lacksZeros(signs)) return undefined;
  // In Demine's own form both `.` and `?` are covered, so there the flood alone may say otherwise.
  const isOwnForm = covered.every((sign) => OWN_SIGNS.includes(sign));
  const [best, next] = covered
    .filter((sign) => likelihoodOf(sign) >= 0)
    .map((sign) => ({ sign, order: likelihoodOf(sign), unmet: unmetNumbers(table, sign) }))
    .filter(({ sign, unmet }) => !firstTouching(table, sign) || (!isOwnForm && unmet === 0))
    .sort((one, other) => one.order - other.order || one.unmet - other.unmet);
  if (next && best.order === next.order && best.unmet === next.unmet) {
    throw new DemineError('two-readings', { signs: [best.sign, next.sign] });
  }
  return best?.sign;
}

function whyNotZero(table: SignGrid, signs: ReadonlySet<string>): ReadingNote[] {
  const covered = coveredAmong(signs);
  const sign = ZERO_SIGNS.flatMap((group) => covered.filter((other) => group.includes(other))).at(0);
  if (sign === undefined) return [];
  if (lacksZeros(signs)) return [{ code: 'not-zero', sign, cell: firstTouching(table, sign) }];
  const isOwnForm = covered.every((other) => OWN_SIGNS.includes(other));
  return signs.has('0') && !isOwnForm ? [{ code: 'not-zero', sign }] : [];
}

function coveredAmong(signs: ReadonlySet<string>): string[] {
  return [...signs].filter((sign) => COVERED_SIGNS.has(sign));
}

function lacksZeros(signs: ReadonlySet<string>): boolean {
  return !signs.has('0') && [...signs].some(isNumber);
}

/** The place of a sign's group in `ZERO_SIGNS`, or -1. */
function likelihoodOf(sign: string): number {
  return ZERO_SIGNS.findIndex((group) => group.includes(sign));
}

const UNOPENED_SIGNS: ReadonlySet<string> = new Set([...COVERED_SIGNS, ...FLAG_SIGNS]);

/** The first cell with the sign that touches one with another of `others`. */
function firstTouching(table: SignGrid, sign: string, others = UNOPENED_SIGNS): Coordinates | undefined {
  const isOther = (other: string): boolean => other !== sign && others.has(other);
  for (const [row, signs] of table.entries()) {
    const column = signs.findIndex((own, at) => own === sign && countAround(table, row, at, isOther) > 0);
    if (column >= 0) return [row + 1, column + 1];
  }
  return undefined;
}

/** How many numbers would have too few cells left for their mines, if `zero` stood for 0. */
function unmetNumbers(table: SignGrid, zero: string): number {
  const isZero = (sign: string): boolean => sign === zero;
  const mayBeMine = table.map((signs, row) =>
    signs.map((sign, column) => UNOPENED_SIGNS.has(sign) && countAround(table, row, column, isZero) === 0),
  );
  let unmet = 0;
  for (const [row, signs] of table.entries()) {
    for (const [column, sign] of signs.entries()) {
      if (isNumber(sign) && countAround(mayBeMine, row, column, Boolean) < Number(sign)) unmet++;
    }
  }
  return unmet;
}

/** Among a cell and its neighbours. */
function countAround<Value>(
  table: readonly (readonly Value[])[],
  row: number,
  column: number,
  counts: (value: Value) => boolean,
): number {
  let count = 0;
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, table.length - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, table[y].length - 1); x++) {
      if (counts(table[y][x])) count++;
    }
  }
  return count;
}
