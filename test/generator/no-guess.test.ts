import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVEL_NAMES, LEVELS, LOGICS } from '../../src/core/board.ts';
import { hasCode } from '../../src/core/errors.ts';
import { Game } from '../../src/core/game.ts';
import { centreOf, neighboursOf } from '../../src/core/grid.ts';
import { type Layout, mineCellsOf } from '../../src/core/layout.ts';
import { measureLayout } from '../../src/core/metrics.ts';
import { createRandom } from '../../src/core/random.ts';
import { type GenerateOptions, generate } from '../../src/generator/generate.ts';
import { clearCellsFor, scatter } from '../../src/generator/scatter.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { failureOf } from '../support/errors.ts';
import { playNaively } from '../support/naive-player.ts';
import { noGuessLayouts, unevenness } from './support.ts';

function expectNoGuess(options: GenerateOptions): void {
  const { layout, mode, logic } = generate({ ...options, mode: 'no-guess' });
  const start = options.start ?? centreOf(options);
  expect({ mode, start: layout.start }).toEqual({ mode: 'no-guess', start });
  expect(mineCellsOf(layout)).toHaveLength(options.mines);
  expect([start, ...neighboursOf(layout, start)].filter((cell) => layout.mineAt[cell])).toEqual([]);
  expect(logic).toBeDefined();
  expect(playNaively(layout, options.logic)).toBe(logic);
}

function canGenerate(options: GenerateOptions): boolean {
  try {
    return generate(options).mode === 'no-guess';
  } catch (error) {
    if (hasCode(error, 'no-board-found', 'mode-limit')) return false;
    throw error;
  }
}

function meanBbbv(options: Omit<GenerateOptions, 'seed'>, count: number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) {
    sum += measureLayout(generate({ ...options, seed: '3BV', index }).layout).bbbv;
  }
  return sum / count;
}

describe('a no-guess board', () => {
  it('is finished by a naive player with just the logic reported, at any size, density and start', () => {
    const side = fc.integer({ min: 4, max: 20 });
    const percent = fc.oneof(fc.integer({ min: 0, max: 45 }), fc.integer({ min: 0, max: 100 }));
    fc.assert(
      fc.property(
        side,
        side,
        percent,
        fc.nat(),
        fc.constantFrom(...LOGICS),
        (width, height, share, n, logic) => {
          const cells = width * height;
          const mines = Math.floor(((cells - 9) * share) / 100);
          expectNoGuess({ width, height, mines, logic, seed: `${n}`, start: n % cells });
        },
      ),
      { numRuns: 200 },
    );
  });

  it.each([
    [1, 1, 0],
    [5, 5, 16],
    [9, 9, 0],
    [200, 1, 40],
    [1, 200, 150],
    [200, 2, 60],
    [3, 200, 120],
    [30, 16, 470],
    [100, 100, 2000],
  ])('is found on %i×%i/%i', (width, height, mines) => {
    expectNoGuess({ width, height, mines, seed: 'edge' });
  });

  it.each([0, 199, 10_100, 19_900])(
    'is found from cell %i when a large board is nearly all mines',
    (start) => {
      for (const safeCells of [start === 0 ? 5 : 10, 11, 40]) {
        expectNoGuess({
          width: 200,
          height: 100,
          mines: 20_000 - safeCells,
          start,
          logic: 'single',
          seed: 'full',
        });
      }
    },
  );

  it('is found on the largest board, with progress that only rises', () => {
    const reports: number[] = [];
    const options = { width: 1000, height: 1000, mines: 200_000, seed: 'large' };
    const { layout, logic, uniform } = generate(options, (done) => reports.push(done));
    expect({ logic, uniform }).toEqual({ logic: 'pair', uniform: false });
    expect(mineCellsOf(layout)).toHaveLength(200_000);
    expect(reports.length).toBeGreaterThan(1);
    expect(reports).toEqual(reports.toSorted((one, other) => one - other));
    expect(reports.at(-1)).toBe(1);
  });

  it.each([
    [LEVELS.expert, 10],
    [{ width: 30, height: 16, mines: 200 }, 3],
    [{ width: 60, height: 60, mines: 600 }, 2],
  ])('of %j is finished by the solver that gives hints', (board, count) => {
    for (let index = 0; index < count; index++) {
      const game = new Game(generate({ ...board, seed: 'hints', index }).layout);
      for (let safe = [centreOf(board)]; safe.length > 0; safe = analyse(game.position).safe) {
        for (const cell of safe) game.play({ action: 'open', cell });
      }
      expect(game.status).toBe('won');
    }
  });

  it.each([
    [4, 4, 0],
    [5, 3, 2],
    [6, 2, 0],
    [8, 1, 3],
  ])('is found on %i×%i from cell %i exactly when there is one', (width, height, start) => {
    for (const logic of LOGICS) {
      for (let mines = 0; mines < width * height; mines++) {
        const board = { width, height, mines };
        const found = canGenerate({ ...board, start, logic, seed: 'exists' });
        expect(found, `${mines} mines, ${logic}`).toBe(noGuessLayouts(board, start, logic).length > 0);
      }
    }
  });

  it('is refused where there is none', () => {
    const board = { width: 10, height: 2, mines: 5 };
    const error = failureOf(() => generate({ ...board, mode: 'no-guess', seed: 'none' }));
    expect(error).toMatchObject({ code: 'no-board-found', ...board, logic: 'any' });
  });
});

describe('an even draw', () => {
  it.each(LOGICS)('gives each board that %s logic finishes the same chance', (logic) => {
    const board = { width: 4, height: 4, mines: 3 };
    const draw = (index: number): Layout =>
      generate({ ...board, logic, start: 0, seed: 'even', index }).layout;
    expect(unevenness(noGuessLayouts(board, 0, logic), draw)).toBeLessThan(3.5);
  });

  it.each(LEVEL_NAMES)('on %s is the first layout in the seed’s sequence that logic finishes', (level) => {
    const board = LEVELS[level];
    for (let index = 0; index < 8; index++) {
      const start = index * 10;
      const random = createRandom('first', index);
      const layout = { ...board, start, mineAt: new Uint8Array(board.width * board.height) };
      do scatter(layout.mineAt, board.mines, clearCellsFor(board, 'opening', start), random);
      while (!playNaively(layout));
      expect(generate({ ...board, start, seed: 'first', index })).toMatchObject({ layout, uniform: true });
    }
  });

  it.each([
    [30, 24, 145, true],
    [100, 100, 1200, true],
    [30, 16, 130, false],
    [100, 100, 2000, false],
  ])('on %i×%i/%i: %s', (width, height, mines, uniform) => {
    expect(generate({ width, height, mines, seed: 'affordable' }).uniform).toBe(uniform);
  });
});

describe('repair leaves a board nearly as much work as a random one', () => {
  it.each([
    [130, 205],
    [170, 225],
    [200, 220],
  ])('30×16/%i has a mean 3BV above %i', (mines, least) => {
    expect(meanBbbv({ width: 30, height: 16, mines }, 100)).toBeGreaterThan(least);
  });

  it.each([
    [100, 100, 2000, 0.98],
    [1000, 4, 800, 0.9],
  ])('%i×%i/%i keeps more than %d of its 3BV', (width, height, mines, share) => {
    const board = { width, height, mines };
    expect(meanBbbv(board, 20)).toBeGreaterThan(share * meanBbbv({ ...board, mode: 'opening' }, 20));
  });
});
