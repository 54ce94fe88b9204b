import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasCode } from '../../src/core/errors.ts';
import { cellAt } from '../../src/core/grid.ts';
import { isOpen, type Position } from '../../src/core/position.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { jointRisk } from '../../src/solver/joint-risk.ts';
import {
  bitCount,
  cluesOf,
  layoutsMeeting,
  layoutsOf,
  maskOf,
  positionOf,
  smallPositions,
} from './brute-force.ts';

const RUNS = { numRuns: 600 };

function expectBruteForce(position: Position) {
  const layouts = layoutsOf(position);
  const covered = [...position.cells.keys()].filter((cell) => !isOpen(position.cells[cell]));
  const mined = (cell) => layouts.filter((layout) => layout & (1 << cell)).length;
  const { exact, safe, mines, probabilities } = analyse(position);
  expect(exact).toBe(true);
  expect(safe).toEqual(covered.filter((cell) => mined(cell) === 0));
  expect(mines).toEqual(covered.filter((cell) => mined(cell) === layouts.length));
  for (const cell of covered) expect(probabilities[cell]).toBeCloseTo(mined(cell) / layouts.length, 12);
  for (const cell of cluesOf(position)) expect(probabilities[cell]).toBeNaN();
}

function refusalOf(position: Position): unknown {
  try {
    return analyse(position);
  } catch (error) {
    return error;
  }
}

describe('analyse', () => {
  test('uses the mine total', () => {
    expect(analyse(positionOf(1, '1....'))).toMatchObject({ mines: [1], safe: [2, 3, 4] });
  });

  test('takes no notice of flags', () => {
    expect(analyse(positionOf(1, '1.F'))).toMatchObject({ mines: [1], safe: [2] });
  });

  test('agrees with brute force', () => {
    fc.assert(fc.property(smallPositions(13), expectBruteForce), RUNS);
  });

  test('agrees with brute force on any total, or names the range that the clues allow', () => {
    fc.assert(
      fc.property(smallPositions(12), fc.integer({ min: -3, max: 3 }), (real, change) => {
        const position = {
          ...real,
          mines: Math.min(Math.max(real.mines + change, 0), real.cells.length - 1),
        };
        const totals = layoutsMeeting(position, cluesOf(position)).map(bitCount);
        if (totals.includes(position.mines)) return expectBruteForce(position);
        expect(refusalOf(position)).toMatchObject({
          code: 'mine-total',
          data: { mines: position.mines, least: Math.min(...totals), most: Math.max(...totals) },
        });
      }),
      RUNS,
    );
  });

  test('names clues that clash, none of them spare', () => {
    fc.assert(
      fc.property(smallPositions(10), fc.nat(), fc.constantFrom(-1, 1), (real, pick, change) => {
        const clues = cluesOf(real);
        const cells = real.cells.slice();
        const altered = clues[pick % clues.length];
        cells[altered] = Math.min(Math.abs(cells[altered] + change), 8);
        const position = { ...real, cells };
        const error = refusalOf(position);
        expect(hasCode(error, 'clues-clash')).toBe(layoutsMeeting(position, clues).length === 0);
        if (!hasCode(error, 'clues-clash')) return;
        const named = error.data.clues.map((clue) => cellAt(position, ...clue));
        expect(layoutsMeeting(position, named)).toEqual([]);
        for (const index of named.keys()) {
          expect(layoutsMeeting(position, named.toSpliced(index, 1))).not.toEqual([]);
        }
      }),
      RUNS,
    );
  });

  test('calls nothing certain wrongly when the budget runs out', () => {
    let estimated = 0;
    fc.assert(
      fc.property(smallPositions(13), fc.nat(1500), (position, budget) => {
        const whole = analyse(position);
        const { exact, safe, mines, probabilities } = analyse(position, { budget });
        if (!exact) estimated++;
        expect(whole.safe).toEqual(expect.arrayContaining(safe));
        expect(whole.mines).toEqual(expect.arrayContaining(mines));
        probabilities.forEach((risk, cell) => {
          const isOpenQuestion =
            !isOpen(position.cells[cell]) && !safe.includes(cell) && !mines.includes(cell);
          expect(risk > 0 && risk < 1).toBe(isOpenQuestion);
        });
      }),
      RUNS,
    );
    expect(estimated).toBeGreaterThan(50);
  });
});

describe('jointRisk', () => {
  test('knows that one of a pair is a mine', () => {
    expect(jointRisk(positionOf(1, '.1.'), [0, 2])).toEqual({ risk: 1, certainMine: true, exact: true });
  });

  test('agrees with brute force', () => {
    fc.assert(
      fc.property(smallPositions(12), fc.array(fc.nat(), { maxLength: 4 }), (position, picks) => {
        const cells = picks.map((pick) => pick % position.cells.length);
        const layouts = layoutsOf(position);
        const losing = layouts.filter((layout) => layout & maskOf(cells)).length;
        const { risk, certainMine, exact } = jointRisk(position, cells);
        expect(risk).toBeCloseTo(losing / layouts.length, 12);
        expect([certainMine, exact]).toEqual([losing === layouts.length, true]);
      }),
      RUNS,
    );
  });
});
