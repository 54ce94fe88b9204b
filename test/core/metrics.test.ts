import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureLayout } from '../../src/core/metrics.ts';
import { scoreReplay } from '../../src/core/score.ts';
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
    clicks: 4,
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
