import { type Camera, MARGIN } from './camera.ts';
import { element } from './element.ts';

const SHORTEST_THUMB = 36;

/** Shows which part of a large board is in view, and can be dragged. */
export class Scrollbar {
  readonly node: HTMLElement;
  readonly #axis: 'x' | 'y';
  /** How far the board moves for each pixel that the thumb does. */
  #gearing = 0;

  constructor(axis: 'x' | 'y', panBy: (right: number, down: number) => void) {
    this.#axis = axis;
    this.node = element('div', { class: `scrollbar ${axis}` });
    let last = 0;
    this.node.onpointerdown = (event) => {
      event.stopPropagation();
      this.node.setPointerCapture(event.pointerId);
      last = event[axis];
    };
    this.node.onpointermove = (event) => {
      event.stopPropagation();
      if (!this.node.hasPointerCapture(event.pointerId)) return;
      const shift = (last - event[axis]) * this.#gearing;
      last = event[axis];
      panBy(axis === 'x' ? shift : 0, axis === 'y' ? shift : 0);
    };
  }

  update(camera: Camera): void {
    const side = this.#axis === 'x' ? 'width' : 'height';
    const room = camera.viewport[side];
    const beyond = camera.extent[side] - room;
    this.node.hidden = beyond < MARGIN;
    if (this.node.hidden) return;
    const thumb = Math.max(SHORTEST_THUMB, (room * room) / camera.extent[side]);
    this.#gearing = beyond / (room - thumb);
    const offset = (MARGIN - camera.pointOf([0, 0])[this.#axis]) / this.#gearing;
    this.node.style[side] = `${thumb}px`;
    this.node.style.translate = this.#axis === 'x' ? `${offset}px 0` : `0 ${offset}px`;
  }
}
