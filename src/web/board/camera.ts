import type { Cell, Size } from '../../core/grid.ts';
import type { Point } from '../../core/path.ts';

/** A place on the screen's grid, counted in cells from the board's top left. */
export type Slot = readonly [across: number, down: number];

export const SMALLEST_CELL = 12;
export const LARGEST_CELL = 72;

/** The room round the board, which holds its frame and the row and column numbers. */
export const MARGIN = 14;

const FIT = { smallest: 18, smallestToWatch: 14, largest: 46, whenPanning: 30 };

/**
 * The cell size that shows the whole board if that is playable, or else its whole width, or else a part.
 * A board that is only watched needs no room for a finger.
 */
export function fittingCellSize(board: Size, room: Size, isOnlyWatched: boolean): number {
  const across = (room.width - 2 * MARGIN) / board.width;
  const whole = Math.min(across, (room.height - 2 * MARGIN) / board.height);
  if (whole >= (isOnlyWatched ? FIT.smallestToWatch : FIT.smallest)) return Math.min(whole, FIT.largest);
  return across >= FIT.smallest ? Math.min(across, FIT.whenPanning) : FIT.whenPanning;
}

/** Whether a wide board is too wide for a tall, narrow window. */
export function fitsBetterUpright(board: Size, screen: Size): boolean {
  const isCramped = screen.width - 2 * MARGIN < board.width * FIT.smallest;
  return isCramped && board.width > board.height && screen.height > screen.width;
}

/** Which part of a board is on the screen, and how large. Everything falls on whole device pixels. */
export class Camera {
  readonly #board: Size;
  /** Rows run down the screen and columns across, unless the board stands upright, which swaps them. */
  readonly upright: boolean;
  readonly pixelRatio: number;
  /** The board's size as it lies on the screen. */
  readonly grid: Size;
  #viewport: Size = { width: 0, height: 0 };
  #zoom = FIT.whenPanning;
  #corner: Point = { x: 0, y: 0 };

  constructor(board: Size, upright: boolean, pixelRatio: number) {
    this.#board = board;
    this.upright = upright;
    this.pixelRatio = pixelRatio;
    this.grid = upright ? { width: board.height, height: board.width } : board;
  }

  get viewport(): Size {
    return this.#viewport;
  }

  /** A cell's side in device pixels. */
  get cellPixels(): number {
    return Math.floor(this.#zoom * this.pixelRatio);
  }

  /** A cell's side in CSS pixels. */
  get cellSize(): number {
    return this.cellPixels / this.pixelRatio;
  }

  /** The size of the whole board with its margin. */
  get extent(): Size {
    const { grid, cellSize } = this;
    return { width: grid.width * cellSize + 2 * MARGIN, height: grid.height * cellSize + 2 * MARGIN };
  }

  resize(viewport: Size): void {
    this.#viewport = viewport;
    this.panBy(0, 0);
  }

  panBy(right: number, down: number): void {
    const { extent, viewport } = this;
    this.#corner = {
      x: keptInView(this.#corner.x + right, extent.width, viewport.width),
      y: keptInView(this.#corner.y + down, extent.height, viewport.height),
    };
  }

  /** Sets the cell size, keeping the spot under `about` where it is. */
  zoomTo(cellSize: number, about: Point = { x: 0, y: 0 }, smallest = SMALLEST_CELL): void {
    const before = this.cellSize;
    this.#zoom = Math.min(LARGEST_CELL, Math.max(smallest, cellSize));
    const growth = this.cellSize / before;
    const { x, y } = this.#corner;
    this.#corner = { x: about.x + (x - about.x) * growth, y: about.y + (y - about.y) * growth };
    this.panBy(0, 0);
  }

  zoomBy(factor: number, about: Point): void {
    this.zoomTo(this.#zoom * factor, about);
  }

  centreOn(cell: Cell): void {
    const { x, y } = this.pointOf(this.slotOf(cell));
    this.panBy(this.#viewport.width / 2 - x, this.#viewport.height / 2 - y);
  }

  /** Pans as little as it takes to show a cell and its neighbours. */
  reveal(cell: Cell): void {
    const { x, y } = this.pointOf(this.slotOf(cell));
    const { cellSize, viewport } = this;
    const shift = (at: number, room: number): number =>
      Math.max(0, cellSize + MARGIN - at) + Math.min(0, room - MARGIN - at - 2 * cellSize);
    this.panBy(shift(x, viewport.width), shift(y, viewport.height));
  }

  slotOf(cell: Cell): Slot {
    const column = cell % this.#board.width;
    const row = Math.floor(cell / this.#board.width);
    return this.upright ? [row, column] : [column, row];
  }

  cellIn(across: number, down: number): Cell {
    return this.upright ? across * this.#board.width + down : down * this.#board.width + across;
  }

  /** The top left corner of a slot. */
  pointOf([across, down]: Slot): Point {
    const snap = (length: number): number => Math.round(length * this.pixelRatio) / this.pixelRatio;
    const { x, y } = this.#corner;
    return { x: snap(x) + across * this.cellSize, y: snap(y) + down * this.cellSize };
  }

  /** The slot under a point, which may lie off the board. */
  slotAt({ x, y }: Point): Slot {
    const corner = this.pointOf([0, 0]);
    return [Math.floor((x - corner.x) / this.cellSize), Math.floor((y - corner.y) / this.cellSize)];
  }

  /** The cell that shows at a point. */
  cellAt(point: Point): Cell | undefined {
    const [across, down] = this.slotAt(point);
    const isShown = isWithin(point.x, point.y, this.#viewport) && isWithin(across, down, this.grid);
    return isShown ? this.cellIn(across, down) : undefined;
  }
}

function isWithin(x: number, y: number, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Centres a board that fits; a larger one may not be pulled away from the viewport's edge. */
function keptInView(corner: number, extent: number, room: number): number {
  if (extent <= room) return (room - extent) / 2 + MARGIN;
  return Math.min(MARGIN, Math.max(room - extent + MARGIN, corner));
}
