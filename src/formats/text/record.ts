import * as v from 'valibot';
import { DemineError } from '../../core/errors.ts';
import { type Coordinates, checkSize, coordinatesOf } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import { type PartialPosition, SIDES, type Side } from '../../core/partial.ts';
import type { Position } from '../../core/position.ts';
import { wholeSchema } from '../demine-replay.ts';
import { badCharacter, type GridKind, isLayoutSign, raggedRow } from './faults.ts';
import { type Grid, kindOf } from './grid.ts';
import type { Headers } from './headers.ts';
import { distinctSigns } from './signs.ts';
import { layoutRows, positionRows } from './symbols.ts';

/** A layout or a position as JSON. */
export interface BoardRecord {
  width: number;
  height: number;
  mines: number;
  rows: string[];
  start?: Coordinates;
}

/** A partial position as JSON. */
export interface PartialRecord extends Omit<BoardRecord, 'mines' | 'start'> {
  mines: number | null;
  continues?: Side[];
}

const recordSchema = v.object({
  width: v.nullish(wholeSchema),
  height: v.nullish(wholeSchema),
  mines: v.nullish(wholeSchema),
  rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[^\s,;"|]+$/))), v.minLength(1)),
  start: v.nullish(v.strictTuple([wholeSchema, wholeSchema])),
  continues: v.nullish(v.array(v.picklist(SIDES))),
});

/** The JSON record of a layout or a position. */
export function toRecord(source: Layout | Position): BoardRecord;
export function toRecord(source: Layout | PartialPosition): BoardRecord | PartialRecord;
export function toRecord(source: Layout | PartialPosition): BoardRecord | PartialRecord {
  const { width, height } = source;
  if ('cells' in source) {
    const record = { width, height, mines: source.mines, rows: positionRows(source) };
    return source.continues?.length ? { ...record, continues: [...source.continues] } : record;
  }
  const record = { width, height, mines: source.mines, rows: layoutRows(source) };
  return source.start === undefined ? record : { ...record, start: coordinatesOf(source, source.start) };
}

/** Programs write records, so their rows have Demine's own signs alone, and `*` for a mine that is shown. */
export function gridFromRecord(value: unknown, line: number, wanted?: GridKind): Grid {
  const parsed = v.safeParse(recordSchema, value, { abortEarly: true });
  if (!parsed.success) {
    throw new DemineError('bad-field', { line, field: String(parsed.issues[0].path?.[0].key ?? 'rows') });
  }
  const { rows, mines, start, continues } = parsed.output;
  const size = { width: rows[0].length, height: rows.length };
  checkSize(size);
  const headers: Headers = {
    mines: mines === undefined ? undefined : { line, column: 1, count: mines },
    start: start ? { line, column: 1, cell: start } : undefined,
    continues: continues?.length ? SIDES.filter((side) => continues.includes(side)) : undefined,
  };
  const signs = distinctSigns(rows);
  const kind = kindOf(signs, headers, wanted);
  const isAllowed = kind === 'layout' ? isLayoutSign : (sign: string): boolean => /[.0-8Ff?*]/.test(sign);
  const hasStray = ![...signs].every(isAllowed);
  for (const text of rows) {
    if (hasStray && ![...text].every(isAllowed)) throw badCharacter({ text, line }, kind, isAllowed);
    if (text.length !== size.width) throw raggedRow({ text, line }, text.length, size.width);
  }
  for (const field of ['width', 'height'] as const) {
    const stated = parsed.output[field] ?? size[field];
    if (stated !== size[field])
      throw new DemineError('field-disagrees', { line, field, stated, found: size[field] });
  }
  const symbols = kind === 'layout' ? rows : rows.map((row) => row.replace(/[f*]/g, 'F'));
  return { ...headers, kind, line, rows: symbols, notes: [] };
}
