import { Mouse } from './mouse.ts';
import type { Sample } from './sample.ts';
import { type Surface, visibleCellAt } from './surface.ts';
import { Touches } from './touches.ts';

/** A hand that was on its way when the board moved lands within this time, on a cell that it did not aim at. */
const SETTLE_MS = 300;

/** A pen's bits in `PointerEvent.buttons`. */
const BARREL = 2;
const ERASER = 32;

/**
 * Hears every pointer on the page, and tells a board's owner of the taps, clicks and long presses that were
 * made on a cell which was in sight and at rest. A pen's tip is a finger, and its side button the right button.
 */
export class Pointers {
  readonly #surface: Surface;
  readonly #mouse: Mouse;
  readonly #barrel: Mouse;
  readonly #touches: Touches;
  #movedAtMs = -Infinity;
  /** What the pen's stroke has been since it came down. */
  #stroke: 'tip' | 'barrel' | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#mouse = new Mouse(surface);
    this.#barrel = new Mouse(surface);
    this.#touches = new Touches(surface);
  }

  hear(sample: Sample, isOnBoard: boolean): void {
    const mayBegin = isOnBoard && sample.timeMs >= this.#movedAtMs + SETTLE_MS;
    if (sample.device === 'mouse') this.#mouse.hear(sample, mayBegin);
    else if (sample.device === 'pen') this.#hearPen(sample, isOnBoard, mayBegin);
    else this.#hearFinger(sample, isOnBoard, mayBegin);
  }

  /** The board has shifted under the hand. */
  moved(timeMs: number): void {
    this.#movedAtMs = timeMs;
    this.interrupt();
  }

  /** The board was covered, uncovered or replaced, so what is under way was begun on something else. */
  interrupt(): void {
    this.#mouse.spoil();
    this.#barrel.spoil();
    this.#touches.spoil();
  }

  /** No more will be heard of the pointers that are down. */
  forget(): void {
    this.interrupt();
    this.#touches.forgetAll();
    this.#stroke = undefined;
  }

  #hearFinger(sample: Sample, isOnBoard: boolean, mayBegin: boolean): void {
    const touches = this.#touches;
    if (sample.phase === 'down')
      touches.down(sample, isOnBoard, mayBegin ? visibleCellAt(this.#surface, sample.at) : undefined);
    else if (sample.phase === 'cancel') touches.cancel(sample.id);
    else touches[sample.phase](sample);
  }

  /** Systems differ in whether the tip or the side button comes first, and in which of them they name. */
  #hearPen(sample: Sample, isOnBoard: boolean, mayBegin: boolean): void {
    const { phase, buttons, id } = sample;
    if (phase === 'down') this.#stroke = 'tip';
    const asRightButton = { ...sample, button: 2, buttons: phase === 'up' ? 0 : BARREL, ctrl: false };
    if (this.#stroke === 'tip' && (buttons & BARREL || (phase === 'down' && sample.ctrl))) {
      const wasAtRest = phase === 'down' || this.#touches.isResting(id);
      this.#stroke = 'barrel';
      this.#touches.cancel(id);
      this.#barrel.hear({ ...asRightButton, phase: 'down' }, mayBegin && wasAtRest);
    } else if (this.#stroke === 'barrel') this.#barrel.hear(asRightButton, false);
    else if (this.#stroke === 'tip') this.#hearFinger(sample, isOnBoard, mayBegin && !(buttons & ERASER));
    else if (isOnBoard) this.#surface.input.hover?.(this.#surface.cellAt(sample.at));
    if (phase === 'up' || phase === 'cancel') this.#stroke = undefined;
  }
}
