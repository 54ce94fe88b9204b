import type { Button } from '../../core/gestures.ts';
import type { Sample } from './sample.ts';
import { type Surface, visibleCellAt } from './surface.ts';

/** In the order of `PointerEvent.button`, each with its bit in `PointerEvent.buttons`. */
const BUTTONS = [
  ['left', 1],
  ['middle', 4],
  ['right', 2],
] as const;

const LEFT = 0;
const RIGHT = 2;

/**
 * Turns a mouse's events into presses and releases. Only the first button down and the last one up have
 * events of their own; the others come as moves.
 */
export class Mouse {
  readonly #surface: Surface;
  /** The buttons that are down, by number, and what each stands for. */
  readonly #held = new Map<number, Button>();
  /** From a first press that counts until all buttons are up, or the click is spoilt. */
  #isClicking = false;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** `mayBegin` says whether a first button that goes down now counts. */
  hear(sample: Sample, mayBegin: boolean): void {
    const { input } = this.#surface;
    const isDown = (number: number): boolean => (sample.buttons & BUTTONS[number][1]) !== 0;
    const changed = this.#changedBy(sample, isDown);
    const hasLostRelease = [...this.#held.keys()].some((number) => number !== changed && !isDown(number));
    if (hasLostRelease || sample.phase === 'down' || sample.phase === 'cancel') this.spoil();
    if (sample.phase === 'down') this.#isClicking = mayBegin;
    input.hover?.(this.#surface.cellAt(sample.at));
    const point = input.point && this.#surface.pathPointAt(sample.at);
    if (point) input.point?.(point);
    if (this.#isClicking && changed in BUTTONS) {
      if (isDown(changed)) this.#press(changed, sample);
      else this.#release(changed, sample);
    }
    if (sample.buttons === 0) this.#isClicking = false;
  }

  /** The buttons that are down now will make no move, and neither will any that join them. */
  spoil(): void {
    if (this.#held.size > 0) this.#surface.input.cancel?.();
    this.#held.clear();
    this.#isClicking = false;
  }

  #press(number: number, { at, ctrl, shift }: Sample): void {
    if (this.#held.has(number)) return;
    // Control and a click is the right button of a Mac.
    const button = ctrl && number === LEFT ? 'right' : BUTTONS[number][0];
    this.#held.set(number, button);
    this.#surface.input.press?.(button, visibleCellAt(this.#surface, at), shift);
  }

  #release(number: number, { at }: Sample): void {
    const button = this.#held.get(number);
    this.#held.delete(number);
    if (button) this.#surface.input.release?.(button, visibleCellAt(this.#surface, at));
  }

  /** Firefox on a Mac names the right button for Control and a click, though it is the left one that moved. */
  #changedBy({ phase, button, ctrl }: Sample, isDown: (number: number) => boolean): number {
    if (button !== RIGHT) return button;
    if (phase === 'down') return ctrl && !isDown(RIGHT) ? LEFT : RIGHT;
    return phase === 'up' && this.#held.get(LEFT) === 'right' ? LEFT : RIGHT;
  }
}
