/**
 * The eight cells round a cell are its ring. Directions number them in reading order, and a mask holds
 * any set of them in one byte, so that a clue is tested in a few machine steps.
 */
export type Mask = number;

type Step = readonly [rows: number, columns: number];

const isNear = ([rows, columns]: Step): boolean => Math.max(Math.abs(rows), Math.abs(columns)) === 1;

/** The steps to the cells at most two away, in reading order. Clues further apart share no cell. */
export const PAIR_STEPS: readonly Step[] = [-2, -1, 0, 1, 2]
  .flatMap((rows) => [-2, -1, 0, 1, 2].map((columns): Step => [rows, columns]))
  .filter(([rows, columns]) => rows !== 0 || columns !== 0);

export const RING_STEPS: readonly Step[] = PAIR_STEPS.filter(isNear);

export const WHOLE_RING: Mask = 0xff;

/** The part of a cell's ring that touches the cell one `step` from it. */
export function ringTouching([rows, columns]: Step): Mask {
  return RING_STEPS.reduce(
    (mask, [row, column], direction) =>
      isNear([row - rows, column - columns]) ? mask | (1 << direction) : mask,
    0,
  );
}

/** The bit that stands for a cell in the mask of its neighbour in `direction`. */
export function bitBack(direction: number): Mask {
  return 0x80 >> direction;
}

/** The first direction in a mask that is not empty. `mask &= mask - 1` moves on to the next. */
export function firstOf(mask: Mask): number {
  return 31 - Math.clz32(mask & -mask);
}

const SIZES = new Uint8Array(256);
for (let mask = 1; mask < SIZES.length; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);

export function sizeOf(mask: Mask): number {
  return SIZES[mask];
}
