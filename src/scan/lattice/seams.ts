// A seam is a straight, even step in colour where two cells meet.

import type { Eye } from '../glyphs/sightings.ts';
import { contrastOf } from '../glyphs/tile.ts';
import { clamp, type Picture } from '../picture.ts';
import { type Axis, crossing, eachAxis, type Lattice, lengthOf } from './lattice.ts';

const SAMPLES = 7;
/** How far from a lattice's line a seam may lie, and how much of a side it must run along, in cells. */
const REACH = 0.15;
const RUN = 0.6;
const FAINTEST = 1.6;

const steps = new Float32Array(3 * SAMPLES);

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
  const [ruling, other] = [lattice[axis], lattice[1 - axis]];
  const [length, breadth] = [lengthOf(picture, axis), lengthOf(picture, crossing(axis))];
  const middle = ruling.start + line * ruling.pitch;
  const reach = REACH * ruling.pitch;
  if (middle < reach || middle > length - reach) return middle > -2 * reach && middle < length + 2 * reach;
  const [stride, crossStride] = axis === 0 ? [4, 4 * picture.width] : [4 * picture.width, 4];
  const first = other.start + (cell + (1 - RUN) / 2) * other.pitch;
  const spacing = (RUN * other.pitch) / (SAMPLES - 1);
  for (
    let at = Math.max(1, Math.round(middle - reach - 0.5));
    at < Math.min(middle + reach, length - 1);
    at++
  ) {
    for (let sample = 0; sample < SAMPLES; sample++) {
      const pixel = at * stride + clamp((first + sample * spacing) | 0, 0, breadth - 1) * crossStride;
      for (let channel = 0; channel < 3; channel++) {
        steps[3 * sample + channel] =
          picture.data[pixel + stride + channel] - picture.data[pixel - stride + channel];
      }
    }
    if (evenStep() >= FAINTEST) return true;
  }
  return false;
}

/** The mean step, less its unevenness. Noise, texture and glyphs come out at nothing or below. */
function evenStep(): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let at = 0; at < steps.length; at += 3) {
    red += steps[at] / SAMPLES;
    green += steps[at + 1] / SAMPLES;
    blue += steps[at + 2] / SAMPLES;
  }
  let step = contrastOf(red, green, blue);
  for (let at = 0; at < steps.length && step >= FAINTEST; at += 3) {
    step -= (1.5 * contrastOf(steps[at] - red, steps[at + 1] - green, steps[at + 2] - blue)) / SAMPLES;
  }
  return step;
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
