import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coordinatesOf } from '../../src/core/grid.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { SIDES, seenCell, surround, surroundedCell } from '../../src/core/partial.ts';
import { HIDDEN, isOpen } from '../../src/core/position.ts';
import { sidesThatMustContinue, solveSurrounded } from '../../src/solver/partial.ts';
import { failureOf } from '../support/errors.ts';
import { anyLayout } from '../support/layouts.ts';
import { bitCount, cluesOf, layoutsMeeting, positionOf } from './brute-force.ts';

const CORNER = positionOf(0, '112...', '11..3.', '134...', '2..23.', '.3223.', '1113..', '001..3', '001221');

/** A window on a played board, the sides at which it was cut, and which of its cells are mines. */
const crops = (mostSide) =>
  fc
    .tuple(
      anyLayout(mostSide),
      fc.array(fc.nat(3), { minLength: mostSide ** 2, maxLength: mostSide ** 2 }),
      fc.subarray([...SIDES]),
    )
    .map(([layout, rolls, cut]) => {
      const [top, bottom, left, right] = SIDES.map((side) => Number(cut.includes(side)));
      const [width, height] = [layout.width - left - right, layout.height - top - bottom];
      if (width < 1 || height < 1) return undefined;
      const numbers = numbersOf(layout);
      const cells = Array.from(
        { length: width * height },
        (_, cell) => (Math.floor(cell / width) + top) * layout.width + (cell % width) + left,
      );
      const shown = cells.map((cell) => (layout.mineAt[cell] || rolls[cell] === 0 ? HIDDEN : numbers[cell]));
      const seen = { width, height, mines: null, continues: cut, cells: Uint8Array.from(shown) };
      // The board itself, with all that was cut off covered: what brute force reasons about.
      const board = { ...layout, cells: new Uint8Array(numbers.length).fill(HIDDEN) };
      for (const [at, cell] of cells.entries()) board.cells[cell] = shown[at];
      return { seen, board, cells, layout };
    })
    .filter(Boolean);

test('the certain cells and the odds are those of every way to fill the covered cells and all beyond', () => {
  const small = crops(5).filter(({ board }) => board.cells.filter((state) => !isOpen(state)).length <= 13);
  fc.assert(
    fc.property(small, fc.constantFrom(0.05, 0.2, 0.6), ({ seen, board, cells }, density) => {
      const layouts = layoutsMeeting(board, cluesOf(board));
      const weightOf = (some) =>
        some.reduce((sum, layout) => sum + (density / (1 - density)) ** bitCount(layout), 0);
      const position = surround(seen);
      const { safe, mines, probabilities } = solveSurrounded(position, { density });
      const certain = { safe: [], mines: [] };
      for (const [at, cell] of cells.entries()) {
        if (isOpen(seen.cells[at])) continue;
        const mined = layouts.filter((layout) => layout & (1 << cell));
        if (mined.length === 0) certain.safe.push(at);
        if (mined.length === layouts.length) certain.mines.push(at);
        expect(probabilities[surroundedCell(position, at)]).toBeCloseTo(
          weightOf(mined) / weightOf(layouts),
          9,
        );
      }
      const asSeen = (list) => list.map((cell) => seenCell(position, cell));
      expect({ safe: asSeen(safe), mines: asSeen(mines) }).toEqual(certain);
    }),
    { numRuns: 150 },
  );
});

test('on larger crops the move lies in the grid, and its proof is true of the real board without its total', () => {
  fc.assert(
    fc.property(crops(10), ({ seen, layout }) => {
      const position = surround(seen);
      const { safe, move, proof } = solveSurrounded(position);
      if (move) expect(seenCell(position, move.cell)).toBeDefined();
      expect(proof !== undefined).toBe(safe.length > 0);
      for (const step of proof?.steps ?? []) {
        expect(step.rule).not.toBe('total');
        expect(step.safe.filter((cell) => layout.mineAt[cell])).toEqual([]);
        expect(step.mines.filter((cell) => !layout.mineAt[cell])).toEqual([]);
      }
    }),
  );
});

test('at a density of 0 a cell that may be a mine is still not called safe', () => {
  const position = surround({ ...positionOf(0, '.1.1..'), mines: null });
  expect(solveSurrounded(position, { density: 0 })).toMatchObject({
    safe: [],
    move: { risk: expect.closeTo(0) },
  });
});

test('a corner is solved in its own rows and columns', () => {
  const position = surround({ ...CORNER, continues: ['bottom', 'left'] });
  expect(solveSurrounded(position).safe.map((cell) => coordinatesOf(position, cell))).toEqual([
    [1, 5],
    [1, 6],
    [2, 6],
  ]);
});

test('a clash names the cells and the size of the grid as it was given', () => {
  const position = surround({ ...positionOf(0, '00.', '08.'), continues: ['top', 'left'] });
  expect(failureOf(() => solveSurrounded(position))).toMatchObject({ width: 3, height: 2, clues: [[2, 2]] });
});

test('a clash at an edge tells where the board must go on, and one within does not', () => {
  expect(sidesThatMustContinue(positionOf(0, '000', '100', '111'))).toEqual(['bottom', 'left']);
  expect(sidesThatMustContinue(positionOf(0, '000', '010', '000'))).toBeUndefined();
});
