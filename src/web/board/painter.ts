import type { Size } from '../../core/grid.ts';
import type { Camera, Slot } from './camera.ts';
import { lookOf, PRESSED_LOOK } from './look.ts';
import type { Scene } from './scene.ts';
import { contextOf, Sprites } from './sprites.ts';

const UNPAINTED = -1;

/**
 * Keeps a canvas of whole cells just larger than the viewport, and paints only the cells whose look
 * changed. A pan shifts what is there, so the cost of a frame does not grow with the board.
 */
export class Painter {
  readonly canvas = document.createElement('canvas');
  readonly #context = contextOf(this.canvas);
  #sprites: Sprites | undefined;
  #first: Slot = [0, 0];
  #span: Size = { width: 0, height: 0 };
  /** The look that each of the canvas's slots holds now. */
  #painted = new Int16Array(0);

  /** Forgets all that was drawn, for when the colours change. */
  reset(): void {
    this.#sprites = undefined;
  }

  /** Unless the scene `mayHaveChanged`, only the cells that came into view are looked at. */
  paint(scene: Scene, camera: Camera, mayHaveChanged: boolean): void {
    const sprites = this.#prepare(camera);
    const pressed = scene.pressed?.() ?? [];
    const [left, top] = this.#first;
    const { width, height } = this.#span;
    for (let down = 0, slot = 0; down < height; down++) {
      for (let across = 0; across < width; across++, slot++) {
        if (!mayHaveChanged && this.#painted[slot] !== UNPAINTED) continue;
        const cell = camera.cellIn(left + across, top + down);
        const look = pressed.includes(cell) ? PRESSED_LOOK : lookOf(scene, cell);
        if (look === this.#painted[slot]) continue;
        this.#painted[slot] = look;
        this.#context.drawImage(sprites.get(look), across * sprites.pixels, down * sprites.pixels);
      }
    }
    const { x, y } = camera.pointOf(this.#first);
    Object.assign(this.canvas.style, {
      width: `${width * camera.cellSize}px`,
      height: `${height * camera.cellSize}px`,
      translate: `${x}px ${y}px`,
    });
  }

  #prepare(camera: Camera): Sprites {
    const { cellPixels, cellSize, grid, viewport } = camera;
    const width = Math.min(grid.width, Math.ceil(viewport.width / cellSize) + 1);
    const height = Math.min(grid.height, Math.ceil(viewport.height / cellSize) + 1);
    if (this.#sprites?.pixels !== cellPixels || width !== this.#span.width || height !== this.#span.height) {
      const style = getComputedStyle(this.canvas);
      this.#sprites = new Sprites(cellPixels, (name) => style.getPropertyValue(`--${name}`));
      this.#span = { width, height };
      this.#painted = new Int16Array(width * height).fill(UNPAINTED);
      Object.assign(this.canvas, { width: width * cellPixels, height: height * cellPixels });
    }
    const [across, down] = camera.slotAt({ x: 0, y: 0 });
    const within = (first: number, last: number): number => Math.max(0, Math.min(first, last));
    this.#shiftTo([within(across, grid.width - width), within(down, grid.height - height)], cellPixels);
    return this.#sprites;
  }

  #shiftTo(first: Slot, cellPixels: number): void {
    const right = this.#first[0] - first[0];
    const down = this.#first[1] - first[1];
    this.#first = first;
    if (right === 0 && down === 0) return;
    this.#context.drawImage(this.canvas, right * cellPixels, down * cellPixels);
    const { width, height } = this.#span;
    const before = this.#painted;
    this.#painted = new Int16Array(before.length).fill(UNPAINTED);
    const kept = width - Math.abs(right);
    for (let row = Math.max(0, down); kept > 0 && row < height + Math.min(0, down); row++) {
      const from = (row - down) * width + Math.max(0, -right);
      this.#painted.set(before.subarray(from, from + kept), row * width + Math.max(0, right));
    }
  }
}
