import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewGame } from '../../src/analysis/review.ts';
import { stretchesOf } from '../../src/analysis/stretches.ts';
import { travelMs } from '../../src/analysis/travel.ts';
import { makeLayout } from '../../src/core/layout.ts';
import { FLAG } from '../../src/core/position.ts';
import { positionsBefore } from '../../src/core/replay.ts';
import { scoreReplay } from '../../src/core/score.ts';
import { SKILLS } from '../../src/solver/proof/skill.ts';
import { skillOf } from '../../src/solver/proof/skill-finder.ts';
import { carelessGames, replayOf } from '../support/replays.ts';

const WALL = '*.*.* ..... .....';
const causesOf = (...script) => stretchesOf(replayOf(...script)).map(({ cause }) => cause);

test("the stretches add up to the game's time, and each has the skill of its own cell", () => {
  let compared = 0;
  const check = (replay) => {
    const stretches = stretchesOf(replay);
    expect(stretches.reduce((sum, { durationMs }) => sum + durationMs, 0)).toBe(scoreReplay(replay).timeMs);
    const deductions = stretches.filter(({ cause }) => SKILLS.includes(cause));
    for (const [{ cause, cell }, position] of positionsBefore(replay, deductions)) {
      if (position.cells.includes(FLAG)) continue;
      expect(cause).toBe(skillOf(position, cell));
      compared++;
    }
  };
  fc.assert(fc.property(carelessGames, check), { numRuns: 150 });
  expect(compared).toBeGreaterThan(100);
});

test('a wait goes to the cell that was played, not to an easier one far away', () => {
  const rows = '*..*..**....*. .......*...... .............. ..............';
  const { hesitations } = reviewGame(replayOf(rows, 'open 4 1', 'open 1 3 @3000')).overview;
  expect(hesitations).toMatchObject([{ durationMs: 3000, cause: '1-1', waiting: 'pair', safeCell: 2 }]);
});

test('time that is no deduction has causes of its own', () => {
  expect(causesOf(WALL, 'open 3 3', 'open 3 3', 'open 1 2', 'flag 1 1', 'unflag 1 1', 'pause')).toEqual([
    'opening',
    'wasted',
    '1-2-1',
    'flagging',
    'flagging',
    'idle',
  ]);
});

test('a flag that took a pattern gets its time, and the chord on it does not take the pattern again', () => {
  expect(causesOf(WALL, 'open 3 3', 'flag 1 1', 'chord 2 1')).toEqual(['opening', '1-2-1', 'one-number']);
});

test('a mistake names the skill that would have spared it', () => {
  expect(stretchesOf(replayOf(WALL, 'open 3 3', 'open 1 3'))[1]).toMatchObject({
    mistake: '1-2-1',
    hitMine: true,
  });
  const [, guess] = stretchesOf(replayOf('*... ....', 'open 2 1', 'open 1 2'));
  expect(guess).toMatchObject({ cause: 'guess', mistake: 'total' });
});

test('a guess is not put down to the skill of a safe cell that is out of sight', () => {
  const [, guess] = stretchesOf(
    replayOf('*.*.*....... .....*..*... .....*....*.', 'open 3 2', 'open 1 12 @3000'),
  );
  expect(guess).toMatchObject({ cause: 'guess', mistake: 'guess' });
});

test.each([
  ['a hint helps up to the next open', ['hint', 'flag 1 1', 'open 1 2', 'flag 1 3'], [true, true, false]],
  ['an undone move has shown its cell', ['open 1 2', 'undo', 'open 1 4', 'open 1 2'], [false, true, true]],
  [
    'an undone loss has shown its mine',
    ['open 1 1', 'undo', 'open 1 2', 'flag 1 3', 'flag 1 1'],
    [false, true, false, true],
  ],
  ["the solver's move is not the player's", ['solver', 'open 1 2', 'open 1 4'], [true, false]],
])('%s', (_, script, assisted) => {
  const [, ...stretches] = stretchesOf(replayOf(WALL, 'open 3 3', ...script));
  expect(stretches.map((stretch) => stretch.assisted === true)).toEqual(assisted);
});

describe('travel', () => {
  const layout = makeLayout({ width: 10, height: 1 }, []);
  /** Runs of `[fromMs, fromX, toX]`, at 4 pixels every 10 ms. */
  const travelTo = (cell, clickMs, ...runs) => {
    const points = runs.flatMap(([fromMs, from, to]) =>
      Array.from({ length: Math.abs(to - from) / 4 + 1 }, (_, step) => [
        fromMs + 10 * step,
        from + 4 * step * Math.sign(to - from),
      ]),
    );
    const path = {
      times: points.map(([time]) => time),
      xs: points.map(([, x]) => x),
      ys: points.map(() => 8),
    };
    return travelMs({ layout, events: [], path }, cell, 0, clickMs);
  };

  test('leaves out the wait before the hand moves, and the wait on the cell', () => {
    expect(travelTo(5, 2000, [0, 8, 8], [1000, 12, 88])).toBe(170);
  });

  test('leaves out wandering, but not an overshoot', () => {
    expect(travelTo(0, 1000, [0, 40, 120], [210, 116, 8])).toBe(270);
    expect(travelTo(5, 1000, [0, 8, 100], [240, 96, 88])).toBe(250);
  });

  test('is nothing for a second click on a cell, and unknown for a click by key', () => {
    expect([travelTo(0, 500, [0, 8, 8]), travelTo(5, 500, [0, 8, 8])]).toEqual([0, undefined]);
  });
});
