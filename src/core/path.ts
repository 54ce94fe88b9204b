import { DemineError } from './errors.ts';
import type { Cell, Size } from './grid.ts';
import { countUpTo } from './numbers.ts';

/** Paths are measured in the pixels of the classic game, however large the cells were drawn. */
export const CELL_PIXELS = 16;

/** Over two hours of a pointer that never rests. A path stops growing here, and at these bounds. */
export const MOST_PATH_POINTS = 500_000;
const LATEST_MS = 2 ** 29;
const FARTHEST_PIXEL = 2 ** 15;

/** Counted from 0 at the top left. A path's are whole pixels from the board's corner, and may lie off the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the pointer went, in columns: from `times[i]` on the game clock, it rested at `xs[i]`, `ys[i]`. */
export interface Path {
  readonly times: readonly number[];
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** A path that grows. It keeps only the points at which the pointer had moved. */
export class PathRecorder implements Path {
  readonly times: number[] = [];
  readonly xs: number[] = [];
  readonly ys: number[] = [];

  add(timeMs: number, x: number, y: number): void {
    const { times, xs, ys } = this;
    const isInBounds = timeMs < LATEST_MS && Math.abs(x) < FARTHEST_PIXEL && Math.abs(y) < FARTHEST_PIXEL;
    if (!isInBounds || times.length === MOST_PATH_POINTS) return;
    const last = times.length - 1;
    if (last >= 0 && xs[last] === Math.floor(x) && ys[last] === Math.floor(y)) return;
    times.push(Math.max(Math.round(timeMs), last < 0 ? 0 : times[last]));
    xs.push(Math.floor(x));
    ys.push(Math.floor(y));
  }

  append({ times, xs, ys }: Path): void {
    for (const [index, timeMs] of times.entries()) this.add(timeMs, xs[index], ys[index]);
  }
}

/** A copy of some of a path's points, or `undefined` if there are none. */
export function slicePath({ times, xs, ys }: Path, from = 0, to = times.length): Path | undefined {
  if (from >= to) return undefined;
  return { times: times.slice(from, to), xs: xs.slice(from, to), ys: ys.slice(from, to) };
}

/** Guards against a path that a program put together by hand. */
export function checkPath(path: Path): Path {
  const refuse = (value: unknown, least: number, most: number): DemineError =>
    new DemineError('bad-number', { option: 'path', value: String(value), least, most });
  if (path.times.length > MOST_PATH_POINTS) throw refuse(path.times.length, 0, MOST_PATH_POINTS);
  const check = (value: number, least: number, most: number): void => {
    if (!(Number.isInteger(value) && value >= least && value <= most)) throw refuse(value, least, most);
  };
  path.times.forEach((timeMs, index) => {
    check(timeMs, index === 0 ? 0 : path.times[index - 1], LATEST_MS);
    check(path.xs[index], -FARTHEST_PIXEL, FARTHEST_PIXEL);
    check(path.ys[index], -FARTHEST_PIXEL, FARTHEST_PIXEL);
  });
  return path;
}

/** The pixels that the pointer covered between two of its points. */
export function lengthOf({ xs, ys }: Path, from = 0, to = xs.length - 1): number {
  let length = 0;
  for (let index = from; index < to; index++) {
    length += Math.sqrt((xs[index + 1] - xs[index]) ** 2 + (ys[index + 1] - ys[index]) ** 2);
  }
  return length;
}

export function cellUnder({ width, height }: Size, x: number, y: number): Cell | undefined {
  const column = Math.floor(x / CELL_PIXELS);
  const row = Math.floor(y / CELL_PIXELS);
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
}

export function middleOf({ width }: Size, cell: Cell): Point {
  return { x: ((cell % width) + 0.5) * CELL_PIXELS, y: (Math.floor(cell / width) + 0.5) * CELL_PIXELS };
}

/** The point at which the pointer was at a time, or -1 before the first. */
export function pointIndexAt({ times }: Path, timeMs: number): number {
  return countUpTo(times.length, (index) => times[index], timeMs) - 1;
}
