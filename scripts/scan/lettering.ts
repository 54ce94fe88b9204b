// Ways of writing digits: real fonts, and the blocky, pixel and seven-segment figures that games draw themselves.
import type { Colour } from '../../src/scan/glyphs/tile.ts';
import type { Dice } from './dice.ts';
import { fill, type Pen, stroke, write } from './pen.ts';

/** Writes one of `0123456789?`. */
export type Lettering = (pen: Pen, character: string, colour: Colour) => void;

const FAMILIES = [
  ...['Cantarell', 'Carlito', 'Comic Neue', 'DejaVu Sans', 'DejaVu Sans Mono', 'DejaVu Serif', 'Lato'],
  ...['League Spartan', 'Liberation Mono', 'Liberation Sans', 'Liberation Serif', 'Nimbus Mono PS'],
  ...['Nimbus Sans', 'Open Sans', 'Quicksand', 'Roboto', 'URW Bookman', 'URW Gothic', 'C059', 'P052'],
];

/** Lines through a grid five wide and nine high, each point a digit for x and one for y. */
const SKELETONS: Record<string, readonly string[]> = {
  0: ['10 30 41 47 38 18 07 01 10', '00 40 48 08 00', '10 30 41 47 38 18 07 01 10,32 16'],
  1: [
    '02 20 28,08 48',
    '11 20 28,08 48',
    '12 20 28,18 38',
    '11 20 28',
    '10 20 28,08 48',
    '20 28',
    '10 20 28',
  ],
  2: [
    '02 01 10 30 41 43 06 08 48',
    '01 10 30 41 43 34 14 05 08 48',
    '00 40 44 04 08 48',
    '01 10 30 41 42 08 48',
  ],
  3: [
    '00 30 41 43 34 14,34 45 47 38 08',
    '01 10 30 41 43 34 24,34 45 47 38 18 07',
    '00 40 48 08,14 44',
    '00 40 23 33 44 47 38 18 07',
  ],
  4: ['10 04 44,30 38', '38 30 05 06 46', '00 04 44,40 48', '00 05 45,31 38', '20 06 46,33 38'],
  5: ['40 00 04 34 45 47 38 08', '40 00 03 33 44 47 38 18 07', '40 00 04 44 48 08'],
  6: ['30 10 01 07 18 38 47 45 34 04', '40 00 08 48 44 04', '30 20 03 07 18 38 47 45 34 04'],
  7: ['00 40 42 26 28', '00 40 18', '01 00 40 42 25 28', '00 40 48', '00 40 41 28'],
  8: ['10 30 41 43 34 14 05 07 18 38 47 45 34,14 03 01 10', '00 40 48 08 00,04 44'],
  9: ['18 38 47 41 30 10 01 03 14 44', '08 48 40 00 04 44'],
  '?': ['02 01 10 30 41 43 24 25,27 28', '00 40 43 23 25,27 28'],
};

export function anyFont(dice: Dice): readonly string[] {
  return [dice.pick(['normal', 'bold', 'bold', 'bold', '900', 'italic bold']), dice.pick(FAMILIES)];
}

export function anyLettering(dice: Dice): Lettering {
  if (dice.chance(0.35)) return drawnLettering(dice);
  const font = anyFont(dice);
  const thicken = dice.chance(0.35) ? dice.between(0, 0.2) : 0;
  return (pen, character, colour) => write(pen, character, font, colour, thicken);
}

/** Needs no font, so it is the same on every machine. */
export function drawnLettering(dice: Dice): Lettering {
  const thickness = dice.between(0.2, 0.56);
  const halfWidth = dice.between(0.55, 1) - thickness / 4;
  const halfHeight = 1 - thickness / 2;
  const cap = dice.pick(['square', 'square', 'round'] as const);
  const nib = dice.chance(0.5) ? dice.between(0, 0.12) * halfWidth : 0;
  const isDotted = dice.chance(0.15);
  const shapes = new Map(Object.entries(SKELETONS).map(([character, all]) => [character, dice.pick(all)]));
  return (pen, character, colour) => {
    const lines = (shapes.get(character) ?? '')
      .split(',')
      .map((line) => line.split(' ').map(([x, y]) => [Number(x) / 2 - 1, Number(y) / 4 - 1]));
    if (isDotted) return fill(pen, lines.map((line) => pixelsAlong(line, halfWidth)).join(''), colour);
    pen.lineCap = cap;
    pen.lineJoin = cap === 'round' ? 'round' : 'bevel';
    for (const shift of [-nib, nib]) {
      const path = lines.map((line) => `M${line.map(([x, y]) => [x * halfWidth + shift, y * halfHeight])}`);
      stroke(pen, path.join(''), colour, thickness);
    }
  };
}

/** The pixels of a five-by-seven matrix that a line passes through. */
function pixelsAlong(line: number[][], halfWidth: number): string {
  const [width, height] = [halfWidth / 2.2, 2 / 7];
  const pixels = line.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = line[at];
    return Array.from({ length: 8 }, (_, step) => {
      const column = Math.round(2 * (fromX + ((x - fromX) * step) / 7));
      const row = Math.round(3 * (fromY + ((y - fromY) * step) / 7));
      return `M${(column - 0.5) * width} ${(row - 0.5) * height}h${width}v${height}h${-width}z`;
    });
  });
  return [...new Set(pixels)].join('');
}
