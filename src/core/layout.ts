import { type Board, checkBoard, isSameBoard } from './board.ts';
import { DemineError } from './errors.ts';
import { type Cell, cellsMarkedIn, checkCell, checkSize, coordinatesOf, type Size } from './grid.ts';

/** Where the mines are. */
export interface Layout extends Board {
  /** 1 for a mine and 0 for a safe cell, row by row. */
  readonly mineAt: Uint8Array;
  /** The cell that the game starts from, if there is one. */
  readonly start?: Cell;
}

/** A checked layout with mines on the given cells. */
export function makeLayout(size: Size, mineCells: Iterable<Cell>, start?: Cell): Layout {
  checkSize(size);
  const mineAt = new Uint8Array(size.width * size.height);
  for (const cell of mineCells) {
    checkCell(size, cell);
    mineAt[cell] = 1;
  }
  return checkStart(layoutFromMap(size, mineAt, start));
}

/** A checked layout that takes over `mineAt`. */
export function layoutFromMap(size: Size, mineAt: Uint8Array, start?: Cell): Layout {
  let mines = 0;
  for (let cell = 0; cell < mineAt.length; cell++) mines += mineAt[cell];
  const board = checkBoard({ width: size.width, height: size.height, mines });
  if (start === undefined) return withMines(board, mineAt);
  checkCell(board, start);
  return withMines(board, mineAt, start);
}

/** Checks nothing. It is no spread, for the same reason as `coveredPosition`. */
export function withMines({ width, height, mines }: Board, mineAt: Uint8Array, start?: Cell): Layout {
  return start === undefined ? { width, height, mines, mineAt } : { width, height, mines, mineAt, start };
}

/** Guards against a layout that a program put together by hand. */
export function checkLayout(layout: Layout): Layout {
  const board = checkBoard(layout);
  const { mineAt } = layout;
  if ((ArrayBuffer.isView(mineAt) || Array.isArray(mineAt)) && mineAt.length === board.width * board.height) {
    let mines = 0;
    // By index: in a first call, an iterator over a million cells costs more than laying them did.
    for (let cell = 0; cell < mineAt.length; cell++) {
      const mine = mineAt[cell];
      mines += mine === 0 || mine === 1 ? mine : Number.NaN;
    }
    if (mines === board.mines) return checkStart(layout);
  }
  throw new DemineError('bad-cells', { ...board, kind: 'layout' });
}

/** Every format refuses a start on a mine, so such a layout could be written but never read. */
function checkStart(layout: Layout): Layout {
  const { mineAt, start } = layout;
  if (start === undefined) return layout;
  checkCell(layout, start);
  if (mineAt[start]) throw new DemineError('start-on-mine', { cell: coordinatesOf(layout, start) });
  return layout;
}

/** Whether both have the same mines, wherever they start. */
export function isSameMines(one: Layout, other: Layout): boolean {
  return isSameBoard(one, other) && one.mineAt.every((mine, cell) => mine === other.mineAt[cell]);
}

export function mineCellsOf({ mineAt }: Layout): Cell[] {
  return cellsMarkedIn(mineAt);
}

/** For each cell, the mines among its neighbours. */
export function numbersOf({ width, height, mineAt }: Layout): Uint8Array {
  const numbers = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const above = row > 0 ? -width : 0;
    const below = row < height - 1 ? width : 0;
    const end = (row + 1) * width;
    const columnSum = (cell: Cell): number =>
      mineAt[cell] + (above ? mineAt[cell + above] : 0) + (below ? mineAt[cell + below] : 0);
    // A window of three column sums slides along the row, so the cost is the same at any density.
    let left = 0;
    let middle = columnSum(row * width);
    for (let cell = row * width; cell < end; cell++) {
      const right = cell + 1 < end ? columnSum(cell + 1) : 0;
      numbers[cell] = left + middle + right - mineAt[cell];
      left = middle;
      middle = right;
    }
  }
  return numbers;
}

/** The mines as bits, row by row, each byte filled from its highest bit. */
export function packMines({ mineAt }: Layout): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(mineAt.length / 8));
  for (let cell = 0; cell < mineAt.length; cell++) bytes[cell >> 3] |= mineAt[cell] << (7 - (cell & 7));
  return bytes;
}

/** The reverse of `packMines`. */
export function unpackMines(size: Size, bytes: Uint8Array, start?: Cell): Layout {
  checkSize(size);
  const mineAt = new Uint8Array(size.width * size.height);
  for (let cell = 0; cell < mineAt.length; cell++) mineAt[cell] = (bytes[cell >> 3] >> (7 - (cell & 7))) & 1;
  return layoutFromMap(size, mineAt, start);
}
