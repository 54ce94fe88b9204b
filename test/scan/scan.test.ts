import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { STYLES } from '../../scripts/scan/boards.ts';
import { playedRows } from '../../scripts/scan/positions.ts';
import { scanRows } from '../../src/cli/scan/report.ts';
import { LEVELS } from '../../src/core/board.ts';
import { scanPicture } from '../../src/scan/scan.ts';
import { BEGINNER, cropped, screenshot } from '../support/screenshots.ts';

const NO_BOARD = expect.objectContaining({ code: 'no-board-in-picture' });

describe.each(STYLES)('a %s skin', (style) => {
  test('is read, with the place of the board and its usual total', async () => {
    const scan = scanPicture(await screenshot(BEGINNER, { style }));
    expect(scanRows(scan)).toEqual(BEGINNER);
    expect(scan.mines).toBe(10);
    for (const [side, pixels] of Object.entries({ left: 60, top: 60, width: 216, height: 216 })) {
      expect(Math.abs(scan.box[side] - pixels)).toBeLessThan(24 / 8);
    }
  });

  test('is read from a JPEG whose cells are no whole number of pixels', async () => {
    const rows = playedRows(LEVELS.intermediate, style, 0.5);
    const picture = await screenshot(rows, { style, seed: 'worn', scale: 0.73, quality: 80 });
    expect(scanRows(scanPicture(picture))).toEqual(rows);
  });
});

test.each([12, 90])('cells of %i pixels are read', async (pixels) => {
  expect(scanRows(scanPicture(await screenshot(BEGINNER, { scale: pixels / 24 })))).toEqual(BEGINNER);
});

test('a small board is found on a whole desktop', async () => {
  expect(scanRows(scanPicture(await screenshot(BEGINNER, { pitch: 16, margin: 560 })))).toEqual(BEGINNER);
});

test('a tight crop is a whole board', async () => {
  const scan = scanPicture(await screenshot(BEGINNER, { margin: 0 }));
  expect([scanRows(scan), scan.mines, scan.continues]).toEqual([BEGINNER, 10, undefined]);
});

test('a picture that cuts through cells gives a part that goes on', async () => {
  const picture = cropped(await screenshot(BEGINNER), {
    left: 0,
    top: 0,
    width: 60 + 7.5 * 24,
    height: 60 + 6.5 * 24,
  });
  const scan = scanPicture(picture);
  expect(scanRows(scan)).toEqual(BEGINNER.slice(0, 6).map((row) => row.slice(0, 7)));
  expect(scan).toMatchObject({ mines: null, continues: ['bottom', 'right'], doubtful: [] });
});

test('a board with nothing open is all covered', async () => {
  const rows = Array(9).fill('.........');
  expect(scanRows(scanPicture(await screenshot(rows)))).toEqual(rows);
});

test('a lost game shows its mines, and they overrule the usual total', async () => {
  const rows = playedRows({ width: 16, height: 16, mines: 25 }, 'lost', 0.3, true);
  const scan = scanPicture(await screenshot(rows));
  expect([scanRows(scan), scan.mines]).toEqual([rows, null]);
});

test('no total is assumed for another size, or against the numbers', async () => {
  for (const board of [
    { width: 11, height: 9, mines: 10 },
    { width: 9, height: 9, mines: 20 },
  ]) {
    const rows = playedRows(board, 'total', 0.8);
    const scan = scanPicture(await screenshot(rows));
    expect([scanRows(scan), scan.mines]).toEqual([rows, null]);
  }
});

test('a number that no layout fits is doubtful', async () => {
  const rows = BEGINNER.with(0, BEGINNER[0].replace('1', '3'));
  const scan = scanPicture(await screenshot(rows));
  expect(scanRows(scan)).toEqual(rows);
  expect(scan.doubtful).toContain(rows[0].indexOf('3'));
});

test.each([
  ['a number', 1, 2],
  ['a zero', 2, 1],
  ['a covered cell', 7, 7],
])('%s under a smudge is doubtful, and is guessed from the rest', async (_, row, column) => {
  const picture = await screenshot(BEGINNER);
  for (let y = 5; y < 19; y++) {
    for (let x = 5; x < 19; x++) {
      const pixel = 4 * ((60 + 24 * row + y) * picture.width + 60 + 24 * column + x);
      picture.data.fill((x * x * 37 + y * x * 91 + y * y * 53) % 256, pixel, pixel + 3);
    }
  }
  const scan = scanPicture(picture);
  expect([scanRows(scan), scan.doubtful]).toEqual([BEGINNER, [9 * row + column]]);
});

describe('a picture with no board is refused', () => {
  test('a desktop', async () => {
    const picture = await screenshot([], { margin: 400 });
    expect(() => scanPicture(picture)).toThrow(NO_BOARD);
  });

  test('a sudoku', async () => {
    const rows = [
      '53..7....',
      '6..1.5...',
      '..8....6.',
      '8...6...3',
      '4..8.3..1',
      '7...2...6',
      '.6....28.',
      '...41...5',
      '....8..7.',
    ];
    const picture = await screenshot(rows);
    expect(() => scanPicture(picture)).toThrow(NO_BOARD);
  });

  test.each([
    [1, 1],
    [3, 500],
    [400, 300],
  ])('a blank of %i×%i', (width, height) => {
    const picture = createCanvas(width, height).getContext('2d').getImageData(0, 0, width, height);
    expect(() => scanPicture(picture)).toThrow(NO_BOARD);
  });
});

test('a grid set by hand is read where it is put, and must fit the picture', async () => {
  const picture = await screenshot(BEGINNER);
  const placement = { width: 9, height: 3, box: { left: 60, top: 60, width: 216, height: 72 } };
  expect(scanRows(scanPicture(picture, { placement }))).toEqual(BEGINNER.slice(0, 3));
  const outside = { ...placement, box: { ...placement.box, left: 200 } };
  expect(() => scanPicture(picture, { placement: outside })).toThrow(
    expect.objectContaining({ code: 'bad-placement' }),
  );
});

test('tiles that go on beside a dialog make the rest a part', async () => {
  const rows = playedRows(LEVELS.intermediate, 'dialog', 0.4);
  const picture = await screenshot(rows);
  for (let y = 60 + 11 * 24; y < picture.height; y++) {
    picture.data.fill(255, 4 * y * picture.width, 4 * (y * picture.width + 60 + 11 * 24));
  }
  const scan = scanPicture(picture);
  expect(scan.mines).toBeNull();
  expect(scan.continues).toHaveLength(1);
});

test('a crop along the lines is a part, where its numbers need more room', async () => {
  const box = { left: 60 + 4 * 24, top: 0, width: 60 + 5 * 24, height: 60 + 9 * 24 + 60 };
  const scan = scanPicture(cropped(await screenshot(BEGINNER), box));
  expect(scanRows(scan)).toEqual(BEGINNER.map((row) => row.slice(4)));
  expect(scan).toMatchObject({ mines: null, continues: ['left'], doubtful: [] });
});

test('a picture that cuts through cells at one side may go on wherever it has no frame', async () => {
  const box = { left: 0, top: 60 + 24, width: 60 + 7.5 * 24, height: 8 * 24 + 60 };
  expect(scanPicture(cropped(await screenshot(BEGINNER), box)).continues).toEqual(['top', 'right']);
});

test.each(STYLES)('a small opening in a %s skin is not taken for a covered island', async (style) => {
  const rows = ['001......', '001......', '111......', ...Array(6).fill('.........')];
  expect(scanRows(scanPicture(await screenshot(rows, { style })))).toEqual(rows);
});
