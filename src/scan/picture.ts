import type { Size } from '../core/grid.ts';

/** Pixels row by row, four bytes each: red, green, blue and alpha. An `ImageData` is one. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle in pixels. Its sides may fall within a pixel. */
export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** Where a board lies in a picture, and how many cells it has. */
export interface Placement extends Size {
  readonly box: Box;
}

/** The most columns or rows of a placement. */
export const MOST_LINES = 200;
/** A 4K screen is searched whole. A larger one has larger cells too. */
const MOST_PIXELS_SEARCHED = 9_000_000;

/** By how much a picture is shrunk before it is searched. */
export function searchFactorOf({ width, height }: Size): number {
  return Math.ceil(Math.sqrt((width * height) / MOST_PIXELS_SEARCHED));
}

/** The picture as it looks on a white page. */
export function onWhite(picture: Picture): Picture {
  let { data } = picture;
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] === 255) continue;
    if (data === picture.data) data = Uint8Array.from(data);
    for (let at = alpha - 3; at < alpha; at++) data[at] = 255 - ((255 - data[at]) * data[alpha]) / 255;
  }
  return { width: picture.width, height: picture.height, data };
}

/** Averages each square of `factor` pixels a side into one. */
export function shrink(picture: Picture, factor: number): Picture {
  if (factor <= 1 || factor > Math.min(picture.width, picture.height)) return picture;
  const width = Math.floor(picture.width / factor);
  const height = Math.floor(picture.height / factor);
  const source = picture.data;
  const data = new Uint8ClampedArray(4 * width * height);
  const sums = new Uint32Array(4 * width);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let line = y * factor; line < (y + 1) * factor; line++) {
      let from = 4 * line * picture.width;
      for (let to = 0; to < sums.length; to += 4) {
        for (let step = 0; step < factor; step++, from += 4) {
          sums[to] += source[from];
          sums[to + 1] += source[from + 1];
          sums[to + 2] += source[from + 2];
        }
      }
    }
    for (let at = 0; at < sums.length; at++) data[4 * y * width + at] = sums[at] / (factor * factor);
  }
  return { width, height, data };
}

export function scaleBox({ left, top, width, height }: Box, scale: number): Box {
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

/** Fills `out` with a box of the picture, as `side` by `side` colours of three numbers each. */
export function resample({ width, height, data }: Picture, box: Box, side: number, out: Float32Array): void {
  for (let row = 0, to = 0; row < side; row++) {
    const y = clamp(box.top + ((row + 0.5) * box.height) / side - 0.5, 0, height - 1);
    const down = y % 1;
    const below = down > 0 ? 4 * width : 0;
    for (let column = 0; column < side; column++) {
      const x = clamp(box.left + ((column + 0.5) * box.width) / side - 0.5, 0, width - 1);
      const right = x - (x | 0);
      const beside = right > 0 ? 4 : 0;
      const first = 4 * ((y | 0) * width + (x | 0));
      for (let from = first; from < first + 3; from++) {
        const upper = data[from] + right * (data[from + beside] - data[from]);
        const lower = data[from + below] + right * (data[from + below + beside] - data[from + below]);
        out[to++] = upper + down * (lower - upper);
      }
    }
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
