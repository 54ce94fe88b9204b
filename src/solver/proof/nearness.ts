import { type Cell, coordinatesOf, fillNeighbours, type Size } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';

/** The square of the straight distance, which ties less often than king's moves do. */
export function remoteness(size: Size, from: Cell, to: Cell): number {
  const rows = Math.floor(from / size.width) - Math.floor(to / size.width);
  return rows ** 2 + ((from % size.width) - (to % size.width)) ** 2;
}

export function nearestFirst(size: Size, cells: Iterable<Cell>, near: Cell): Cell[] {
  return [...cells].sort(
    (one, other) => remoteness(size, near, one) - remoteness(size, near, other) || one - other,
  );
}

export function nearestOf(size: Size, cells: Iterable<Cell>, near: Cell): Cell | undefined {
  let nearest: Cell | undefined;
  for (const cell of cells) {
    if (nearest === undefined || remoteness(size, near, cell) < remoteness(size, near, nearest))
      nearest = cell;
  }
  return nearest;
}

/** The open cells that touch a covered one, no more than `reach` rows or columns from `centre`. */
export function cluesWithin(position: Position, centre: Cell, reach: number): Cell[] {
  const { width, height, cells } = position;
  const [centreRow, centreColumn] = coordinatesOf(position, centre);
  const left = Math.max(1, centreColumn - reach);
  const right = Math.min(width, centreColumn + reach);
  const around = new Int32Array(8);
  const touchesCovered = (cell: Cell): boolean => {
    for (let index = fillNeighbours(position, cell, around) - 1; index >= 0; index--) {
      if (!isOpen(cells[around[index]])) return true;
    }
    return false;
  };
  const clues: Cell[] = [];
  for (let row = Math.max(1, centreRow - reach); row <= Math.min(height, centreRow + reach); row++) {
    for (let cell = (row - 1) * width + left - 1; cell < (row - 1) * width + right; cell++) {
      if (isOpen(cells[cell]) && touchesCovered(cell)) clues.push(cell);
    }
  }
  return clues;
}
