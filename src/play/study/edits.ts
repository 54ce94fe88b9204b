// Changes to a position. Each gives a new one, so that undo can keep the old.
import { type Cell, checkSize, type Size } from '../../core/grid.ts';
import type { PartialPosition } from '../../core/partial.ts';
import { HIDDEN } from '../../core/position.ts';

/** The same position if the cells are in that state already. */
export function painted(position: PartialPosition, cells: readonly Cell[], state: number): PartialPosition {
  if (cells.every((cell) => position.cells[cell] === state)) return position;
  const states = position.cells.slice();
  for (const cell of cells) states[cell] = state;
  return { ...position, cells: states };
}

export function cleared(position: PartialPosition): PartialPosition {
  return { ...position, cells: position.cells.map(() => HIDDEN) };
}

/** Keeps the cells that are still on the board, from the top left. */
export function resized(position: PartialPosition, { width, height }: Size): PartialPosition {
  checkSize({ width, height });
  const cells = new Uint8Array(width * height).fill(HIDDEN);
  for (let row = 0; row < Math.min(height, position.height); row++) {
    const first = row * position.width;
    cells.set(position.cells.subarray(first, first + Math.min(width, position.width)), row * width);
  }
  return { ...position, width, height, cells };
}

/** The cells on a straight line, ends included: those that a fast pointer passed over unheard. */
export function cellsBetween({ width }: Size, from: Cell, to: Cell): Cell[] {
  const [row, column] = [Math.floor(from / width), from % width];
  const [down, across] = [Math.floor(to / width) - row, (to % width) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    return Math.round(row + down * share) * width + Math.round(column + across * share);
  });
}
