import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { LANGUAGES } from '../../../src/messages/language.ts';
import { THEMES } from '../../../src/play/storage/stored-format.ts';
import { colourCode } from '../../../src/terminal/screen/look/colour-codes.ts';
import { makeLook } from '../../../src/terminal/screen/look/look.ts';
import { textWidth } from '../../../src/terminal/text-width.ts';
import { openScreen, SMALL } from '../../support/screen.ts';

/** Keys that lead from a fresh game on `SMALL` through every screen. */
const TOUR = [
  'iii',
  'o',
  'o?',
  '\x1b[F',
  'q4',
  '\r',
  '\x1b\x1b',
  '\x1b',
  'y',
  'q',
  'p',
  'pKHjjl ',
  'v',
  'e',
  'o',
  '?',
  'qv',
  'qqb',
  'qt',
];

function tilesOf(look) {
  const { 'flagged-mine': _, ...covered } = look.covered[0];
  return [
    ...Object.values(covered),
    ...look.numbers,
    ...look.clues.slice(1),
    ...look.heat,
    look.pressed,
    look.safe,
    look.mine,
    look.litFlag,
  ];
}

function contrastOf({ ink, paper }) {
  const luminance = (code) => {
    const linear = code
      .split(';')
      .slice(2)
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  };
  return Math.max(luminance(ink) / luminance(paper), luminance(paper) / luminance(ink));
}

describe.each(THEMES)('the %s theme', (theme) => {
  test.each([false, true])('tells every state apart with no colour at all (ASCII: %s)', (isAscii) => {
    const shapes = tilesOf(makeLook(theme, 0, isAscii)).map(({ glyph, style }) => glyph + style.effects);
    expect(new Set(shapes).size).toBe(shapes.length);
  });

  test('has text, numbers and marks with a contrast of at least 4.5', () => {
    const look = makeLook(theme, 3, false);
    const marks = look.covered.flatMap(({ hidden, ...rest }) => Object.values(rest));
    const tiles = [...marks, ...look.numbers, ...look.clues, look.safe, look.mine];
    const styles = [...Object.values(look.tones), ...tiles.map(({ style }) => style)];
    expect(styles.filter((style) => contrastOf(style) < 4.5)).toEqual([]);
  });
});

describe('colour', () => {
  test.each([
    [{ colourBits: 24 }, (cell) => cell.isBgRGB()],
    [{ colourBits: 8 }, (cell) => cell.isBgPalette() && cell.getBgColor() >= 16],
    [{ colourBits: 4 }, (cell) => cell.isBgPalette() && cell.getBgColor() < 16 && cell.getFgColor() < 16],
    [{ env: { NO_COLOR: '1' } }, (cell) => cell.isBgDefault() && cell.isFgDefault()],
  ])('keeps to what the terminal has: %j', async (window, isAllowed) => {
    const screen = await openScreen({ layout: SMALL, ...window });
    for (const [keys, words] of [
      ['o', 'Chance'],
      ['iii', /\b1\/\d/],
    ]) {
      await screen.keys(keys);
      await screen.shows(words);
      expect(screen.cells.flat().every(isAllowed)).toBe(true);
    }
  });

  test('is matched to the real steps of the 256', () => {
    const codes = ['#5f87af', '#303030', '#465068'].map((colour) => colourCode(colour, 'ink', 2));
    expect(codes).toEqual(['38;5;67', '38;5;236', '38;5;240']);
  });
});

test.each([
  [{ LANG: 'C' }, 'en'],
  [{ TERM: 'linux' }, 'zh-Hans'],
])('every screen is ASCII alone under %j', async (env, language) => {
  const screen = await openScreen({ layout: SMALL, env, language });
  for (const keys of TOUR) {
    await screen.keys(keys);
    expect(screen.text).toMatch(/^[ -~\n]+$/);
    expect(screen.text).not.toMatch(/\?\S/);
  }
});

test.each(LANGUAGES)(
  'in %s, each screen painted by changes is the screen painted whole',
  async (language) => {
    const screen = await openScreen({ layout: SMALL, language });
    const titles = new Set();
    for (const keys of TOUR) {
      await screen.keys(keys);
      const patched = await screen.picture();
      await screen.keys('\x0c');
      expect(await screen.picture()).toEqual(patched);
      titles.add(screen.lines[0].replace(/\(.*/, '').trim());
    }
    expect(titles.size).toBeGreaterThanOrEqual(10);
  },
);

test('Chinese text lines up: the title ends in the same column as in English', async () => {
  const screen = await openScreen({ layout: SMALL, language: 'zh-Hant' });
  expect(textWidth(screen.lines[0])).toBe(79);
  await screen.keys('\x1b');
  await screen.shows('回到遊戲');
  const settings = screen.lines.filter((line) => line.includes('‹'));
  expect(settings.map((line) => textWidth(line.split('‹')[0]))).toEqual(
    Array(7).fill(textWidth(settings[0].split('‹')[0])),
  );
});

describe('a resize', () => {
  const request = { board: { width: 60, height: 40, mines: 400 }, mode: 'opening', seed: 'a' };
  const anySize = fc.tuple(fc.integer({ min: 2, max: 130 }), fc.integer({ min: 1, max: 50 }));

  test.each([' KKjjjjjjjjjjjjjjjjjiii', '?jjj', '\x1b\x1b[F'])(
    'down to 2×1 and back leaves the screen as it was, after %j',
    async (keys) => {
      const screen = await openScreen({ request, language: 'zh-Hans' });
      await screen.keys(keys[0]);
      if (keys[0] === ' ') await screen.shows('[ ]');
      await screen.keys(...keys.slice(1).split(/(?=i)/));
      const before = await screen.picture();
      for (const [columns, rows] of [[2, 1], ...fc.sample(anySize, 12)]) await screen.resize(columns, rows);
      await screen.resize(80, 24);
      expect(await screen.picture()).toEqual(before);
    },
  );

  test('gives what a game started at that size shows', async () => {
    const resized = await openScreen({ request });
    for (const [columns, rows] of [[2, 1], [3, 2], [19, 7], [200, 50], ...fc.sample(anySize, 6)]) {
      await resized.resize(columns, rows);
      expect(await resized.picture()).toEqual(await (await openScreen({ request, columns, rows })).picture());
      expect(resized.text).toContain('[∙');
    }
  });
});

test('a cursor move writes at most 200 bytes, with the odds on too', async () => {
  const screen = await openScreen({ request: { board: LEVELS.expert, seed: 'a' } });
  await screen.keys(' ');
  await screen.shows('[ ]');
  for (const start of ['K', 'oK']) {
    await screen.keys(start);
    for (const key of 'jjjjhjhjhjhjhjllllkk') {
      const before = screen.bytesWritten;
      await screen.keys(key);
      expect(screen.bytesWritten - before).toBeGreaterThan(0);
      expect(screen.bytesWritten - before).toBeLessThanOrEqual(200);
    }
  }
});
