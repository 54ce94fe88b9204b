// What is seen of a board in another game: perhaps only a part of it, and perhaps not its mine total.
import { checkChoice } from './errors.ts';
import { type Cell, coordinatesOf, isOnBoard, type Numbered, type Size } from './grid.ts';
import { HIDDEN, type Position } from './position.ts';

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** With no total, the share of mines that the odds suppose: about that of Expert. */
export const ASSUMED_DENSITY = 0.2;

/** Every `Position` is one too. */
export interface PartialPosition extends Size {
  readonly cells: Uint8Array;
  /** `null` if it is not known. It is of no use once the board goes on, and is then ignored. */
  readonly mines: number | null;
  /** The sides at which the board goes on. */
  readonly continues?: readonly Side[];
}

export function isWhole(position: PartialPosition): position is Position {
  return position.mines !== null && !position.continues?.length;
}

/** The sides in a list such as `left,bottom` or `all`, in the order of `SIDES`. `name` is the option's, for an error. */
export function parseSides(name: string, list: string): Side[] {
  const words = list
    .toLowerCase()
    .split(/[\s,;"]+/)
    .filter(Boolean);
  const named = (words.length > 0 ? words : ['']).map((word) => checkChoice(name, word, [...SIDES, 'all']));
  return SIDES.filter((side) => named.includes(side) || named.includes('all'));
}

/**
 * A position as it is reasoned about and drawn. A partial one gains a strip of covered cells at each side
 * where the board goes on, since its numbers count those too, and keeps its own rows and columns.
 */
export interface Surrounded extends Position, Numbered {
  /** Present if the position is partial. `mines` is then NaN, so that nothing can follow from it. */
  readonly seen?: PartialPosition;
}

export function surround(seen: PartialPosition): Surrounded {
  if (isWhole(seen)) return seen;
  const [top, bottom, left, right] = SIDES.map((side) => Number(seen.continues?.includes(side) === true));
  const width = left + seen.width + right;
  const height = top + seen.height + bottom;
  const cells = new Uint8Array(width * height).fill(HIDDEN);
  for (let row = 0; row < seen.height; row++) {
    cells.set(seen.cells.subarray(row * seen.width, (row + 1) * seen.width), (top + row) * width + left);
  }
  return { width, height, mines: Number.NaN, cells, origin: [1 - top, 1 - left], seen };
}

/** The cell of the position that was seen, or nothing for one beyond its edge. */
export function seenCell(surrounded: Surrounded, cell: Cell): Cell | undefined {
  const { seen = surrounded } = surrounded;
  const [row, column] = coordinatesOf(surrounded, cell);
  return isOnBoard(seen, row, column) ? (row - 1) * seen.width + column - 1 : undefined;
}

/** The reverse of `seenCell`. */
export function surroundedCell(surrounded: Surrounded, cell: Cell): Cell {
  const { seen = surrounded, origin: [top, left] = [1, 1], width } = surrounded;
  const [row, column] = coordinatesOf(seen, cell);
  return (row - top) * width + column - left;
}

/** A value for each cell of the position that was seen, from one for each of the surrounded one. */
export function seenValues(surrounded: Surrounded, values: Float64Array): Float64Array {
  const { seen } = surrounded;
  return seen ? Float64Array.from(seen.cells, (_, cell) => values[surroundedCell(surrounded, cell)]) : values;
}
