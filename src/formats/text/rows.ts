// Layouts and positions to and from rows of symbols, which the text forms and the JSON record share.
import { checkBoard } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { cellAt, isOnBoard, type Size } from '../../core/grid.ts';
import { type Layout, layoutFromMap } from '../../core/layout.ts';
import type { Position } from '../../core/position.ts';
import type { Grid } from './grid.ts';

// Each symbol stands at the index of the value that it shows.
const LAYOUT_SYMBOLS = '.*';
const POSITION_SYMBOLS = '012345678.F?';

export function layoutRows(layout: Layout): string[] {
  return rowsOf(layout, layout.mineAt, LAYOUT_SYMBOLS);
}

/** A question mark is written as a hidden cell. */
export function positionRows(position: Position): string[] {
  return rowsOf(position, position.cells, POSITION_SYMBOLS.replace('?', '.'));
}

export function layoutFromGrid({ rows, mines, start }: Grid): Layout {
  const layout = layoutFromMap(sizeOf(rows), valuesOf(rows, LAYOUT_SYMBOLS));
  if (mines && mines.count !== layout.mines) {
    const { line, column, count } = mines;
    throw new DemineError('count-disagrees', { line, column, stated: count, found: layout.mines });
  }
  if (!start) return layout;
  if (!isOnBoard(layout, ...start.cell)) throw new DemineError('bad-start', { ...start, fault: 'off-board' });
  const cell = cellAt(layout, ...start.cell);
  if (layout.mineAt[cell]) throw new DemineError('bad-start', { ...start, fault: 'mine' });
  return { ...layout, start: cell };
}

export function positionFromGrid({ rows, mines: stated }: Grid, mines = stated?.count): Position {
  if (mines === undefined) throw new DemineError('no-mine-total', {});
  return { ...checkBoard({ ...sizeOf(rows), mines }), cells: valuesOf(rows, POSITION_SYMBOLS) };
}

function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0].length, height: rows.length };
}

function valuesOf(rows: readonly string[], symbols: string): Uint8Array {
  const values = new Uint8Array(rows.length * rows[0].length);
  let cell = 0;
  for (const row of rows) {
    for (const symbol of row.toUpperCase()) values[cell++] = symbols.indexOf(symbol);
  }
  return values;
}

function rowsOf({ width, height }: Size, values: Uint8Array, symbols: string): string[] {
  const text = new TextDecoder().decode(values.map((value) => symbols.charCodeAt(value)));
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}
