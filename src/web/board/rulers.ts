import type { Camera } from './camera.ts';
import { element } from './element.ts';
import type { Scene } from './scene.ts';

const LABEL_SIZE = 14;
const DIGIT_WIDTH = 7;
const MOST_LIGHTS = 200;

/** Numbers the rows and columns of the lit cells, so that a "(3, 5)" in a sentence can be found. */
export function rulerLabels({ lights }: Scene, camera: Camera): HTMLElement[] {
  if (!lights || lights.size > MOST_LIGHTS) return [];
  const slots = Array.from(lights.keys(), (cell) => camera.slotOf(cell));
  const corner = camera.pointOf([0, 0]);
  const half = camera.cellSize / 2;
  const edge = (at: number, size: number): number => Math.max(size, at) - size / 2;
  const widthOf = (index: number): number => Math.max(LABEL_SIZE, String(index + 1).length * DIGIT_WIDTH);
  const label = (index: number, x: number, y: number): HTMLElement => {
    const node = element('span', {});
    node.textContent = String(index + 1);
    Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
    return node;
  };
  const acrosses = new Set(slots.map(([across]) => across));
  const downs = new Set(slots.map(([, down]) => down));
  return [
    ...Array.from(acrosses, (across) =>
      label(across, camera.pointOf([across, 0]).x + half, edge(corner.y, LABEL_SIZE)),
    ),
    ...Array.from(downs, (down) =>
      label(down, edge(corner.x, widthOf(down)), camera.pointOf([0, down]).y + half),
    ),
  ];
}
