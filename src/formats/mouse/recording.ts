import type { GestureOptions } from '../../core/gestures.ts';
import type { Replay } from '../../core/replay.ts';

/**
 * The mouse events, under RAWVF's names: a move; the press and release of left, right and middle;
 * a left press with Shift held; question marks toggled. EVF and RMV number the first seven the same way.
 */
export const MOUSE = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7, sc: 8, mt: 9 } as const;

/** The program that exports name, so that none passes for the record of a ranked one. */
export const OUR_PROGRAM = 'Demine';

/** A game as other programs keep it: what the mouse did, rather than the moves that it made. */
export interface Recording extends Omit<Replay, 'events' | 'path' | 'stopsEarly'> {
  readonly track: Track;
  readonly cellSize: number;
  readonly gestures: GestureOptions;
}

/** Mouse events in order of time, in columns because a file can hold millions. */
export class Track {
  length = 0;
  /** Each a `MOUSE` value. */
  kinds: Uint8Array;
  /** In milliseconds, from any origin. */
  times: Float64Array;
  /** In pixels from the board's top left corner. */
  xs: Int32Array;
  ys: Int32Array;
  lastTime = Number.NEGATIVE_INFINITY;

  /** `expected` only saves growing. It must come from a file's size, never from a count in the file. */
  constructor(expected = 0) {
    const capacity = Math.ceil(expected) + 64;
    this.kinds = new Uint8Array(capacity);
    this.times = new Float64Array(capacity);
    this.xs = new Int32Array(capacity);
    this.ys = new Int32Array(capacity);
  }

  /** An event that is earlier than the last one takes that one's time. */
  add(kind: number, timeMs: number, x: number, y: number): void {
    if (this.length === this.kinds.length) this.#grow();
    if (timeMs > this.lastTime) this.lastTime = timeMs;
    const index = this.length++;
    this.kinds[index] = kind;
    this.times[index] = this.lastTime;
    this.xs[index] = x;
    this.ys[index] = y;
  }

  #grow(): void {
    const capacity = 2 * this.length;
    this.kinds = filled(new Uint8Array(capacity), this.kinds);
    this.times = filled(new Float64Array(capacity), this.times);
    this.xs = filled(new Int32Array(capacity), this.xs);
    this.ys = filled(new Int32Array(capacity), this.ys);
  }
}

function filled<Column extends Uint8Array | Int32Array | Float64Array>(column: Column, from: Column): Column {
  column.set(from);
  return column;
}
