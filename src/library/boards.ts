// Boards, cells and layouts as the library shows them.
import * as board from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import type { Cell, Coordinates, Size } from '../core/grid.ts';
import * as grid from '../core/grid.ts';
import { type Layout, makeLayout as makeUnchecked } from '../core/layout.ts';
import { type Metrics, measureLayout as measureUnchecked } from '../core/metrics.ts';
import { aLayout, aList, aSize, aText } from './guards.ts';

/** More than floating point loses of a product such as 36 × (1 / 6), and far less than a mine. */
const ROUNDING = 1e-9;

/** The mines that a density (`'1/6'`, `'20%'`, `'0.2'` or the number 0.2) gives, rounded down. */
export function minesAtDensity(size: Size, density: string | number): number {
  const checked = aSize(size);
  if (typeof density !== 'number') return board.minesAtDensity(checked, aText('density', density));
  grid.checkSize(checked);
  const cells = checked.width * checked.height;
  return Math.min(cells - 1, Math.floor(cells * aDensity(density) + ROUNDING));
}

export function aDensity(density: string | number): number {
  if (typeof density !== 'number') return board.parseDensity(aText('density', density));
  if (density >= 0 && density < 1) return density;
  throw new DemineError('bad-density', { value: String(density) });
}

/** The cell at a row and column, both counted from 1. */
export function cellAt(size: Size, row: number, column: number): Cell {
  return grid.cellAt(aSize(size), row, column);
}

/** The row and column of a cell, both counted from 1. */
export function coordinatesOf(size: Size, cell: Cell): Coordinates {
  return grid.coordinatesOf(sizeHolding(size, cell), cell);
}

/** The up to eight cells that touch a cell, in reading order. */
export function neighboursOf(size: Size, cell: Cell): Cell[] {
  return grid.neighboursOf(sizeHolding(size, cell), cell);
}

/** A layout with mines on the given cells. */
export function makeLayout(size: Size, mineCells: Iterable<Cell>, start?: Cell): Layout {
  return makeUnchecked(aSize(size), aList('mineCells', mineCells), start);
}

/** A layout's 3BV, openings and islands. */
export function measureLayout(layout: Layout): Metrics {
  return measureUnchecked(aLayout(layout));
}

function sizeHolding(size: Size, cell: Cell): Size {
  const checked = aSize(size);
  grid.checkCell(checked, cell);
  return checked;
}
