// A grid that is being set by hand.
import type { Size } from '../../core/grid.ts';
import { clamp } from '../../core/numbers.ts';
import type { Placement } from '../../scan/picture.ts';

/** The top left corner, or the bottom right. */
export const CORNERS = ['first', 'last'] as const;
export type Corner = (typeof CORNERS)[number];
export type Point = readonly [x: number, y: number];

const SMALLEST_BOX = 8;

/** A Beginner's grid in the middle of the picture. */
export function firstPlacement({ width, height }: Size): Placement {
  const side = 0.6 * Math.min(width, height);
  return {
    width: 9,
    height: 9,
    box: { left: (width - side) / 2, top: (height - side) / 2, width: side, height: side },
  };
}

export function pointOf({ box }: Placement, corner: Corner): Point {
  return corner === 'first' ? [box.left, box.top] : [box.left + box.width, box.top + box.height];
}

export function nearestCorner(placement: Placement, [x, y]: Point): Corner {
  const [first, last] = CORNERS.map((corner) => pointOf(placement, corner));
  return Math.hypot(first[0] - x, first[1] - y) <= Math.hypot(last[0] - x, last[1] - y) ? 'first' : 'last';
}

/** The corner stays in the picture, and on its own side of the other. */
export function withCorner(placement: Placement, corner: Corner, [x, y]: Point, picture: Size): Placement {
  let [[left, top], [right, bottom]] = CORNERS.map((each) => pointOf(placement, each));
  if (corner === 'first')
    [left, top] = [clamp(x, 0, right - SMALLEST_BOX), clamp(y, 0, bottom - SMALLEST_BOX)];
  else
    [right, bottom] = [
      clamp(x, left + SMALLEST_BOX, picture.width),
      clamp(y, top + SMALLEST_BOX, picture.height),
    ];
  return { ...placement, box: { left, top, width: right - left, height: bottom - top } };
}
