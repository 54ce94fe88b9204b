import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewGame } from '../../src/analysis/review.ts';
import { Reviewer } from '../../src/play/reviewer.ts';
import { trailOf } from '../../src/play/trail.ts';
import { stepsOf } from '../../src/play/viewer-steps.ts';
import { carelessGames, replayOf } from '../support/replays.ts';
import { openTable } from './support.ts';

const WALL = '*.*.* ..... .....';

async function reviewOf(replay) {
  const { surroundings, host } = openTable();
  const reviewer = new Reviewer(replay, 'outcome', surroundings);
  await reviewer.open();
  return { reviewer, host };
}

test("a step's number is its move's place in the review", () => {
  const check = (replay) => {
    const { steps, moveCount } = stepsOf(replay);
    const numbers = new Map(steps.map(({ eventIndex, number }) => [eventIndex, number]));
    const { moves } = reviewGame(replay);
    expect(moves.map(({ eventIndex }) => numbers.get(eventIndex))).toEqual(
      moves.map((_, index) => index + 1),
    );
    expect(moveCount).toBe(moves.length);
  };
  fc.assert(fc.property(carelessGames, check), { numRuns: 40 });
});

test('an undo and a redo have the number of their move, and a question mark has none', () => {
  const { steps } = stepsOf(
    replayOf(WALL, 'open 3 3', 'question 1 1', 'open 1 2', 'undo', 'redo', 'flag 1 3'),
  );
  expect(steps.map(({ number }) => number)).toEqual([1, undefined, 2, 2, 2, 3]);
});

test('a game that was lost and undone opens at the loss, with its wrong flag', async () => {
  const script = ['open 3 3', 'flag 1 2', 'chord 2 1', 'undo', 'unflag 1 2', 'open 1 2', 'open 1 4'];
  const { reviewer } = await reviewOf(replayOf(WALL, ...script));
  expect([reviewer.viewer.upcoming.move.action, reviewer.wrongFlags]).toEqual(['chord', [1]]);
});

test('wasted clicks are shown up to where the viewer stands', async () => {
  const { reviewer } = await reviewOf(
    replayOf(WALL, 'open 3 3', 'open 3 3', 'chord 3 3', 'open 1 2', 'flag 2 1'),
  );
  expect(reviewer.wastedCells.size).toBe(0);
  reviewer.act('wasted');
  expect([...reviewer.wastedCells]).toEqual([
    [12, 2],
    [5, 1],
  ]);
  reviewer.move((viewer) => viewer.seekTime(1500));
  expect([...reviewer.wastedCells]).toEqual([[12, 1]]);
  expect(reviewer.viewer.counters).toMatchObject({ leftClicks: 2, chords: 0, effectiveClicks: 1 });
});

test('the ZiNi solution plays by itself, has no verdicts, and gives the game back as it was left', async () => {
  const { reviewer, host } = await reviewOf(replayOf(WALL, 'open 3 3', 'open 1 3'));
  reviewer.act('zini');
  expect([reviewer.viewer.playing, reviewer.verdictOn(reviewer.step)]).toEqual([true, undefined]);
  host.pass(10_000);
  reviewer.tick();
  expect([reviewer.viewer.game.status, reviewer.remark]).toMatchObject(['won', { kind: 'zini', zini: 3 }]);
  reviewer.act('zini');
  expect(reviewer.explanation).toMatchObject({ kind: 'advice', move: { verdict: 'blunder' } });
});

describe('the trail', () => {
  const path = { times: [0, 500, 2500, 2900], xs: [40, 36, 30, 25], ys: [40, 30, 20, 9] };
  const replay = { ...replayOf(WALL, 'open 3 3', 'open 2 3 @600', 'open 1 2 @3000'), path };

  test('ends at the pointer, and marks the clicks where they were made', async () => {
    const { reviewer } = await reviewOf(replay);
    reviewer.move((viewer) => viewer.seekTime(900));
    expect(trailOf(reviewer.viewer)).toMatchObject({
      points: [{ x: 40, age: 0.75 }, { x: 36 }],
      clicks: [
        { x: 40, y: 40, isWasted: false },
        { x: 36, y: 30, age: 0.25, isWasted: true },
      ],
    });
    expect(reviewer.viewer.counters.pathLength).toBeCloseTo(Math.hypot(4, 10));
  });

  test('leads up to the move that the viewer has stopped before', async () => {
    const { reviewer } = await reviewOf(replay);
    reviewer.showEvent(2);
    expect(trailOf(reviewer.viewer).points.at(-1)).toMatchObject({ x: 25, y: 9 });
  });
});
