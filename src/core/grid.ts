import { DemineError } from './errors.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An index into a board's arrays, row by row from 0. */
export type Cell = number;

/** A cell as people name it: row, then column, both from 1. */
export type Coordinates = readonly [row: number, column: number];

/** A grid whose first cell need not be (1, 1), because a strip of cells was added before it. */
export interface Numbered extends Size {
  readonly origin?: Coordinates;
}

export const MAX_SIDE = 1000;

export function checkSize(size: Size): void {
  for (const side of ['width', 'height'] as const) {
    const value = size[side];
    if (!Number.isInteger(value) || value < 1 || value > MAX_SIDE) {
      throw new DemineError('bad-side', { side, value, most: MAX_SIDE });
    }
  }
}

export function isOnBoard(size: Size, row: number, column: number): boolean {
  if (!Number.isInteger(row) || !Number.isInteger(column)) return false;
  return row >= 1 && row <= size.height && column >= 1 && column <= size.width;
}

/** The cell at a row and column, both counted from 1. */
export function cellAt(size: Size, row: number, column: number): Cell {
  const { width, height } = size;
  if (!isOnBoard(size, row, column))
    throw new DemineError('off-board', { width, height, cell: [row, column] });
  return (row - 1) * width + column - 1;
}

/** The row and column of a cell, both counted from 1. */
export function coordinatesOf({ width, origin }: Numbered, cell: Cell): Coordinates {
  return [Math.floor(cell / width) + (origin?.[0] ?? 1), (cell % width) + (origin?.[1] ?? 1)];
}

export function checkCell(size: Size, cell: Cell): void {
  if (Number.isInteger(cell) && cell >= 0 && cell < size.width * size.height) return;
  throw new DemineError('off-board', {
    width: size.width,
    height: size.height,
    cell: coordinatesOf(size, Number(cell)),
  });
}

export function centreOf(size: Size): Cell {
  return (size.height >> 1) * size.width + (size.width >> 1);
}

/** Writes a cell's neighbours into `out`, in reading order, and returns how many there are. Allocates nothing. */
export function fillNeighbours(size: Size, cell: Cell, out: Int32Array): number {
  const { width, height } = size;
  const column = cell % width;
  const left = column > 0 ? -1 : 0;
  const right = column < width - 1 ? 1 : 0;
  const top = cell >= width ? cell - width : cell;
  const bottom = cell + width < width * height ? cell + width : cell;
  let count = 0;
  for (let middle = top; middle <= bottom; middle += width) {
    for (let other = middle + left; other <= middle + right; other++) {
      if (other !== cell) out[count++] = other;
    }
  }
  return count;
}

const around = new Int32Array(8);

/** The up to eight cells that touch a cell, in reading order. */
export function neighboursOf(size: Size, cell: Cell): Cell[] {
  const count = fillNeighbours(size, cell, around);
  const neighbours: Cell[] = [];
  for (let index = 0; index < count; index++) neighbours.push(around[index]);
  return neighbours;
}

/** The number of king's moves between two cells. */
export function distanceBetween(size: Size, from: Cell, to: Cell): number {
  const rows = Math.floor(from / size.width) - Math.floor(to / size.width);
  return Math.max(Math.abs(rows), Math.abs((from % size.width) - (to % size.width)));
}

/** The cells that hold 1 in a map of zeros and ones, in reading order. */
export function cellsMarkedIn(map: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = map.indexOf(1); cell >= 0; cell = map.indexOf(1, cell + 1)) cells.push(cell);
  return cells;
}
