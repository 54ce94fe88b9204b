import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { fitGrid } from '../../src/terminal/grid.ts';
import { textWidth, wrapText } from '../../src/terminal/text-width.ts';
import { failureOf } from '../support/errors.ts';

const stateOf = (cell) => (cell * 7) % 11;
const content = (width, height) => ({
  width,
  height,
  text: (cell) => [...'012345678', '', 'F'][stateOf(cell)],
});

test('rules line up for any number of digits', () => {
  const { lines } = fitGrid(content(100, 100), 0);
  const rulesOf = (line) => [...line.matchAll(/\|/g)].map(({ index }) => index).join();
  expect([lines.length, new Set(lines.map(rulesOf)).size]).toEqual([201, 1]);
});

test('without room the rules go first, and then the rest of the board', () => {
  expect(fitGrid(content(11, 2), 0, { columns: 40, rows: 9 }).lines).toEqual([
    '   |  1  2  3  4  5  6  7  8  9 10 11',
    ' 1 |  0  7  3  F  6  2  .  5  1  8  4',
    ' 2 |  0  7  3  F  6  2  .  5  1  8  4',
  ]);
  expect(fitGrid(content(13, 9), 61, { columns: 14, rows: 5 })).toEqual({
    window: { top: 5, bottom: 5, left: 9, right: 11 },
    lines: ['   |     1 1', '   |   9 0 1', ' : |', ' 5 | < 2 . 5 >', ' : |'],
  });
});

test('a grid fits its room, and reads back as the position or is refused as a part of it', () => {
  const side = fc.integer({ min: 1, max: 40 });
  const room = fc.record({
    columns: fc.integer({ min: 20, max: 220 }),
    rows: fc.integer({ min: 6, max: 90 }),
  });
  fc.assert(
    fc.property(side, side, fc.nat(), room, (width, height, pick, room) => {
      const { lines, window } = fitGrid(content(width, height), pick % (width * height), room);
      expect(lines.length).toBeLessThanOrEqual(room.rows);
      expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(room.columns);
      const pasted = `Mines left: 3\r\n${lines.join('\r\n')}\r\nMove:`;
      if (window) expect(failureOf(() => parsePosition(pasted, 0))?.code).toBe('partial-grid');
      else
        expect([...parsePosition(pasted, 0).cells]).toEqual(
          Array.from({ length: width * height }, (_, cell) => stateOf(cell)),
        );
    }),
  );
});

test('text wraps by columns, keeping a cell whole and Chinese punctuation off the start of a line', () => {
  expect(wrapText('so open (10, 12) next', 12)).toEqual(['so open', '(10, 12)', 'next']);
  expect(wrapText('这里有雷，请插旗。', 8)).toEqual(['这里有', '雷，请插', '旗。']);
});
