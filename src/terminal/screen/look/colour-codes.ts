import type { Colour } from './palettes.ts';

/** None, 16, 256 or true colour. */
export type ColourLevel = 0 | 1 | 2 | 3;

const CUBE_STEPS = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;
const FIRST_GREY = 232;
/** A colour whose channels are this far apart keeps a hue, even if a grey is nearer. */
const VIVID_FROM = 40;
const GREYS = Array.from({ length: 24 }, (_, index) => 8 + 10 * index);

/** A colour as a parameter of the terminal's "select graphic rendition" code. */
export function colourCode(colour: Colour, layer: 'ink' | 'paper', level: ColourLevel): string {
  if (level === 0) return '';
  const base = layer === 'ink' ? 30 : 40;
  if (typeof colour === 'number') return String(colour < 8 ? base + colour : base + 60 + colour - 8);
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return level === 3 ? `${base + 8};2;${channels.join(';')}` : `${base + 8};5;${nearestOf256(channels)}`;
}

// By the real steps of the cube and the greys. Rounding to even steps, as chalk does, turns slate to purple.
function nearestOf256(channels: readonly number[]): number {
  const [red, green, blue] = channels.map((channel) => nearestIn(CUBE_STEPS, channel));
  const grey = nearestIn(GREYS, (channels[0] + channels[1] + channels[2]) / 3);
  const errorOf = (...values: number[]): number =>
    Math.hypot(...values.map((value, at) => value - channels[at]));
  const isGreyNearer =
    Math.max(...channels) - Math.min(...channels) < VIVID_FROM &&
    errorOf(GREYS[grey], GREYS[grey], GREYS[grey]) <
      errorOf(CUBE_STEPS[red], CUBE_STEPS[green], CUBE_STEPS[blue]);
  return isGreyNearer ? FIRST_GREY + grey : FIRST_OF_CUBE + 36 * red + 6 * green + blue;
}

function nearestIn(steps: readonly number[], value: number): number {
  const distances = steps.map((step) => Math.abs(step - value));
  return distances.indexOf(Math.min(...distances));
}
