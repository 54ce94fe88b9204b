import { clamp } from '../../core/numbers.ts';
import { type Picture, pixelsOf } from '../picture.ts';
import { type Axis, eachAxis, type Span } from './lattice.ts';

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

  constructor(picture: Picture) {
    const { width, height } = picture;
    this.width = width;
    this.height = height;
    const pixels = pixelsOf(picture);
    const [across, down] = eachAxis(() => new Uint16Array((width + 1) * (height + 1)));
    for (let y = 0; y < height; y++) sumRow(pixels, width, y, across, down);
    this.#sums = [across, down];
  }

  /** For each pixel of `span` along `axis`, the mean strength, from 0 to 1, of the steps into it within `band`. */
  profile(axis: Axis, span: Span, band: Span): Float32Array {
    const sums = this.#sums[axis];
    const line = this.width + 1;
    const step = axis === 0 ? 1 : line;
    const bandStep = axis === 0 ? line : 1;
    const breadth = axis === 0 ? this.height : this.width;
    const first = clamp(Math.round(band.from), 0, breadth - 1);
    const run = clamp(Math.round(band.to) - first, 1, Math.min(breadth - first, LONGEST_RUN));
    const profile = new Float32Array(span.to - span.from);
    for (let at = 0, spot = span.from * step + first * bandStep; at < profile.length; at++, spot += step) {
      profile[at] = ((sums[spot + run * bandStep] - sums[spot]) & 0xffff) / (run * STRONGEST);
    }
    return profile;
  }
}

/** Adds a row's steps from the left to the sums down each column, and its steps from above to the sums along it. */
function sumRow(pixels: Int32Array, width: number, y: number, across: Uint16Array, down: Uint16Array): void {
  const line = width + 1;
  const above = y > 0 ? width : 0;
  let left = pixels[y * width];
  let sum = 0;
  for (let at = y * width, spot = y * line; at < (y + 1) * width; at++, spot++) {
    const pixel = pixels[at];
    across[spot + line] = across[spot] + strengthBetween(pixel, left);
    sum += strengthBetween(pixel, pixels[at - above]);
    down[spot + 1] = sum;
    left = pixel;
  }
}

function strengthBetween(one: number, other: number): number {
  if (one === other) return 0;
  const red = Math.abs((one & 0xff) - (other & 0xff));
  const green = Math.abs(((one >> 8) & 0xff) - ((other >> 8) & 0xff));
  const blue = Math.abs(((one >> 16) & 0xff) - ((other >> 16) & 0xff));
  return STRENGTHS[(red + 2 * green + blue) >> 2];
}
