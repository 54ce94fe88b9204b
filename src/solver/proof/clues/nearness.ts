import { type Cell, coordinatesOf, fillNeighbours, type Size } from '../../../core/grid.ts';
import { isOpen, type Position } from '../../../core/position.ts';

/** The square of the straight distance, which ties less often than king's moves do. */
export function remoteness(size: Size, from: Cell, to: Cell): number {
  const rows = Math.floor(from / size.width) - Math.floor(to / size.width);
  return rows ** 2 + ((from % size.width) - (to % size.width)) ** 2;
}

/** The `most` nearest cells, the nearest first. */
export function nearestFirst(size: Size, cells: readonly Cell[], near: Cell, most: number): Cell[] {
  // Distance and cell share one number, because a million of those sort quickly.
  const area = size.width * size.height;
  const keys = new Float64Array(cells).map((cell) => remoteness(size, near, cell) * area + cell);
  return Array.from(keys.sort().subarray(0, most), (key) => key % area);
}

export function touchesClue(position: Position, cell: Cell): boolean {
  return touches(position, cell, true);
}

const around = new Int32Array(8);

function touches(position: Position, cell: Cell, open: boolean): boolean {
  for (let index = fillNeighbours(position, cell, around) - 1; index >= 0; index--) {
    if (isOpen(position.cells[around[index]]) === open) return true;
  }
  return false;
}

/** The open cells that touch a covered one, no more than `reach` rows or columns from `centre`. */
export function cluesWithin(position: Position, centre: Cell, reach: number): Cell[] {
  const { width, height, cells } = position;
  const [centreRow, centreColumn] = coordinatesOf(position, centre);
  const left = Math.max(1, centreColumn - reach);
  const right = Math.min(width, centreColumn + reach);
  const clues: Cell[] = [];
  for (let row = Math.max(1, centreRow - reach); row <= Math.min(height, centreRow + reach); row++) {
    for (let cell = (row - 1) * width + left - 1; cell < (row - 1) * width + right; cell++) {
      if (isOpen(cells[cell]) && touches(position, cell, false)) clues.push(cell);
    }
  }
  return clues;
}
