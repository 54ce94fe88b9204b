import { describe, expect, test } from 'vitest';
import { STYLES } from '../../scripts/scan/boards.ts';
import { outcomeOf } from '../../scripts/scan/outcome.ts';
import { playedRows } from '../../scripts/scan/positions.ts';
import { LEVELS } from '../../src/core/board.ts';
import { neighboursOf } from '../../src/core/grid.ts';
import { FLAG } from '../../src/core/position.ts';
import { suspectedMines } from '../../src/scan/rules/lost-game.ts';
import { scanPicture } from '../../src/scan/scan.ts';
import { screenshot } from '../support/screenshots.ts';

const ROWS = playedRows({ ...LEVELS.beginner, mines: 14 }, 'blast', 0.3, true);
const SYMBOLS = ROWS.join('');
const MINES = [...SYMBOLS].flatMap((symbol, cell) => (symbol === '*' ? cell : []));
const isBesideNumber = (cell) => neighboursOf(LEVELS.beginner, cell).some((next) => /\d/.test(SYMBOLS[next]));
const [NEAR, FAR] = [MINES.find(isBesideNumber), MINES.findLast((cell) => !isBesideNumber(cell))];

/** Gives each channel of a cell's pixels the value that `paint` returns for its place in the picture. */
function repaint(picture, cell, paint) {
  const [left, top] = [cell % 9, Math.floor(cell / 9)].map((line) => 60 + 24 * line);
  for (let y = top; y < top + 24; y++) {
    for (let at = 4 * (y * picture.width + left), end = at + 4 * 24; at < end; at++) {
      if (at % 4 < 3) picture.data[at] = paint(at);
    }
  }
}

describe.each(STYLES)('a lost game in a %s skin', (style) => {
  const covering = () =>
    screenshot(
      ROWS.map((row) => row.replaceAll('*', '.')),
      { style },
    );

  test('has no doubt when its mines are plain', async () => {
    const scan = scanPicture(await screenshot(ROWS, { style }));
    expect([outcomeOf(scan, ROWS), scan.doubtful]).toEqual(['right', []]);
  });

  test('doubts a covered cell where a number misses its mine', async () => {
    const [picture, covered] = [await screenshot(ROWS, { style }), await covering()];
    repaint(picture, NEAR, (at) => covered.data[at]);
    expect(outcomeOf(scanPicture(picture), ROWS)).toBe('doubted');
  });

  test('does not pass over a mine that is lost in its flash, far from any number', async () => {
    const picture = await screenshot(ROWS, { style });
    repaint(picture, FAR, (at) => [255, 70, 20][at % 4]);
    expect(scanPicture(picture).doubtful).toContain(FAR);
  });
});

test('cells that are marked by colour alone are doubtful, even side by side with no plain cover near', async () => {
  const rows = [
    '..1000000',
    '221000000',
    '000000000',
    '000000000',
    '000001121',
    '000001...',
    '000001...',
    '000001...',
    '000001...',
  ];
  const picture = await screenshot(rows);
  for (const cell of [0, 1]) repaint(picture, cell, (at) => picture.data[at] * [1, 0.2, 0.2][at % 4]);
  expect(scanPicture(picture).doubtful).toEqual([0, 1]);
});

describe('a mine that was named a flag is suspected', () => {
  const size = { width: 5, height: 1 };
  const signs = ['flag', 'mine', 'mine', 'mine', 'flag'];
  const cells = new Uint8Array(5).fill(FLAG);
  const tilesOf = (shades) => shades.map((shade) => ({ look: new Float32Array(192).fill(shade) }));

  test('if it is the same drawing as a mine', () => {
    const suspects = suspectedMines(size, tilesOf([51, 50, 90, 90, 200]), { signs, cells, doubtful: [] });
    expect(suspects).toEqual([0, 1]);
  });

  test('if the mines are unclear', () => {
    const suspects = suspectedMines(size, tilesOf([10, 50, 90, 130, 200]), {
      signs,
      cells,
      doubtful: [1, 2],
    });
    expect(suspects).toEqual([0, 4]);
  });
});
