import type { Button, Pointer } from '../../core/gestures.ts';
import type { Cell } from '../../core/grid.ts';
import type { Point } from '../../core/path.ts';

/** What the owner of a board hears of the mouse, pens and fingers. */
export interface BoardInput {
  press?(button: Button, cell: Pointer, shift: boolean): void;
  release?(button: Button, cell: Pointer): void;
  hover?(cell: Pointer): void;
  /** Where the mouse is or a finger acts, in a path's pixels. It is heard before what is done there. */
  point?(at: Point): void;
  /** The buttons' release will never be heard of. */
  cancel?(): void;
  tap?(cell: Cell): void;
  longPress?(cell: Cell): void;
  /**
   * Whether a long press here only marks the cell, and so can act while the finger is down. Any other waits
   * for the lift, because the finger may just be resting before a pan.
   */
  longPressMarks?(cell: Cell): boolean;
}

/** A finger on a cell: `ripe` once it has rested long enough for a long press. */
export interface Rest {
  readonly at: Point;
  readonly isRipe: boolean;
}

/** A board as the gestures know it. Points are from the top left of the window. */
export interface Surface {
  readonly input: BoardInput;
  longPressMs(): number;
  cellAt(point: Point): Pointer;
  pathPointAt(point: Point): Point | undefined;
  /** Whether something lies over the board here, such as a dialog. */
  isCovered(point: Point): boolean;
  showRest(rest: Rest | undefined): void;
  panBy(right: number, down: number): void;
  zoomBy(factor: number, about: Point): void;
}

export function visibleCellAt(surface: Surface, point: Point): Pointer {
  return surface.isCovered(point) ? undefined : surface.cellAt(point);
}
