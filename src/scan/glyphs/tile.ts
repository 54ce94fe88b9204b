// A cell's pixels, reduced to what does not depend on the skin: the shape of its ink.
import { clamp } from '../../core/numbers.ts';
import { type Box, MOST_SHRINKING, type Picture, resample } from '../picture.ts';
import { GLYPH_CHANNELS, GLYPH_SIDE } from './network.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export interface Tile {
  /** The whole cell, rim included, as a thumbnail. */
  readonly look: Float32Array;
  readonly background: Colour;
  /** The ink, centred and scaled for the network. A plain cell has none. */
  readonly glyph?: Float32Array;
  readonly ink?: Colour;
  /** Of the strongest ink against the background. */
  readonly contrast: number;
  /** Whether the ink runs from one side to the other, as a frame's does. */
  readonly isStriped?: boolean;
  /** Whether the ink is too small to be a mine. */
  readonly isSpeck?: boolean;
}

/** Indices into a tile, row by row. */
type Spots = readonly number[];

const SIDE = 32;
export const LOOK_SIDE = 8;
/** Bevels and gaps lie within the rim, and glyphs reach the middle. */
const RIM = 3;
const MIDDLE = 9;
/** The background lies on one of these rings: outside a large glyph, and inside a thick bevel. */
const RINGS = [6, 4, 3, 2].map((ring) =>
  spotsWhere((depth) => depth === ring).filter((_, at) => at % 3 === 0),
);
const FACE = spotsWhere((depth) => depth >= 4).filter((_, at) => at % 7 === 0);
const CENTRE = spotsWhere((depth) => depth >= MIDDLE);
const OUTSKIRTS = spotsWhere((depth) => depth < MIDDLE);
const DEPTHS = Uint8Array.from({ length: SIDE * SIDE }, (_, spot) => depthOf(spot));
const STEPS = [-1, 1, -SIDE, SIDE];
const FAINTEST_INK = 16;
/** A dot is not enlarged until it looks like a mine. */
const SMALLEST_GLYPH = 11;

const colours = new Float32Array(3 * SIDE * SIDE);
const ink = new Float32Array(SIDE * SIDE);
const redness = new Float32Array(SIDE * SIDE);
const reached = new Uint8Array(SIDE * SIDE);

/** By how much to shrink a picture first, so that no pixel of a cell so wide is skipped. */
export function shrinkingFor(pitch: number): number {
  return clamp(Math.floor(pitch / 26), 1, MOST_SHRINKING);
}

export function tileAt(picture: Picture, box: Box): Tile {
  resample(picture, box, SIDE, colours);
  const background = backgroundColour();
  const strongest = measureInk(CENTRE, background);
  const look = thumbnail();
  if (strongest < FAINTEST_INK) return { look, background, contrast: strongest };
  measureInk(OUTSKIRTS, background);
  const bounds = boundsOfInk(0.3 * strongest);
  return {
    look,
    background,
    contrast: strongest,
    glyph: glyphIn(bounds, strongest),
    ink: colourOfInk(0.7 * strongest),
    isSpeck: Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top) < SMALLEST_GLYPH - 1,
    isStriped: isRimToRim(bounds.left, bounds.right) || isRimToRim(bounds.top, bounds.bottom),
  };
}

function isRimToRim(first: number, last: number): boolean {
  return first === RIM && last === SIDE - 1 - RIM;
}

/** Fills in `ink` and `redness` at some spots, and returns the strongest ink among them. */
function measureInk(spots: Spots, background: Colour): number {
  let strongest = 0;
  for (let at = 0; at < spots.length; at++) {
    const spot = spots[at];
    ink[spot] = contrastAt(spot, background);
    redness[spot] = (colours[3 * spot] - Math.max(colours[3 * spot + 1], colours[3 * spot + 2])) / 160;
    if (ink[spot] > strongest) strongest = ink[spot];
  }
  return strongest;
}

function colourOfInk(faintest: number): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  let count = 0;
  for (let at = 0; at < CENTRE.length; at++) {
    const spot = CENTRE[at];
    if (ink[spot] <= faintest) continue;
    red += colours[3 * spot];
    green += colours[3 * spot + 1];
    blue += colours[3 * spot + 2];
    count++;
  }
  return [red / count, green / count, blue / count];
}

function contrastAt(spot: number, colour: Colour): number {
  const at = 3 * spot;
  return contrastOf(colours[at] - colour[0], colours[at + 1] - colour[1], colours[at + 2] - colour[2]);
}

/** The size of a difference in colour. Hue counts for less than lightness, because JPEG smears it. */
export function contrastOf(red: number, green: number, blue: number): number {
  const light = 0.3 * red + 0.59 * green + 0.11 * blue;
  const hue =
    (red - light) * (red - light) + (green - light) * (green - light) + (blue - light) * (blue - light);
  return Math.sqrt(light * light + 0.15 * hue);
}

/** The colour of the ring that is most even, and most like the rest of the tile. */
function backgroundColour(): Colour {
  let best: { colour: Colour; spread: number } | undefined;
  for (const ring of RINGS) {
    const middle = 3 * ring.toSorted((one, other) => lightAt(one) - lightAt(other))[ring.length >> 1];
    const colour: Colour = [colours[middle], colours[middle + 1], colours[middle + 2]];
    const unevenness = meanContrast(ring, colour);
    if (unevenness < 2 && ring === RINGS[0]) return colour;
    const spread = unevenness + 0.8 * meanContrast(FACE, colour);
    if (!best || spread < best.spread) best = { colour, spread };
  }
  return best?.colour ?? [0, 0, 0];
}

function lightAt(spot: number): number {
  return colours[3 * spot] + 2 * colours[3 * spot + 1] + colours[3 * spot + 2];
}

function meanContrast(spots: Spots, colour: Colour): number {
  let sum = 0;
  for (let at = 0; at < spots.length; at++) sum += contrastAt(spots[at], colour);
  return sum / spots.length;
}

function thumbnail(): Float32Array {
  const step = SIDE / LOOK_SIDE;
  const look = new Float32Array(3 * LOOK_SIDE * LOOK_SIDE);
  for (let to = 0; to < look.length; to++) {
    const spot = (to / 3) | 0;
    const corner = 3 * step * (((spot / LOOK_SIDE) | 0) * SIDE + (spot % LOOK_SIDE)) + (to % 3);
    let sum = 0;
    for (let line = corner; line < corner + 3 * step * SIDE; line += 3 * SIDE) {
      for (let from = line; from < line + 3 * step; from += 3) sum += colours[from];
    }
    look[to] = sum / (step * step);
  }
  return look;
}

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The bounds of the ink that is joined to the middle, which leaves out the rim's. */
function boundsOfInk(faintest: number): Bounds {
  const bounds = { left: SIDE, top: SIDE, right: 0, bottom: 0 };
  const waiting = CENTRE.filter((spot) => ink[spot] >= faintest);
  reached.fill(0);
  for (const spot of waiting) reached[spot] = 1;
  for (const spot of waiting) {
    const x = spot % SIDE;
    const y = (spot / SIDE) | 0;
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
    for (const step of STEPS) {
      const next = spot + step;
      if (reached[next] || DEPTHS[next] < RIM || ink[next] < faintest) continue;
      reached[next] = 1;
      waiting.push(next);
    }
  }
  return bounds;
}

function glyphIn({ left, top, right, bottom }: Bounds, strongest: number): Float32Array {
  const step = (1.15 * Math.max(right - left + 1, bottom - top + 1, SMALLEST_GLYPH)) / GLYPH_SIDE;
  const glyph = new Float32Array(GLYPH_SIDE * GLYPH_SIDE * GLYPH_CHANNELS);
  for (let row = 0; row < GLYPH_SIDE; row++) {
    const y = (top + bottom) / 2 + (row + 0.5 - GLYPH_SIDE / 2) * step;
    for (let column = 0; column < GLYPH_SIDE; column++) {
      const x = (left + right) / 2 + (column + 0.5 - GLYPH_SIDE / 2) * step;
      if (!isWithin(x, left, right) || !isWithin(y, top, bottom)) continue;
      const strength = Math.min(1, (between(ink, x, y) / strongest - 0.08) / 0.8);
      if (strength <= 0) continue;
      const to = GLYPH_CHANNELS * (row * GLYPH_SIDE + column);
      glyph[to] = strength;
      glyph[to + 1] = Math.sqrt(strength) * clamp(between(redness, x, y) - 0.15, 0, 1);
    }
  }
  return glyph;
}

/** Ink that runs from rim to rim is shown to the end, which tells a frame's line from a 1. */
function isWithin(at: number, first: number, last: number): boolean {
  const margin = isRimToRim(first, last) ? RIM - 0.01 : 1;
  return at >= first - margin && at <= last + margin;
}

function between(map: Float32Array, x: number, y: number): number {
  const spot = (y | 0) * SIDE + (x | 0);
  const right = x - (x | 0);
  const upper = map[spot] + right * (map[spot + 1] - map[spot]);
  const lower = map[spot + SIDE] + right * (map[spot + SIDE + 1] - map[spot + SIDE]);
  return upper + (y - (y | 0)) * (lower - upper);
}

/** How far a spot lies from the nearest side of the cell. */
function depthOf(spot: number): number {
  const [x, y] = [spot % SIDE, Math.floor(spot / SIDE)];
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
}

function spotsWhere(isWanted: (depth: number) => boolean): number[] {
  return Array.from({ length: SIDE * SIDE }, (_, spot) => spot).filter((spot) => isWanted(depthOf(spot)));
}
