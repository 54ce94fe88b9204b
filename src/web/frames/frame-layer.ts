import type { Point } from '../../core/path.ts';
import type { Walkthrough } from '../../play/walkthrough.ts';
import type { Area } from '../../solver/proof/frames/marks.ts';
import { type Camera, MARGIN } from '../board/camera.ts';
import type { Guide } from '../board/view.ts';
import { MarksLayer } from './marks-layer.ts';

/** To show a frame whole, cells may be smaller than the player can make them. */
const SMALLEST_CELL = 6;
/** The share of the way that the board glides in one picture. */
const GLIDE = 0.3;

/** Draws a walkthrough's marks over a board, and keeps them in view. */
export class FrameLayer extends MarksLayer implements Guide {
  readonly #walkthrough: Walkthrough;
  /** The size that the player had, which is given back wherever the marks allow. */
  #ownSize: { readonly camera: Camera; readonly cellSize: number } | undefined;

  constructor(walkthrough: Walkthrough) {
    super(() => walkthrough.marks);
    this.#walkthrough = walkthrough;
  }

  steer(camera: Camera): boolean {
    if (this.#ownSize?.camera !== camera) this.#ownSize = { camera, cellSize: camera.cellSize };
    const own = this.#ownSize.cellSize;
    const { areas } = this.#walkthrough;
    const area = areas.find((each) => fittingSize(each, camera) >= own) ?? areas[areas.length - 1];
    const share = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : GLIDE;
    const growth = Math.max(SMALLEST_CELL, Math.min(own, fittingSize(area, camera))) - camera.cellSize;
    const isZooming = Math.abs(growth) > 1 && share < 1;
    const [from, to] = cornersOf(area, camera);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    camera.zoomTo(
      camera.cellSize + (isZooming ? Math.sign(growth) * Math.max(1, Math.abs(growth) * share) : growth),
      middle,
      SMALLEST_CELL,
    );
    return this.#panTowards(area, camera, share) || isZooming;
  }

  release(camera: Camera): void {
    if (this.#ownSize?.camera !== camera) return;
    camera.zoomTo(this.#ownSize.cellSize, camera.pointOf(camera.slotOf(this.#walkthrough.cell)));
  }

  /** Returns whether there is further to go. Marks too far apart for any size are shown round the proof's own cell. */
  #panTowards(area: Area, camera: Camera, share: number): boolean {
    const { viewport } = camera;
    const goal = camera.pointOf(camera.slotOf(this.#walkthrough.cell));
    const [from, to] = fittingSize(area, camera) >= SMALLEST_CELL ? cornersOf(area, camera) : [goal, goal];
    const shift = (first: number, last: number, room: number): number =>
      Math.max(0, MARGIN - first) + Math.min(0, room - MARGIN - last);
    const before = camera.pointOf([0, 0]);
    camera.panBy(shift(from.x, to.x, viewport.width), shift(from.y, to.y, viewport.height));
    const after = camera.pointOf([0, 0]);
    if (share === 1 || Math.hypot(after.x - before.x, after.y - before.y) < 4) return false;
    camera.panBy((before.x - after.x) * (1 - share), (before.y - after.y) * (1 - share));
    return true;
  }
}

function cornersOf({ top, left, bottom, right }: Area, camera: Camera): [Point, Point] {
  const at = (row: number, column: number): Point =>
    camera.pointOf(camera.upright ? [row, column] : [column, row]);
  return [at(top, left), at(bottom + 1, right + 1)];
}

/** The largest cells at which an area is in view whole. */
function fittingSize({ top, left, bottom, right }: Area, { upright, viewport }: Camera): number {
  const [rows, columns] = [bottom - top + 1, right - left + 1];
  const [across, down] = upright ? [rows, columns] : [columns, rows];
  return Math.min((viewport.width - 2 * MARGIN) / across, (viewport.height - 2 * MARGIN) / down);
}
