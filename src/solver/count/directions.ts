// A set of neighbours is a byte, with a bit for each of the eight directions in reading order.

export const ROW_STEP = Int8Array.of(-1, -1, -1, 0, 0, 1, 1, 1);
export const COLUMN_STEP = Int8Array.of(-1, 0, 1, -1, 1, -1, 0, 1);

function directionsIn(set: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((direction) => set & (1 << direction));
}

/** How many directions each set holds. */
export const SET_SIZE = Uint8Array.from({ length: 256 }, (_, set) => directionsIn(set).length);

/** Loops read `for (let rest = set; rest; rest &= rest - 1)` and take this direction each time round. */
export function firstDirection(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The bit that points back along a direction. */
export function oppositeBit(direction: number): number {
  return 128 >> direction;
}

const IN_WINDOW = Int32Array.from({ length: 256 }, (_, set) =>
  directionsIn(set).reduce((bits, each) => bits | (1 << (5 * ROW_STEP[each] + COLUMN_STEP[each] + 6)), 0),
);

/**
 * A neighbour's own set, redrawn on the 5×5 window around the cell it was reached from,
 * where the sets of different neighbours can be compared.
 */
export function seenFromCentre(direction: number, set: number): number {
  return IN_WINDOW[set] << (5 * ROW_STEP[direction] + COLUMN_STEP[direction] + 6);
}

/** The neighbours of a cell that also touch the cell so many rows and columns away. */
export function sharedWith(rows: number, columns: number): number {
  return directionsIn(255)
    .filter((each) => Math.max(Math.abs(ROW_STEP[each] - rows), Math.abs(COLUMN_STEP[each] - columns)) === 1)
    .reduce((set, each) => set | (1 << each), 0);
}
