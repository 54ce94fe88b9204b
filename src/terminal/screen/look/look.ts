import type { Face } from '../../../core/face.ts';
import type { Theme } from '../../../play/storage/stored-format.ts';
import { BOLD, REVERSE, type Style, UNDERLINE } from '../device/canvas.ts';
import { type ColourLevel, colourCode } from './colour-codes.ts';
import { glyphsFor } from './glyphs.ts';
import { BASIC_PALETTES, type Colour, PALETTES } from './palettes.ts';

/** One cell of the board as it is drawn. */
export interface Tile {
  readonly glyph: string;
  readonly style: Style;
  /** Signs on each side of the glyph. In a narrow cell, `after` borrows the blank half of the next one. */
  readonly before?: string;
  readonly after?: string;
}

export type Look = ReturnType<typeof makeLook>;
export type Tone = keyof Look['tones'];

export const DEFAULT_THEME: Theme = 'dark';

/** Every style and glyph for a theme on one terminal. Each state has a glyph or an effect of its own, besides its colour. */
export function makeLook(theme: Theme | undefined, level: ColourLevel, isAscii: boolean) {
  const palette = (level >= 2 ? PALETTES : BASIC_PALETTES)[theme ?? DEFAULT_THEME];
  const glyphs = glyphsFor(isAscii);
  const style = (ink: Colour, paper: Colour, effects = '', effectsWithoutColour = effects): Style => ({
    ink: colourCode(ink, 'ink', level),
    paper: colourCode(paper, 'paper', level),
    effects: level === 0 ? effectsWithoutColour : effects,
  });
  // With sixteen colours, many terminals take bold to mean another colour.
  const strong = level === 1 ? '' : BOLD;
  const lit = (glyph: string, paper: Colour, effects = strong): Tile => ({
    glyph,
    style: style(palette.litText, paper, effects, `${BOLD};${UNDERLINE}`),
  });
  const flag: Tile = { glyph: glyphs.flag, style: style(palette.flag, palette.flagged, '', BOLD) };
  const coveredTiles = (paper: Colour): Record<Exclude<Face, number>, Tile> => ({
    hidden: { glyph: glyphs.covered, style: style(palette.stud, paper) },
    flag,
    'flagged-mine': flag,
    question: { glyph: '?', style: style(palette.mine, paper) },
    mine: { glyph: glyphs.mine, style: style(palette.mine, paper) },
    hit: lit('!', palette.danger),
    'wrong-flag': lit('X', palette.clue),
  });
  const digitOf = (number: number): string => (number === 0 ? ' ' : String(number));
  const inks = [palette.numbers[0], ...palette.numbers];
  return {
    glyphs,
    tones: {
      text: style(palette.text, palette.page),
      strong: style(palette.text, palette.page, strong),
      faint: style(palette.faint, palette.page),
      accent: style(palette.accent, palette.page, strong),
      good: style(palette.good, palette.page, strong),
      bad: style(palette.bad, palette.page, strong),
      bar: style(palette.barText, palette.bar, '', REVERSE),
      barAccent: style(palette.barAccent, palette.bar, strong, `${BOLD};${REVERSE}`),
      face: style(palette.litText, palette.clue, strong, REVERSE),
      chosenClue: style(palette.litText, palette.clue, UNDERLINE, `${UNDERLINE};${REVERSE}`),
      chosen: style(palette.cursorText, palette.cursor, '', REVERSE),
    },
    /** By the shade of the square, then by face. */
    covered: palette.covered.map(coveredTiles),
    numbers: inks.map(
      (ink, number): Tile => ({ glyph: digitOf(number), style: style(ink, palette.open, strong, '') }),
    ),
    clues: inks.map((_, number) =>
      lit(String(number), palette.clue, level === 1 ? UNDERLINE : `${BOLD};${UNDERLINE}`),
    ),
    pressed: { glyph: glyphs.pressed, style: style(palette.faint, palette.open) },
    safe: lit(glyphs.safe, palette.safe),
    mine: lit(glyphs.mine, palette.danger),
    regions: palette.regions.map((paper) => style(palette.litText, paper, strong, `${BOLD};${REVERSE}`)),
    supposed: style(palette.litText, palette.supposed, strong, `${BOLD};${UNDERLINE}`),
    litFlag: lit(glyphs.flag, palette.danger),
    heat: palette.heat.map(
      (paper, step): Tile => ({ glyph: glyphs.heat[step], style: style(palette.heatText, paper) }),
    ),
  };
}
