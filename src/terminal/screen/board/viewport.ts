import type { Cell, Size } from '../../../core/grid.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Point } from '../../../core/path.ts';
import { shifted } from '../../../play/cursor.ts';
import type { Area } from '../../../solver/proof/frames/marks.ts';
import { contains, type Rectangle } from '../device/canvas.ts';

/** Where the visible part of a board lies on the screen. */
export interface Placement extends Rectangle {
  readonly cellWidth: number;
  /** The first row and column shown, from 0, and how many of each. */
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** How many cells are kept in sight beyond a cursor that the keys moved. */
const MARGIN = 2;

const WHEEL_STEP = 4;

/**
 * The part of a board that is in view. Only the player scrolls it: a resize changes what is shown but
 * not what is remembered, so going back to the old size gives the old picture.
 */
export class Viewport {
  readonly #size: Size;
  #cursor: Cell;
  #margin = MARGIN;
  #wanted: { top: number; left: number } | undefined;
  #placed: Placement | undefined;

  constructor(size: Size, cursor: Cell) {
    this.#size = size;
    this.#cursor = cursor;
  }

  get cursor(): Cell {
    return this.#cursor;
  }

  /** An arrow for each side on which there is more of the board. */
  get hiddenSides(): string {
    if (!this.#placed) return '';
    const { top, left, rows, columns } = this.#placed;
    const { width, height } = this.#size;
    const sides = [
      left > 0 && '←',
      top + rows < height && '↓',
      top > 0 && '↑',
      left + columns < width && '→',
    ];
    return sides.filter(Boolean).join('');
  }

  /** Moves the cursor, and scrolls if that takes it near the edge of the view. */
  reveal(cell: Cell): void {
    this.#wanted = this.#placed;
    this.#cursor = cell;
    this.#margin = MARGIN;
  }

  /** Scrolls as little as it takes to show the first of these that fits, or else the middle of the last. */
  bringIntoView(areas: readonly Area[]): void {
    if (!this.#placed) return;
    const { rows, columns } = this.#placed;
    const fits = ({ top, left, bottom, right }: Area): boolean =>
      bottom - top < rows && right - left < columns;
    const area = areas.find(fits) ?? areas[areas.length - 1];
    const first = (now: number, from: number, to: number, shown: number): number =>
      to - from < shown ? clamp(now, to - shown + 1, from) : (from + to - shown + 1) >> 1;
    this.#scrollTo(
      first(this.#placed.top, area.top, area.bottom, rows),
      first(this.#placed.left, area.left, area.right, columns),
    );
  }

  /** Moves the cursor to a cell in view. The board must not slide away under the mouse. */
  point(cell: Cell): void {
    this.reveal(cell);
    this.#margin = 0;
  }

  /** Scrolls, and takes the cursor along, so that no key acts on a cell that is out of sight. */
  wheel({ down, right }: { down: number; right: number }): void {
    if (!this.#placed) return;
    const across = this.#placed.rows === this.#size.height ? down + right : right;
    this.#scrollTo(this.#placed.top + down * WHEEL_STEP, this.#placed.left + across * WHEEL_STEP);
  }

  #scrollTo(wantedTop: number, wantedLeft: number): void {
    if (!this.#placed) return;
    const { width, height } = this.#size;
    const { rows, columns } = this.#placed;
    const top = clamp(wantedTop, 0, height - rows);
    const left = clamp(wantedLeft, 0, width - columns);
    const row = clamp(Math.floor(this.#cursor / width), top, top + rows - 1);
    this.#placed = { ...this.#placed, top, left };
    this.point(row * width + clamp(this.#cursor % width, left, left + columns - 1));
  }

  /** Fills `area`, which is no larger than the board. */
  place(area: Rectangle, cellWidth: number): Placement {
    const { width, height } = this.#size;
    const [rows, columns] = [area.height, area.width / cellWidth];
    const top = this.#follow(this.#wanted?.top, Math.floor(this.#cursor / width), rows, height);
    const left = this.#follow(this.#wanted?.left, this.#cursor % width, columns, width);
    this.#placed = { ...area, cellWidth, top, left, rows, columns };
    return this.#placed;
  }

  cellAt(point: Point): Cell | undefined {
    const placed = this.#placed;
    if (!placed || !contains(placed, point)) return undefined;
    const column = Math.floor((point.x - placed.x) / placed.cellWidth);
    return shifted(this.#size, 0, placed.top + point.y - placed.y, placed.left + column);
  }

  // Scrolling repaints the whole view, so it goes in one jump to the middle and not a line at a time.
  #follow(first: number | undefined, cursor: number, shown: number, length: number): number {
    const margin = Math.min(this.#margin, shown >> 2);
    const inView = first !== undefined && cursor >= first + margin && cursor < first + shown - margin;
    return clamp(inView ? first : cursor - (shown >> 1), 0, length - shown);
  }
}
