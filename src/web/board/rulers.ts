import type { Camera } from './camera.ts';
import { element } from './element.ts';
import type { Scene } from './scene.ts';

const LABEL_SIZE = 14;
const DIGIT_WIDTH = 7;
const MOST_LIGHTS = 200;

/** Numbers the rows and columns of the lit cells, so that a "(3, 5)" in a sentence can be found, and veils what lies beyond a crop. */
export function rulerLabels(scene: Scene, camera: Camera): HTMLElement[] {
  return [...veils(scene, camera), ...numbers(scene, camera)];
}

function numbers({ lights, size }: Scene, camera: Camera): HTMLElement[] {
  const [top, left] = size.origin ?? [1, 1];
  if (!lights || lights.size > MOST_LIGHTS) return [];
  const slots = Array.from(lights.keys(), (cell) => camera.slotOf(cell));
  const corner = camera.pointOf([0, 0]);
  const half = camera.cellSize / 2;
  const edge = (at: number, size: number): number => Math.max(size, at) - size / 2;
  const widthOf = (index: number): number => Math.max(LABEL_SIZE, String(index + 1).length * DIGIT_WIDTH);
  const label = (number: number, x: number, y: number): HTMLElement => {
    const node = element('span', {});
    node.textContent = String(number);
    Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
    return node;
  };
  const acrosses = new Set(slots.map(([across]) => across));
  const downs = new Set(slots.map(([, down]) => down));
  return [
    ...Array.from(acrosses, (across) =>
      label(across + left, camera.pointOf([across, 0]).x + half, edge(corner.y, LABEL_SIZE)),
    ),
    ...Array.from(downs, (down) =>
      label(down + top, edge(corner.x, widthOf(down)), camera.pointOf([0, down]).y + half),
    ),
  ];
}

/** A board that has such strips never stands upright. */
function veils({ size: { width, height, seen } }: Scene, camera: Camera): HTMLElement[] {
  return (seen?.continues ?? []).map((side) => {
    const { x, y } = camera.pointOf([side === 'right' ? width - 1 : 0, side === 'bottom' ? height - 1 : 0]);
    const [across, down] = side === 'top' || side === 'bottom' ? [width, 1] : [1, height];
    const node = element('div', { class: `beyond beyond-${side}` });
    const box = { left: x, top: y, width: across * camera.cellSize, height: down * camera.cellSize };
    for (const [name, pixels] of Object.entries(box)) node.style.setProperty(name, `${pixels}px`);
    return node;
  });
}
