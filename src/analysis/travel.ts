import type { Cell } from '../core/grid.ts';
import { CELL_PIXELS, cellUnder, middleOf, pointIndexAt } from '../core/path.ts';
import type { Replay } from '../core/replay.ts';

/** A pointer that lies still for longer than this has stopped. */
const REST_MS = 60;
/** How far a hand may overshoot or swerve, and still be on its way. */
const SWERVE_PIXELS = CELL_PIXELS;

/**
 * How much of the time before a click the pointer spent in its last unbroken run towards the cell.
 * Wandering while the player looks about is not travel, and nor is waiting on the cell.
 * `undefined` without a path, and for a click that was not made with the pointer.
 */
export function travelMs(
  { layout, path }: Replay,
  cell: Cell,
  fromMs: number,
  clickMs: number,
): number | undefined {
  if (!path) return undefined;
  const { times, xs, ys } = path;
  const cellAtPoint = (index: number): Cell | undefined => cellUnder(layout, xs[index], ys[index]);
  let index = pointIndexAt(path, clickMs);
  // Within one tick of a coarse clock the pointer may click and move on.
  while (times[index] === clickMs && cellAtPoint(index) !== cell) index--;
  if (cellAtPoint(index) !== cell) return undefined;
  while (cellAtPoint(index - 1) === cell && times[index] > fromMs) index--;
  const arrivalMs = times[index];
  if (arrivalMs <= fromMs) return 0;

  const { x, y } = middleOf(layout, cell);
  let farthest = 0;
  let departureMs = arrivalMs;
  for (; index > 0 && times[index] > fromMs && times[index] - times[index - 1] <= REST_MS; index--) {
    const distance = Math.sqrt((xs[index - 1] - x) ** 2 + (ys[index - 1] - y) ** 2);
    if (distance < farthest - SWERVE_PIXELS) break;
    if (distance <= farthest) continue;
    farthest = distance;
    departureMs = times[index - 1];
  }
  return arrivalMs - Math.max(departureMs, fromMs);
}
