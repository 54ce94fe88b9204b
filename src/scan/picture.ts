import type { Size } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';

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

/** A number for each pixel, with red in its lowest byte. */
export function pixelsOf({ data }: Pick<Picture, 'data'>): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** The picture as it looks on a white page. */
export function onWhite(picture: Picture): Picture {
  if (isOpaque(pixelsOf(picture))) return picture;
  const data = Uint8Array.from(picture.data);
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] === 255) continue;
    for (let at = alpha - 3; at < alpha; at++) data[at] = 255 - ((255 - data[at]) * data[alpha]) / 255;
  }
  return { width: picture.width, height: picture.height, data };
}

function isOpaque(pixels: Int32Array): boolean {
  let common = -1;
  for (let at = 0; at < pixels.length; at++) common &= pixels[at];
  return common >>> 24 === 255;
}

/** Red and blue are summed in the two halves of one number, which hold no more than this many pixels squared. */
export const MOST_SHRINKING = 16;

/** Averages each square of `factor` pixels a side into one. */
export function shrink(picture: Picture, factor: number): Picture {
  if (factor <= 1 || factor > Math.min(picture.width, picture.height)) return picture;
  const width = Math.floor(picture.width / factor);
  const height = Math.floor(picture.height / factor);
  const pixels = pixelsOf(picture);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    const band = pixels.subarray(y * factor * picture.width, (y + 1) * factor * picture.width);
    shrinkBand(band, factor, data.subarray(4 * y * width, 4 * (y + 1) * width));
  }
  return { width, height, data };
}

/** `band` is `factor` rows of pixels. */
function shrinkBand(band: Int32Array, factor: number, row: Uint8ClampedArray): void {
  const width = band.length / factor;
  const area = factor * factor;
  for (let to = 0, left = 0; to < row.length; to += 4, left += factor) {
    let redAndBlue = 0;
    let green = 0;
    for (let first = left; first < band.length; first += width) {
      for (let at = first; at < first + factor; at++) {
        redAndBlue = (redAndBlue + (band[at] & 0xff00ff)) | 0;
        green += (band[at] >> 8) & 0xff;
      }
    }
    row[to] = (redAndBlue & 0xffff) / area;
    row[to + 1] = green / area;
    row[to + 2] = (redAndBlue >>> 16) / area;
  }
}

export function scaleBox({ left, top, width, height }: Box, scale: number): Box {
  return { left: left * scale, top: top * scale, width: width * scale, height: height * scale };
}

/** Fills `out` with a box of the picture, as `side` by `side` colours of three numbers each. */
export function resample(picture: Picture, box: Box, side: number, out: Float32Array): void {
  const { width, height } = picture;
  const pixels = pixelsOf(picture);
  const xs = samplesAlong(box.left, box.width, side, width);
  const ys = samplesAlong(box.top, box.height, side, height);
  for (let row = 0, to = 0; row < side; row++) {
    const down = ys[row] - (ys[row] | 0);
    const upper = (ys[row] | 0) * width;
    const lower = down > 0 ? upper + width : upper;
    for (let column = 0; column < side; column++) {
      const x = xs[column] | 0;
      const right = xs[column] - x;
      const next = right > 0 ? x + 1 : x;
      const a = pixels[upper + x];
      const b = pixels[upper + next];
      const c = pixels[lower + x];
      const d = pixels[lower + next];
      const isFlat = a === b && a === c && a === d;
      for (let shift = 0; shift < 24; shift += 8) {
        out[to++] = isFlat
          ? (a >> shift) & 0xff
          : mix(
              mix((a >> shift) & 0xff, (b >> shift) & 0xff, right),
              mix((c >> shift) & 0xff, (d >> shift) & 0xff, right),
              down,
            );
      }
    }
  }
}

/** The middles of `count` equal parts of a stretch, kept within a picture's `length`. */
function samplesAlong(from: number, stretch: number, count: number, length: number): number[] {
  const samples: number[] = [];
  for (let at = 0; at < count; at++)
    samples.push(clamp(from + ((at + 0.5) * stretch) / count - 0.5, 0, length - 1));
  return samples;
}

function mix(one: number, other: number, share: number): number {
  return one + share * (other - one);
}
