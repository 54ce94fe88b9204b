import { expect, test } from 'vitest';
import { checkBoard, minesAtDensity } from '../../src/core/board.ts';
import { failureOf } from '../support/errors.ts';

const TEN = { width: 10, height: 10 };

test.each([
  ['1/6', 16],
  ['29%', 29],
  ['0.29', 29],
  ['.57', 57],
  ['0,2', 20],
  ['12.5 %', 12],
  ['２０％', 20],
  ['0', 0],
  ['0.999', 99],
])('density %s gives %i mines on 10×10', (density, mines) => {
  expect(minesAtDensity(TEN, density)).toBe(mines);
});

test.each(['1', '100%', '20', '1/0', '-0.1', '', '.', '%', 'a sixth', '1e-1'])(
  'density "%s" is refused',
  (density) => {
    expect(failureOf(() => minesAtDensity(TEN, density))).toEqual({ code: 'bad-density', value: density });
  },
);

test.each([
  [
    { width: 0, height: 5, mines: 0 },
    { code: 'bad-side', side: 'width' },
  ],
  [
    { width: 5, height: 1001, mines: 0 },
    { code: 'bad-side', side: 'height', most: 1000 },
  ],
  [
    { width: 2.5, height: 5, mines: 0 },
    { code: 'bad-side', side: 'width' },
  ],
  [
    { width: 5, height: 5, mines: 25 },
    { code: 'bad-mines', most: 24 },
  ],
  [
    { width: 5, height: 5, mines: -1 },
    { code: 'bad-mines', most: 24 },
  ],
])('%j is refused', (board, failure) => {
  expect(failureOf(() => checkBoard(board))).toMatchObject(failure);
});
