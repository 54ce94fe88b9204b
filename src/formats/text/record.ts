import * as v from 'valibot';
import { DemineError } from '../../core/errors.ts';
import { type Coordinates, coordinatesOf } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Position } from '../../core/position.ts';
import { wholeSchema } from '../schemas.ts';
import { checkRows, type Grid, type GridKind } from './grid.ts';
import { layoutFromGrid, layoutRows, positionFromGrid, positionRows } from './rows.ts';

/** A layout or a position as JSON. */
export interface BoardRecord {
  width: number;
  height: number;
  mines: number;
  rows: string[];
  start?: Coordinates;
}

const recordSchema = v.object({
  width: v.nullish(wholeSchema),
  height: v.nullish(wholeSchema),
  mines: v.nullish(wholeSchema),
  rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[^\s,;]+$/))), v.minLength(1)),
  start: v.nullish(v.strictTuple([wholeSchema, wholeSchema])),
});

/** The JSON record of a layout or a position. */
export function toRecord(source: Layout | Position): BoardRecord {
  const { width, height, mines } = source;
  if ('cells' in source) return { width, height, mines, rows: positionRows(source) };
  const record = { width, height, mines, rows: layoutRows(source) };
  return source.start === undefined ? record : { ...record, start: coordinatesOf(source, source.start) };
}

export function layoutFromRecord(value: unknown, line = 1): Layout {
  return layoutFromGrid(gridFromRecord(value, 'layout', line));
}

/** `mines`, if given, stands in for the record's own total. */
export function positionFromRecord(value: unknown, line = 1, mines?: number): Position {
  return positionFromGrid(gridFromRecord(value, 'position', line), mines);
}

function gridFromRecord(value: unknown, kind: GridKind, line: number): Grid {
  const parsed = v.safeParse(recordSchema, value, { abortEarly: true });
  if (!parsed.success) {
    throw new DemineError('bad-field', { line, field: String(parsed.issues[0].path?.[0].key ?? 'rows') });
  }
  const { rows, mines, start } = parsed.output;
  checkRows(rows, kind, line);
  const size = { width: rows[0].length, height: rows.length };
  for (const field of ['width', 'height'] as const) {
    const stated = parsed.output[field] ?? size[field];
    if (stated !== size[field])
      throw new DemineError('field-disagrees', { line, field, stated, found: size[field] });
  }
  return {
    rows,
    mines: typeof mines === 'number' ? { line, column: 1, count: mines } : undefined,
    start: start ? { line, column: 1, cell: start } : undefined,
  };
}
