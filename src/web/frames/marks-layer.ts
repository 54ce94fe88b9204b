import type { Marks } from '../../solver/proof/frames/marks.ts';
import type { Camera } from '../board/camera.ts';
import type { Scene } from '../board/scene.ts';
import { UNITS } from '../board/shapes.ts';
import type { Layer } from '../board/view.ts';
import { marksSvg } from './marks-svg.ts';

/** Draws marks over a board. */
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
