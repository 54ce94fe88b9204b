// A page without a browser: a board that can shift, a sheet that can cover it, and hands that work on both.
import { vi } from 'vitest';
import { Echoes } from '../../../src/web/board/echoes.ts';
import { Pointers } from '../../../src/web/board/pointers.ts';

export const LONG_MS = 350;
export const CELL = 30;
/** The board's side, in cells. */
export const SIDE = 8;

const BITS = [1, 4, 2];

/** Needs fake timers. `heard` holds what the board's owner was told, as `[what, cell]`. */
export class Rig {
  heard = [];
  /** The points of the path. */
  points = [];
  hasPanned = false;
  hasZoomed = false;
  flagMode = false;
  /** Any click on the sheet takes it away. */
  isCovered = false;
  corner = { x: 0, y: 0 };
  /** Called with each thing heard. */
  onHeard = () => {};
  #down = new Map();
  #echoes = new Echoes((at) => this.#controlAt(at));
  #pointers = new Pointers({
    input: {
      press: (button, cell) => this.#hear(`press ${button}`, cell),
      release: (button, cell) => this.#hear(`release ${button}`, cell),
      point: (at) => this.points.push(at),
      tap: (cell) => this.#hear('tap', cell),
      longPress: (cell) => this.#hear('hold', cell),
      longPressMarks: () => !this.flagMode,
    },
    longPressMs: () => LONG_MS,
    cellAt: (at) => this.cellAt(at),
    pathPointAt: (at) => at,
    isCovered: () => this.isCovered,
    showRest() {},
    panBy: () => {
      this.hasPanned = true;
    },
    zoomBy: () => {
      this.hasZoomed = true;
    },
  });

  cellAt({ x, y }) {
    const [column, row] = [x - this.corner.x, y - this.corner.y].map((length) => Math.floor(length / CELL));
    return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE ? row * SIDE + column : undefined;
  }

  wait(ms) {
    vi.advanceTimersByTime(ms);
  }

  shift(x, y) {
    this.corner = { x, y };
    this.#pointers.moved(Date.now());
  }

  cover(isCovered) {
    this.isCovered = isCovered;
    this.#pointers.interrupt();
  }

  /** `id` is `mouse`, `pen`, or any other name for a finger. `event` overrides what the browser would say. */
  down(id, at, event = {}) {
    const device = id === 'mouse' || id === 'pen' ? id : 'touch';
    const isPrimary = [...this.#down.values()].every(({ sample }) => sample.device !== device);
    const { button = 0 } = event;
    const sample = { device, id, at, button, buttons: BITS[button], ctrl: false, shift: false, isPrimary };
    const press = { ...sample, ...event, phase: 'down', timeMs: Date.now() };
    const control = this.#echoes.press(press) ? 'echo' : this.#controlAt(at);
    this.#down.set(id, { sample: press, control });
    this.#pointers.hear(press, control === 'board');
  }

  move(id, at, event = {}) {
    this.#send(id, { phase: 'move', at, button: -1, ...event });
  }

  up(id, event = {}) {
    const { control, sample } = this.#down.get(id);
    if (control !== 'echo') this.#echoes.release({ ...sample, timeMs: Date.now() });
    this.#send(id, { phase: 'up', buttons: 0, ...event });
    this.#down.delete(id);
    if (control === 'sheet' && this.isCovered) this.cover(false);
  }

  cancel(id) {
    this.#send(id, { phase: 'cancel', button: -1, buttons: 0 });
    this.#down.delete(id);
  }

  /** The pointer goes up, and the page never hears of it. */
  lose(id) {
    this.#down.delete(id);
  }

  #send(id, changes) {
    const pointer = this.#down.get(id);
    const sample = { ...pointer.sample, ...changes, timeMs: Date.now() };
    pointer.sample = { ...sample, button: pointer.sample.button };
    this.#pointers.hear(sample, pointer.control === 'board');
  }

  #controlAt(at) {
    if (this.isCovered) return 'sheet';
    return this.cellAt(at) === undefined ? 'page' : 'board';
  }

  #hear(what, cell) {
    this.heard.push([what, cell]);
    this.onHeard(what, cell);
  }
}
