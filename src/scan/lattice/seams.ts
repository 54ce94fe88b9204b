// A seam is a straight, even step in colour where two cells meet.

import { clamp } from '../../core/numbers.ts';
import type { Eye } from '../glyphs/sightings.ts';
import { contrastOf } from '../glyphs/tile.ts';
import type { Picture } from '../picture.ts';
import { type Axis, crossing, eachAxis, type Lattice, lengthOf } from './lattice.ts';

const SAMPLES = 7;
/** How far from a lattice's line a seam may lie, and how much of a side it must run along, in cells. */
const REACH = 0.15;
const RUN = 0.6;
const FAINTEST = 1.6;

/** Where each sample lies along a side, and its step in colour. */
const offsets = new Int32Array(SAMPLES);
const steps = new Int16Array(3 * SAMPLES);

/** A lattice and its picture, both shrunk so that a cell has not many more pixels than are looked at. */
export interface Sight {
  readonly picture: Picture;
  readonly lattice: Lattice;
}

/** The scale suits the cells of `board`. */
export function inSight(eye: Eye, part: Lattice, board = part): Sight {
  const { picture, scale } = eye.pictureFor(Math.min(board[0].pitch, board[1].pitch));
  const lattice = eachAxis((axis) => ({
    ...part[axis],
    start: part[axis].start * scale,
    pitch: part[axis].pitch * scale,
  }));
  return { picture, lattice };
}

/** In a line that is one cell thick along `axis`, the share of the lines between its cells that have a seam. */
export function seamShare(sight: Sight, axis: Axis): number {
  const { count } = sight.lattice[crossing(axis)];
  let seams = 0;
  for (let line = 0; line <= count; line++) if (hasSeam(sight, crossing(axis), line, 0)) seams++;
  return seams / (count + 1);
}

/** Whether line `line` along `axis` has a seam beside cell `cell` of the other axis. A picture's end is one. */
export function hasSeam({ picture, lattice }: Sight, axis: Axis, line: number, cell: number): boolean {
  const ruling = lattice[axis];
  const other = lattice[1 - axis];
  const length = lengthOf(picture, axis);
  const middle = ruling.start + line * ruling.pitch;
  const reach = REACH * ruling.pitch;
  if (middle < reach || middle > length - reach) return middle > -2 * reach && middle < length + 2 * reach;
  const stride = axis === 0 ? 4 : 4 * picture.width;
  const crossStride = axis === 0 ? 4 * picture.width : 4;
  const last = lengthOf(picture, crossing(axis)) - 1;
  const first = other.start + (cell + (1 - RUN) / 2) * other.pitch;
  const spacing = (RUN * other.pitch) / (SAMPLES - 1);
  for (let sample = 0; sample < SAMPLES; sample++) {
    offsets[sample] = clamp((first + sample * spacing) | 0, 0, last) * crossStride;
  }
  const end = Math.min(middle + reach, length - 1);
  for (let at = Math.max(1, Math.round(middle - reach - 0.5)); at < end; at++) {
    if (evenStep(picture.data, (at - 1) * stride, (at + 1) * stride) >= FAINTEST) return true;
  }
  return false;
}

/** The mean step between two lines of pixels, less its unevenness. Noise, texture and glyphs come out at nothing or below. */
function evenStep(data: Picture['data'], before: number, after: number): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let sample = 0, at = 0; sample < SAMPLES; sample++, at += 3) {
    const from = before + offsets[sample];
    const to = after + offsets[sample];
    steps[at] = data[to] - data[from];
    steps[at + 1] = data[to + 1] - data[from + 1];
    steps[at + 2] = data[to + 2] - data[from + 2];
    red += steps[at];
    green += steps[at + 1];
    blue += steps[at + 2];
  }
  red /= SAMPLES;
  green /= SAMPLES;
  blue /= SAMPLES;
  let step = contrastOf(red, green, blue);
  for (let at = 0; at < steps.length && step >= FAINTEST; at += 3) {
    step -= (1.5 * contrastOf(steps[at] - red, steps[at + 1] - green, steps[at + 2] - blue)) / SAMPLES;
  }
  return step;
}

export function isBoxed(sight: Sight, column: number, row: number): boolean {
  return (
    hasSeam(sight, 0, column, row) &&
    hasSeam(sight, 1, row, column) &&
    hasSeam(sight, 0, column + 1, row) &&
    hasSeam(sight, 1, row + 1, column)
  );
}

/** How many of a cell's four sides have a seam. */
export function seamsAround(sight: Sight, column: number, row: number): number {
  let seams = 0;
  for (const far of [0, 1]) {
    if (hasSeam(sight, 0, column + far, row)) seams++;
    if (hasSeam(sight, 1, row + far, column)) seams++;
  }
  return seams;
}
