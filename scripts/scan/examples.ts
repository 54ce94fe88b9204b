// Labelled glyphs, cut by the reader's own code from sheets of invented tiles.
import { createCanvas } from '@napi-rs/canvas';
import { SIGNS, type Sign } from '../../src/scan/glyphs/network.ts';
import { type Colour, shrinkingFor, tileAt } from '../../src/scan/glyphs/tile.ts';
import { scaleBox, shrink } from '../../src/scan/picture.ts';
import { anyColour, anyRed, css, inkOn } from './colours.ts';
import type { Dice } from './dice.ts';
import { anyCrossed, anyFlag, anyMine, anyOrnament, anyStranger } from './emblems.ts';
import { anyLettering } from './lettering.ts';
import type { Drawing, Pen } from './pen.ts';
import { anyFrame, anySurface, anyTexture, ruled } from './surfaces.ts';
import { worn } from './wear.ts';

export interface Example {
  readonly glyph: Float32Array;
  /** An index into `SIGNS`. */
  readonly sign: number;
}

const SHEET_SIDE = 8;
/** The signs that have the most shapes come up more often. */
const SIGN_POOL: readonly Sign[] = [
  ...SIGNS,
  '1',
  '2',
  '3',
  'flag',
  'flag',
  'flag',
  'mine',
  'blank',
  'blank',
  'other',
];

export async function drawExamples(dice: Dice): Promise<Example[]> {
  const pitch = dice.pick([14, 16, 16, 16, 20, 24, 24, 30, 36, 44]);
  const canvas = createCanvas(SHEET_SIDE * pitch, SHEET_SIDE * pitch);
  const pen = canvas.getContext('2d');
  const signs = Array.from({ length: SHEET_SIDE ** 2 }, (_, cell) => {
    const sign = dice.pick(SIGN_POOL);
    const [x, y] = [(cell % SHEET_SIDE) + 0.5, Math.floor(cell / SHEET_SIDE) + 0.5];
    pen.save();
    pen.setTransform(pitch / 2, 0, 0, pitch / 2, x * pitch, y * pitch);
    drawTile(pen, sign, pitch, dice);
    pen.restore();
    return sign;
  });
  const scale = dice.pick([1, 1, dice.between(12, 17) / pitch, dice.between(14, 36) / pitch]);
  const quality = dice.chance(0.4) ? dice.between(55, 92) : undefined;
  const whole = await worn(canvas, { scale, isSmooth: scale < 1 || dice.chance(0.6), quality });
  const side = whole.width / SHEET_SIDE;
  const picture = shrink(whole, shrinkingFor(side));
  return signs.flatMap((drawn, cell) => {
    const isAstray = drawn !== 'blank' && dice.chance(0.03);
    const slip = (): number => (isAstray ? dice.pick([-0.5, 0.5]) : dice.between(-0.05, 0.05));
    const [left, top] = [(cell % SHEET_SIDE) + slip(), Math.floor(cell / SHEET_SIDE) + slip()];
    const box = scaleBox({ left, top, width: 1, height: 1 }, side / shrinkingFor(side));
    const { glyph } = tileAt(picture, box);
    return glyph ? [{ glyph, sign: SIGNS.indexOf(isAstray ? 'other' : drawn) }] : [];
  });
}

function drawTile(pen: Pen, sign: Sign, pitch: number, dice: Dice): void {
  const ground = sign === 'mine' && dice.chance(0.15) ? anyRed(dice) : anyColour(dice);
  pen.beginPath();
  pen.rect(-1, -1, 2, 2);
  pen.clip();
  const isLarge = dice.chance(0.2);
  (isLarge ? ruled(ground, anyColour(dice), dice.between(0, 0.13)) : anySurface(ground, dice))(pen);
  if (sign === 'other' && dice.chance(0.25)) anyFrame(dice)(pen);
  else if (sign === 'blank' && dice.chance(0.6)) anyTexture(dice)(pen);
  else {
    placeGlyph(pen, sign, isLarge, pitch, dice);
    anyGlyph(sign, ground, dice)(pen);
  }
}

function placeGlyph(pen: Pen, sign: Sign, isLarge: boolean, pitch: number, dice: Dice): void {
  const largest = isLarge || sign === 'mine' || sign === 'crossed' ? 0.83 : 0.72;
  const size = dice.between(
    isLarge ? 0.62 : Math.max(sign === 'mine' ? 0.36 : 0.19, 7.5 / pitch),
    pitch > 32 && !isLarge && sign !== 'mine' ? 0.5 : largest,
  );
  const room = Math.min(0.2, 0.85 - size) * dice.pick([0.3, 1]);
  pen.translate(dice.between(-room, room) * dice.pick([1, 1, 1, 2]), dice.between(-room, room));
  // A terminal's cells are wide, so their glyphs are narrow once the cell is made square.
  const isNarrow = pitch >= 20 && dice.chance(0.15);
  pen.scale(size * (isNarrow ? dice.between(0.55, 0.8) : dice.between(0.85, size > 0.65 ? 1 : 1.2)), size);
  if (dice.chance(0.12)) {
    pen.shadowColor = css(anyColour(dice), dice.between(0.3, 0.9));
    pen.shadowBlur = dice.between(0, 0.08) * pitch;
    pen.shadowOffsetX = pen.shadowOffsetY = dice.between(0, 0.05) * pitch;
  }
}

function anyGlyph(sign: Sign, ground: Colour, dice: Dice): Drawing {
  if (sign === 'flag') return anyFlag(ground, dice);
  if (sign === 'mine') return anyMine(ground, dice);
  if (sign === 'crossed') return anyCrossed(ground, dice);
  if (sign === 'blank') return anyOrnament(ground, dice);
  if (sign === 'other') return anyStranger(ground, dice);
  const lettering = anyLettering(dice);
  const ink = inkOn(
    ground,
    dice,
    dice.chance(sign === '3' || sign === '5' ? 0.35 : 0.08) ? anyRed : undefined,
  );
  return (pen) => lettering(pen, sign === 'question' ? '?' : sign, ink);
}
