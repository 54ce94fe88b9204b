// Layouts and positions from rows of symbols, which the text forms and the JSON record share.
import { checkBoard } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { cellAt, isOnBoard, type Size } from '../../core/grid.ts';
import { type Layout, layoutFromMap } from '../../core/layout.ts';
import { isWhole, type PartialPosition } from '../../core/partial.ts';
import type { Position } from '../../core/position.ts';
import type { Grid } from './grid.ts';
import type { ReadingNote } from './notes.ts';
import { LAYOUT_SYMBOLS, POSITION_SYMBOLS } from './symbols.ts';

export interface TotalOptions {
  /** The mine total of a position, or `null` for unknown. It overrides the text's own. */
  readonly mines?: number | null;
  /** A position with no total that fits it is read all the same, with the note `no-total`. */
  readonly allowNoTotal?: boolean;
}

export interface PositionReading {
  readonly position: PartialPosition;
  readonly notes: readonly ReadingNote[];
}

export function layoutFromGrid({ rows, mines, start }: Grid): Layout {
  const layout = layoutFromMap(sizeOf(rows), valuesOf(rows, LAYOUT_SYMBOLS));
  if (mines && mines.count !== null && mines.count !== layout.mines) {
    const { line, column, count } = mines;
    throw new DemineError('count-disagrees', { line, column, stated: count, found: layout.mines });
  }
  if (!start) return layout;
  if (!isOnBoard(layout, ...start.cell)) throw new DemineError('bad-start', { ...start, fault: 'off-board' });
  const cell = cellAt(layout, ...start.cell);
  if (layout.mineAt[cell]) throw new DemineError('bad-start', { ...start, fault: 'mine' });
  return { ...layout, start: cell };
}

/** The position with its notes. Without `allowNoTotal`, only a text that says so may lack a total. */
export function positionFromGrid(grid: Grid, options: TotalOptions = {}): PositionReading {
  const { rows, continues, notes } = grid;
  if (grid.kind === 'layout') {
    throw new DemineError('wrong-kind', { format: 'text', kind: 'layout', wanted: 'position' });
  }
  const seen = { ...sizeOf(rows), cells: valuesOf(rows, POSITION_SYMBOLS) };
  if (continues) return { position: { ...seen, mines: null, continues }, notes };
  const mines = options.mines === undefined ? grid.mines?.count : options.mines;
  if (mines === null) return { position: { ...seen, mines }, notes };
  if (options.allowNoTotal && (mines === undefined || mines >= seen.cells.length)) {
    return { position: { ...seen, mines: null }, notes: [...notes, { code: 'no-total', stated: mines }] };
  }
  if (mines === undefined) throw new DemineError('no-mine-total', {});
  return { position: { ...checkBoard({ ...seen, mines }), cells: seen.cells }, notes };
}

/** For what cannot do without the whole board and its total. */
export function wholePosition(position: PartialPosition): Position {
  if (isWhole(position)) return position;
  throw position.continues?.length
    ? new DemineError('partial-grid', { line: 1, column: 1 })
    : new DemineError('no-mine-total', {});
}

function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0].length, height: rows.length };
}

function valuesOf(rows: readonly string[], symbols: string): Uint8Array {
  const values = new Uint8Array(rows.length * rows[0].length);
  const valueOfCode = new Uint8Array(128);
  for (let value = 0; value < symbols.length; value++) valueOfCode[symbols.charCodeAt(value)] = value;
  let cell = 0;
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) values[cell++] = valueOfCode[row.charCodeAt(column)];
  }
  return values;
}
