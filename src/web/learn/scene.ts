// A sheet's board, as the page draws it.
import type { Cell } from '../../core/grid.ts';
import type { SheetBoard } from '../../learn/sheet.ts';
import { wholePercent } from '../../messages/figures.ts';
import type { Marks } from '../../solver/proof/frames/marks.ts';
import type { Camera } from '../board/camera.ts';
import { type Light, NO_ODDS, type Scene } from '../board/scene.ts';
import { UNITS } from '../board/shapes.ts';
import type { Layer } from '../board/view.ts';
import { marksSvg } from '../frames/marks-svg.ts';

export function sceneOf(board: SheetBoard): Scene {
  const { faces, marks, cutOff, marked, wrong, risks } = board;
  const lights = new Map<Cell, Light>([...cutOff].map((cell) => [cell, 'faded']));
  // The layer draws the marks. These lights lie under it, and give the cells their names.
  for (const [cell, mark] of marks) {
    if ('isLit' in mark && mark.isLit && !mark.isSupposed) lights.set(cell, mark.kind);
  }
  for (const cell of marked) lights.set(cell, faces[cell] === 'hidden' && !risks ? 'guess' : 'move');
  if (wrong !== undefined) lights.set(wrong, 'clash');
  const percent = (risk: number | undefined): number => (risk === undefined ? NO_ODDS : wholePercent(risk));
  return {
    size: board,
    faceAt: (cell) => faces[cell],
    lights,
    percents: risks && Uint8Array.from(faces.keys(), (cell) => percent(risks.get(cell))),
  };
}

/** Marks over a board that is always in view whole. */
export class MarksLayer implements Layer {
  readonly node = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #marks: () => Marks | undefined;

  constructor(marks: () => Marks | undefined) {
    this.#marks = marks;
    this.node.setAttribute('class', 'marks');
    this.node.setAttribute('aria-hidden', 'true');
  }

  draw(camera: Camera, { faceAt }: Scene): void {
    const { x, y } = camera.pointOf([0, 0]);
    const marks = marksSvg({ marks: this.#marks() ?? new Map(), faceAt }, camera);
    this.node.innerHTML = `<g transform="translate(${x} ${y}) scale(${camera.cellSize / UNITS})">${marks}</g>`;
  }
}
