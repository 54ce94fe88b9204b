import type { Pointer } from '../../core/gestures.ts';
import type { Point } from '../../core/path.ts';
import { distance, type Sample } from './sample.ts';
import { type Surface, visibleCellAt } from './surface.ts';

/** How far a finger may wander, in CSS pixels, and still be tapping. */
const SLOP = 10;
/** Fingers that land closer together than this came down as a pair, to pinch. */
const TOGETHER_MS = 25;
/** Two thumbs that tap in turn are both down for no longer than this. */
const LONGEST_OVERLAP_MS = 200;

interface Finger {
  readonly landing: Sample;
  readonly isOnBoard: boolean;
  readonly cell: Pointer;
  readonly timer: ReturnType<typeof setTimeout>;
  at: Point;
  /**
   * - `resting`: it may yet be a tap or a long press.
   * - `ripe`: a long press that waits for the lift.
   * - `idle`: it has made its long press, or only holds the device. It is in no other finger's way.
   * - `dragging`: it pans or pinches, and will make no move.
   */
  state: 'resting' | 'ripe' | 'idle' | 'dragging';
}

/** Tells taps, long presses, pans and pinches apart. It hears of every finger on the page, on the board or off it. */
export class Touches {
  readonly #surface: Surface;
  readonly #fingers = new Map<number, Finger>();

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** `cell` is the one that the finger may act on, if any. */
  down(landing: Sample, isOnBoard: boolean, cell: Pointer): void {
    if (landing.isPrimary) this.#forgetLifted(landing.device);
    const isJoining = this.#active.some(
      (other) => other.state !== 'resting' || landing.timeMs - other.landing.timeMs < TOGETHER_MS,
    );
    const timer = setTimeout(() => this.#ripen(finger), this.#surface.longPressMs());
    const finger: Finger = { landing, isOnBoard, cell, timer, at: landing.at, state: 'resting' };
    this.#fingers.set(landing.id, finger);
    if (isJoining) this.spoil();
    else this.#surface.showRest(cell === undefined ? undefined : { at: landing.at, isRipe: false });
  }

  move({ id, at: to }: Sample): void {
    const finger = this.#fingers.get(id);
    if (!finger || (finger.state !== 'dragging' && distance(finger.at, to) <= SLOP)) return;
    const from = finger.at;
    finger.at = to;
    finger.state = 'dragging';
    this.spoil();
    const dragging = this.#active;
    if (!dragging.some(({ isOnBoard }) => isOnBoard)) return;
    this.#surface.panBy((to.x - from.x) / dragging.length, (to.y - from.y) / dragging.length);
    const other = dragging.find((each) => each !== finger)?.at;
    if (!other || distance(from, other) === 0) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.#surface.zoomBy(distance(to, other) / distance(from, other), middle);
  }

  up({ id, at, timeMs }: Sample): void {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    const landings = this.#active.map(({ landing }) => landing.timeMs);
    const hasLingered = landings.length > 1 && timeMs - Math.max(...landings) > LONGEST_OVERLAP_MS;
    if (hasLingered || (finger.state !== 'idle' && distance(finger.at, at) > SLOP)) this.spoil();
    this.#forget(finger);
    if (finger.state === 'resting') this.#act('tap', finger);
    else if (finger.state === 'ripe') this.#act('longPress', finger);
  }

  /** The system took the finger, most likely for a gesture that the others are part of. */
  cancel(id: number): void {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    this.spoil();
    this.#forget(finger);
  }

  /** Whether a finger may yet tap its cell. */
  isResting(id: number): boolean {
    const finger = this.#fingers.get(id);
    return finger?.state === 'resting' && finger.cell !== undefined;
  }

  /** None of the fingers that are down now will make a move. */
  spoil(): void {
    for (const finger of this.#fingers.values()) {
      clearTimeout(finger.timer);
      if (finger.isOnBoard || finger.state !== 'idle') finger.state = 'dragging';
    }
    this.#surface.showRest(undefined);
  }

  /** For when no lift will be heard of. */
  forgetAll(): void {
    for (const finger of this.#fingers.values()) this.#forget(finger);
  }

  get #active(): Finger[] {
    return [...this.#fingers.values()].filter(({ state }) => state !== 'idle');
  }

  #ripen(finger: Finger): void {
    const { cell, landing } = finger;
    const { input } = this.#surface;
    if (this.#active.length > 1) this.spoil();
    else if (cell === undefined || !input.longPress) finger.state = 'idle';
    else {
      finger.state = input.longPressMarks?.(cell) ? 'idle' : 'ripe';
      this.#surface.showRest({ at: landing.at, isRipe: true });
      if (finger.state === 'idle') this.#act('longPress', finger);
    }
  }

  #act(gesture: 'tap' | 'longPress', { cell, landing }: Finger): void {
    const isStillThere = cell !== undefined && cell === visibleCellAt(this.#surface, landing.at);
    if (!isStillThere) return;
    const { input } = this.#surface;
    const at = this.#surface.pathPointAt(landing.at);
    if (at) input.point?.(at);
    input[gesture]?.(cell);
  }

  /** A lift can go unheard, as when the system shows a menu. Such a finger would join every later gesture. */
  #forgetLifted(device: Sample['device']): void {
    for (const finger of this.#fingers.values()) if (finger.landing.device === device) this.#forget(finger);
  }

  #forget(finger: Finger): void {
    clearTimeout(finger.timer);
    this.#fingers.delete(finger.landing.id);
    if (!this.#active.some(({ state }) => state === 'resting')) this.#surface.showRest(undefined);
  }
}
