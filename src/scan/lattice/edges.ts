import { clamp, type Picture } from '../picture.ts';
import type { Axis, Span } from './lattice.ts';

const STRONGEST = 15;
/** A step in colour counts for little more once it is plain to see, so faint lines stand up to bold digits. */
const STRENGTHS = Uint8Array.from({ length: 256 }, (_, step) =>
  step < 2 ? 0 : Math.round((STRONGEST * step) / (step + 9)),
);
/** The sums are kept in 16 bits, and their differences are right up to this length. */
const LONGEST_RUN = Math.floor(0xffff / STRONGEST);

/** Where a picture's colour steps, summed so that any stretch of a line is measured at once. */
export class Edges {
  readonly width: number;
  readonly height: number;
  readonly #sums: readonly Uint16Array[];

  constructor({ width, height, data }: Picture) {
    this.width = width;
    this.height = height;
    const line = width + 1;
    const [across, down] = [new Uint16Array(line * (height + 1)), new Uint16Array(line * (height + 1))];
    for (let y = 0; y < height; y++) {
      const above = y > 0 ? 4 * width : 0;
      for (let x = 0, pixel = 4 * y * width, spot = y * line; x < width; x++, pixel += 4, spot++) {
        across[spot + line] = across[spot] + strengthBetween(data, pixel, x > 0 ? pixel - 4 : pixel);
        down[spot + 1] = down[spot] + strengthBetween(data, pixel, pixel - above);
      }
    }
    this.#sums = [across, down];
  }

  /** For each pixel of `span` along `axis`, the mean strength, from 0 to 1, of the steps into it within `band`. */
  profile(axis: Axis, span: Span, band: Span): Float32Array {
    const sums = this.#sums[axis];
    const line = this.width + 1;
    const [step, bandStep, breadth] = axis === 0 ? [1, line, this.height] : [line, 1, this.width];
    const first = clamp(Math.round(band.from), 0, breadth - 1);
    const run = clamp(Math.round(band.to) - first, 1, Math.min(breadth - first, LONGEST_RUN));
    const profile = new Float32Array(span.to - span.from);
    for (let at = 0, spot = span.from * step + first * bandStep; at < profile.length; at++, spot += step) {
      profile[at] = ((sums[spot + run * bandStep] - sums[spot]) & 0xffff) / (run * STRONGEST);
    }
    return profile;
  }
}

function strengthBetween(data: Picture['data'], one: number, other: number): number {
  const red = Math.abs(data[one] - data[other]);
  const green = Math.abs(data[one + 1] - data[other + 1]);
  const blue = Math.abs(data[one + 2] - data[other + 2]);
  return STRENGTHS[(red + 2 * green + blue) >> 2];
}
