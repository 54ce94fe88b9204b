// Between the viewport and the pixels of a mouse path, which are the same at any zoom and with the board upright.
import type { Point } from '../../core/path.ts';
import { CELL_PIXELS } from '../../core/path.ts';
import type { Camera } from './camera.ts';

export function pathPointAt(camera: Camera, { x, y }: Point): Point {
  const corner = camera.pointOf([0, 0]);
  const scale = CELL_PIXELS / camera.cellSize;
  return turned(camera, { x: (x - corner.x) * scale, y: (y - corner.y) * scale });
}

function turned({ upright }: Camera, { x, y }: Point): Point {
  return upright ? { x: y, y: x } : { x, y };
}

export function viewportPointOf(camera: Camera, pathPoint: Point): Point {
  const corner = camera.pointOf([0, 0]);
  const scale = camera.cellSize / CELL_PIXELS;
  const { x, y } = turned(camera, pathPoint);
  return { x: corner.x + x * scale, y: corner.y + y * scale };
}
