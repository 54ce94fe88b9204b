import { describe, expect, test } from 'vitest';
import { numbersOf } from '../../src/core/layout.ts';
import { HIDDEN, type Position } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestGuess } from '../../src/solver/guess.ts';
import { jointRisk } from '../../src/solver/joint-risk.ts';
import { positionOf } from './brute-force.ts';

/** A random layout, with the cells that `isClue` picks kept safe and opened. */
function withClues(width: number, height: number, percent: number, isClue: (row, column) => boolean) {
  const random = createRandom('large');
  const clueAt = (cell) => isClue(Math.floor(cell / width), cell % width);
  const mineAt = new Uint8Array(width * height).map((_, cell) =>
    Number(!clueAt(cell) && random.below(100) < percent),
  );
  const board = { width, height, mines: mineAt.reduce((sum, mine) => sum + mine, 0) };
  const cells = numbersOf({ ...board, mineAt }).map((number, cell) => (clueAt(cell) ? number : HIDDEN));
  return { ...board, cells, mineAt };
}

const expectedMines = (risks: Float64Array) => risks.reduce((sum, risk) => sum + (risk || 0), 0);

/** Copies of `.1.1.`, each holding one mine in the middle or two at the ends, then untouched cells. */
function flexibleParts(parts: number, interior: number, mines: number): Position {
  return positionOf(mines, `${'.1.1.'.repeat(parts)}${'.'.repeat(interior)}`);
}

function choose(n: number, k: number): bigint {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let taken = 1; taken <= k && ways; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}

describe('many parts and a mine total', () => {
  test.each([
    [150, 250, 300],
    [150, 250, 152],
    [150, 250, 548],
    [200, 0, 203],
    [30, 850, 100],
  ])('%i parts, %i free cells and %i mines give the odds that big integers do', (parts, interior, mines) => {
    const layouts = (flexible: number, surplus: number) =>
      Array.from(
        { length: flexible + 1 },
        (_, two) => choose(flexible, two) * choose(interior, surplus - two),
      ).reduce((sum, ways) => sum + ways);
    const endRisk =
      Number((layouts(parts - 1, mines - parts - 1) << 80n) / layouts(parts, mines - parts)) / 2 ** 80;
    const position = flexibleParts(parts, interior, mines);
    const { exact, safe, mines: certain, probabilities } = analyse(position);
    expect([exact, safe, certain]).toEqual([true, [], []]);
    expect(probabilities[0]).toBeCloseTo(endRisk, 12);
    expect(probabilities[5 * parts - 3]).toBeCloseTo(1 - endRisk, 12);
    expect(jointRisk(position, [0, 4]).risk).toBeCloseTo(endRisk, 9);
  });

  test('the least total settles every part', () => {
    const { safe, mines } = analyse(flexibleParts(150, 250, 150));
    expect([safe.length, mines.length]).toEqual([550, 150]);
  });
});

describe('large boards', () => {
  test('1000×1000 with a clue in every ninth cell is counted exactly', () => {
    const position = withClues(1000, 1000, 25, (row, column) => row % 3 === 1 && column % 3 === 1);
    const { exact, probabilities } = analyse(position);
    expect(exact).toBe(true);
    expect(expectedMines(probabilities)).toBeCloseTo(position.mines, 3);
  });

  test('thousands of parts that share one total are counted exactly', () => {
    const position = withClues(300, 300, 30, (row, column) => row % 3 === 1 && (column % 5) % 2 === 1);
    const { exact, probabilities } = analyse(position);
    expect(exact).toBe(true);
    expect(expectedMines(probabilities)).toBeCloseTo(position.mines, 5);
  });

  test('a lattice too tangled to count gets estimates, and certain cells that are right', () => {
    const position = withClues(120, 120, 35, (row, column) => row % 2 === 1 && column % 2 === 1);
    const analysis = analyse(position, { budget: 5_000_000 });
    expect(analysis.exact).toBe(false);
    expect(analysis.safe.length).toBeGreaterThan(100);
    expect(analysis.safe.filter((cell) => position.mineAt[cell])).toEqual([]);
    expect(analysis.mines.filter((cell) => !position.mineAt[cell])).toEqual([]);
    expect(expectedMines(analysis.probabilities) / position.mines).toBeCloseTo(1, 1);
    expect(bestGuess(position, analysis)).toEqual({ cell: analysis.safe[0], risk: 0, reason: 'estimate' });
  });

  test('one wrong number among thousands is traced to a few clues near it', () => {
    const position = withClues(200, 200, 30, (row) => row % 2 === 1);
    position.cells[101 * 200 + 100] += 1;
    expect(() => analyse(position)).toThrow(
      expect.objectContaining({
        code: 'clues-clash',
        data: {
          width: 200,
          height: 200,
          clues: expect.toSatisfy((clues) => clues.length <= 12 && clues.join(' ').includes('102,101')),
        },
      }),
    );
  });
});
