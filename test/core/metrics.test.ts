import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { Game } from '../../src/core/game.ts';
import { measureLayout } from '../../src/core/metrics.ts';
import { lengthOf } from '../../src/core/path.ts';
import { applyEvent } from '../../src/core/replay.ts';
import { Scorer, scoreReplay } from '../../src/core/score.ts';
import { speedFiguresOf } from '../../src/core/speed-figures.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { anyLayout } from '../support/layouts.ts';
import { NaiveGame } from './naive-game.ts';

test.each([
  [['.'], { bbbv: 1, openings: 1, islands: 0 }],
  [['.*.'], { bbbv: 2, openings: 0, islands: 2 }],
  [['...', '.*.', '...'], { bbbv: 8, openings: 0, islands: 1 }],
  // Two openings that share only a border cell.
  [['..*', '...', '*..'], { bbbv: 2, openings: 2, islands: 0 }],
])('%j measures %j', (rows, metrics) => {
  expect(measureLayout(parseLayout(rows.join('\n')))).toEqual(metrics);
});

test('3BV is the number of clicks that win when zeros are clicked first', () => {
  fc.assert(
    fc.property(anyLayout(), (layout) => {
      const model = new NaiveGame(layout);
      const safe = model.cells.filter((cell) => !model.mine(cell));
      const zeros = safe.filter((cell) => !model.around(cell).some(model.mine));
      for (const cell of [...zeros, ...safe]) model.play({ action: 'open', cell });
      expect(measureLayout(layout).bbbv).toBe(model.history.length);
    }),
  );
});

const layout = parseLayout('..*.*.');
const at = (timeMs, action, cell) => (cell === undefined ? { timeMs, action } : { timeMs, action, cell });

test('a score counts wasted clicks, and stops at the end of the game', () => {
  const events = [
    at(0, 'open', 0),
    at(500, 'open', 1),
    at(900, 'open', 3),
    at(2000, 'open', 4),
    at(3000, 'open', 5),
  ];
  expect(scoreReplay({ layout, events })).toEqual({
    outcome: 'lost',
    timeMs: 2000,
    assisted: false,
    bbbv: 3,
    solvedBbbv: 2,
    freeBbbv: 0,
    clicks: 4,
    leftClicks: 4,
    rightClicks: 0,
    chords: 0,
    effectiveClicks: 3,
    bbbvPerSecond: 1,
    efficiency: 0.5,
    correctness: 0.75,
  });
});

test('a game that was lost, undone and then won is lost and assisted', () => {
  const events = [at(0, 'open', 0), at(1, 'open', 2), at(1, 'undo'), at(2, 'open', 3), at(3, 'open', 5)];
  expect(scoreReplay({ layout, events })).toMatchObject({
    outcome: 'lost',
    assisted: true,
    solvedBbbv: 3,
    timeMs: 3,
  });
});

test('a game won by its first click has no rate', () => {
  const score = scoreReplay({ layout: parseLayout('..*'), events: [at(0, 'open', 0)] });
  expect(score).toMatchObject({ outcome: 'won', timeMs: 0, bbbvPerSecond: null });
});

test('the 3BV solved is, after every move and undo, the 3BV less what is left', () => {
  const moves = fc.array(
    fc.tuple(fc.constantFrom('open', 'open', 'flag', 'chord', 'undo', 'redo'), fc.nat()),
  );
  fc.assert(
    fc.property(anyLayout(), moves, (layout, script) => {
      const model = new NaiveGame(layout);
      const isZero = (cell) => !model.mine(cell) && !model.around(cell).some(model.mine);
      const units = new Set();
      for (const cell of model.cells.filter((each) => !model.mine(each))) {
        const opened = [...new Game(layout).play({ action: 'open', cell }).changed];
        if (isZero(cell) || !model.around(cell).some(isZero)) units.add(opened.sort().join());
      }
      const game = new Game(layout);
      const scorer = new Scorer(layout);
      for (const [action, cell] of script) {
        const event = at(0, action, action.endsWith('do') ? undefined : cell % model.cells.length);
        scorer.see(event);
        applyEvent(game, event);
        const solved = [...units].filter((unit) =>
          unit.split(',').every((each) => game.position.cells[each] < 9),
        );
        expect(scorer.score).toMatchObject({ bbbv: units.size, solvedBbbv: solved.length });
      }
    }),
  );
});

test('clicks are counted by kind, wasted ones too', () => {
  const events = [
    at(0, 'open', 0),
    at(1, 'flag', 2),
    at(2, 'flag', 0),
    at(3, 'chord', 1),
    at(4, 'unflag', 2),
  ];
  expect(scoreReplay({ layout, events })).toMatchObject({
    leftClicks: 1,
    rightClicks: 3,
    chords: 1,
    effectiveClicks: 3,
  });
});

test('speed figures of half an Expert board in 20 seconds', () => {
  const half = { freeBbbv: 0, timeMs: 20_000, bbbv: 160, solvedBbbv: 80 };
  expect(speedFiguresOf(LEVELS.expert, half)).toEqual({
    estimatedMs: 40_000,
    rqp: 5,
    qg: expect.closeTo(2.0355, 3),
    stnb: expect.closeTo(151.12, 1),
  });
  expect(speedFiguresOf(LEVELS.beginner, half).stnb).toBe(null);
  expect(speedFiguresOf(LEVELS.expert, { ...half, timeMs: 0 }).rqp).toBe(null);
});

test("a path's length adds up its steps", () => {
  expect(lengthOf({ times: [0, 1, 2], xs: [0, 3, 3], ys: [0, 4, 2] })).toBe(7);
});
