import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { playBySolver } from '../../src/analysis/play-out.ts';
import { playBatch, simulate, simulateEach } from '../../src/analysis/simulate.ts';
import { compareGames, winRateOf } from '../../src/analysis/win-rate.ts';
import { LEVELS } from '../../src/core/board.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { HIDDEN, type Position } from '../../src/core/position.ts';
import { review } from '../../src/library/review.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestGuess, type Effort } from '../../src/solver/guess.ts';
import { Player } from '../../src/solver/player.ts';

const seed = 'simulate';

const fromScratch = (effort: Effort) => (position: Position) => {
  const analysis = analyse(position);
  return analysis.safe.length > 0 ? analysis.safe : bestGuess(position, analysis, { effort }).cell;
};

const failsWith = (code: string, data = {}) =>
  expect.objectContaining({ code, data: expect.objectContaining(data) });

describe('simulate', () => {
  test.each([
    ['fast', 80, LEVELS.expert],
    ['normal', 40, LEVELS.expert],
    ['deep', 30, { width: 9, height: 9, mines: 14 }],
  ] as const)('at %s effort it plays as analyse and bestGuess advise', (effort, games, board) => {
    const options = { ...board, seed, games, effort };
    const played = [...simulateEach(options)];
    expect(played).toEqual([...simulateEach({ ...options, strategy: fromScratch(effort) })]);
    expect(new Set(played.map(({ won }) => won))).toEqual(new Set([true, false]));
  });

  // Any change to the weights or the search moves these. Measure the win rates again before you pin new ones.
  test.each([
    ['fast', 200, { wins: 81, moves: 'd0adde65' }],
    ['normal', 100, { wins: 43, moves: '8be0428d' }],
  ] as const)(
    'at %s effort %i expert games go as they did when the win rates were measured',
    (effort, games, pinned) => {
      const played = playBatch({ ...LEVELS.expert, seed: 'record', games, effort, keepsOpens: true });
      const moves = createHash('sha256').update(played.map(({ opens }) => opens).join());
      expect({
        wins: played.filter(({ won }) => won).length,
        moves: moves.digest('hex').slice(0, 8),
      }).toEqual(pinned);
    },
  );

  test('a run can be split at any game', () => {
    const options = { ...LEVELS.intermediate, seed };
    const halves = [simulate({ ...options, games: 70 }), simulate({ ...options, games: 130, firstGame: 71 })];
    expect(halves[0].wins + halves[1].wins).toBe(simulate({ ...options, games: 200 }).wins);
  });

  test('the solver wins every no-guess board', () => {
    expect(simulate({ ...LEVELS.expert, seed, games: 50, mode: 'no-guess' }).winRate).toBe(1);
  });

  test('the first click can lose only in raw mode', () => {
    const options = { width: 2, height: 1, mines: 1, seed, games: 200 };
    expect(simulate(options).wins).toBe(200);
    expect(simulate({ ...options, mode: 'raw' }).winRate).toBeCloseTo(0.5, 0.7);
  });

  test('on 4×4/4 the solver wins as often as the best play from a corner, 949 in 1365', () => {
    const [low, high] = simulate({ width: 4, height: 4, mines: 4, seed, games: 3000 }).interval;
    expect(low).toBeLessThan(949 / 1365);
    expect(high).toBeGreaterThan(949 / 1365);
  });

  test.each([
    [10, 19, 71],
    [50, 50, 500],
    [1, 40, 9],
    [5, 5, 0],
    [5, 5, 24],
  ])('plays %i×%i/%i to the end', (width, height, mines) => {
    expect(simulate({ width, height, mines, seed, games: 20 }).games).toBe(20);
  });

  test('fails loudly if a cell called safe holds a mine', () => {
    const layout = makeLayout({ width: 3, height: 3 }, [1, 8]);
    const player = new Player(layout, 'fast');
    player.safeCell = () => 1;
    expect(() => playBySolver(player, { layout, start: 0, mode: 'safe', game: 7 })).toThrow(
      failsWith('false-certainty', { cell: [1, 2], game: 7 }),
    );
  });

  test.each([{ games: 0 }, { games: 1.5 }, { firstGame: 0 }])('refuses %o', (fault) => {
    expect(() => simulate({ ...LEVELS.beginner, seed, games: 1, ...fault })).toThrow(failsWith('bad-number'));
  });
});

describe("a bot author's strategy", () => {
  const options = { ...LEVELS.beginner, seed, games: 30 };

  test('sees the position and nothing else, and cannot change the game by writing on it', () => {
    const strategy = (position: Position) => {
      expect(Object.keys(position).sort()).toEqual(['cells', 'height', 'mines', 'width']);
      const cell = position.cells.indexOf(HIDDEN);
      position.cells[cell] = 0;
      return cell;
    };
    expect(simulate({ ...options, strategy }).wins).toBe(0);
  });

  test('has its guesses counted as a review counts them', () => {
    const lastCovered = ({ cells }: Position) => cells.lastIndexOf(HIDDEN);
    for (const strategy of [lastCovered, undefined]) {
      for (const { won, guesses, replay } of simulateEach({
        ...options,
        games: 10,
        strategy,
        replays: true,
      })) {
        const { outcome, moves } = review(replay);
        expect(outcome).toBe(won ? 'won' : 'lost');
        expect(moves.filter(({ verdict }) => verdict !== 'first' && verdict !== 'proven')).toHaveLength(
          guesses,
        );
      }
    }
  });

  test.each([[0], [[]], [81], [-1], [2.5], [undefined], [{ row: 1 }]])(
    'is stopped when it returns %j',
    (answer) => {
      expect(() => simulate({ ...options, strategy: () => answer })).toThrow(
        failsWith('bad-strategy', { game: 1 }),
      );
    },
  );
});

test('the interval is that of Wilson', () => {
  const [low, high] = winRateOf(81, 263).interval;
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect(winRateOf(0, 20).interval[0]).toBe(0);
  expect(winRateOf(20, 20).interval).toEqual([expect.closeTo(0.8389, 4), 1]);
});

describe('compareGames', () => {
  const results = (endings: string) =>
    [...endings].map((ending, place) => ({ game: place + 1, won: ending === 'W' }));

  test('gives the interval of Agresti and Min', () => {
    // 50 games that both won, 30 that only we did, 10 that only they did, and 10 that neither did.
    const ours = results('W'.repeat(80) + 'L'.repeat(20));
    const theirs = results('W'.repeat(50) + 'L'.repeat(30) + 'W'.repeat(10) + 'L'.repeat(10));
    expect(compareGames(ours, theirs)).toEqual({
      wins: 60,
      difference: 0.2,
      interval: [expect.closeTo(0.0791, 4), expect.closeTo(0.3131, 4)],
      wonAlone: [30, 10],
    });
  });

  test.each([
    ['fewer games', results('WL'), results('W'), 2],
    ['more games', results('W'), results('WL'), 2],
    ['another order', results('WL'), results('WL').reverse(), 1],
    ['no games', [], [], 1],
  ])('refuses a rival with %s', (_, ours, theirs, place) => {
    expect(() => compareGames(ours, theirs)).toThrow(failsWith('unpaired-games', { place }));
  });
});
