import type { Point } from './camera.ts';

export interface TouchListener {
  /** A finger rests here and may yet become a tap or a long press; `undefined` once it no longer can. */
  rest(point: Point | undefined): void;
  tap(point: Point): void;
  longPress(point: Point): void;
  pan(right: number, down: number): void;
  zoom(factor: number, about: Point): void;
}

/** How far a finger may wander, in CSS pixels, and still be tapping. */
const SLOP = 10;

/** Tells taps, long presses, pans and pinches apart. From first touch to last lift it is only ever one of them. */
export class Touches {
  readonly #listener: TouchListener;
  readonly #fingers = new Map<number, Point>();
  #resting: { readonly at: Point; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(listener: TouchListener) {
    this.#listener = listener;
  }

  down(finger: number, at: Point, longPressMs: number): void {
    this.#fingers.set(finger, at);
    this.#stopResting();
    if (this.#fingers.size > 1) return;
    const timer = setTimeout(() => {
      this.#stopResting();
      this.#listener.longPress(at);
    }, longPressMs);
    this.#resting = { at, timer };
    this.#listener.rest(at);
  }

  move(finger: number, to: Point): void {
    const from = this.#fingers.get(finger);
    if (!from || (this.#resting && distance(this.#resting.at, to) <= SLOP)) return;
    this.#stopResting();
    this.#fingers.set(finger, to);
    const count = this.#fingers.size;
    this.#listener.pan((to.x - from.x) / count, (to.y - from.y) / count);
    const other = [...this.#fingers.values()].find((point) => point !== to);
    if (!other || distance(from, other) === 0) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.#listener.zoom(distance(to, other) / distance(from, other), middle);
  }

  up(finger: number): void {
    const tapped = this.#fingers.has(finger) && this.#resting?.at;
    this.cancel(finger);
    if (tapped) this.#listener.tap(tapped);
  }

  cancel(finger: number): void {
    if (this.#fingers.delete(finger)) this.#stopResting();
  }

  #stopResting(): void {
    if (!this.#resting) return;
    clearTimeout(this.#resting.timer);
    this.#resting = undefined;
    this.#listener.rest(undefined);
  }
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
