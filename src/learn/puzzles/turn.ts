import type { Cell, Size } from '../../core/grid.ts';
import type { Position } from '../../core/position.ts';

/** The ways to turn and mirror a board. Their three bits mirror the columns, mirror the rows, and swap the two. */
export const TURNS = 8;

export function turnedCell({ width, height }: Size, cell: Cell, turn: number): Cell {
  const column = turn & 1 ? width - 1 - (cell % width) : cell % width;
  const row = turn & 2 ? height - 1 - Math.floor(cell / width) : Math.floor(cell / width);
  return turn & 4 ? column * height + row : row * width + column;
}

export function turned(position: Position, turn: number): Position {
  const { width, height, mines } = position;
  const cells = new Uint8Array(position.cells.length);
  for (let cell = 0; cell < cells.length; cell++)
    cells[turnedCell(position, cell, turn)] = position.cells[cell];
  return turn & 4 ? { width: height, height: width, mines, cells } : { width, height, mines, cells };
}
