/**
 * The eight cells round a cell are its ring. Directions number them in reading order, and a mask holds
 * any set of them in one byte, as in `solver/count/directions.ts`.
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
