import { expect, test } from 'vitest';
import { reviewGame } from '../../src/analysis/review.ts';
import { timelineOf } from '../../src/analysis/timeline.ts';
import { RunningScore } from '../../src/core/running-score.ts';
import { overviewSections } from '../../src/terminal/review/overview.ts';
import { replayOf } from '../support/replays.ts';

const WALL = '*.*.* ..... .....';

test('the score at a point counts only what had happened by then', () => {
  const running = new RunningScore(
    replayOf(WALL, 'open 3 3', 'open 3 3', 'flag 1 1', 'chord 2 1', 'open 1 4'),
  );
  expect(running.atTime(2500)).toMatchObject({
    solvedBbbv: 1,
    leftClicks: 2,
    rightClicks: 1,
    chords: 0,
    bbbvPerSecond: 0.4,
  });
  expect(running.atTime(4000)).toEqual(running.final);
});

test('the timeline runs in time, so a long wait takes many slices', () => {
  const replay = replayOf(WALL, 'open 3 3', 'open 1 2 @6000', 'open 1 2 @7000', 'open 1 3 @8000');
  const slices = timelineOf(new RunningScore(replay), reviewGame(replay), 8);
  expect(slices.map(({ waitMs }) => waitMs / 1000)).toEqual([6, 6, 6, 6, 6, 6, 1, 1]);
  expect(slices.map(({ pace }) => pace)).toEqual([0, 0, 0, 0, 0, 0.5, 0.5, 0]);
  expect(slices.slice(5)).toMatchObject([
    { cause: '1-2-1' },
    { cause: 'wasted' },
    { mark: 'mistake', hasWasted: true },
  ]);
});

test('the summary is a few figures and a picture', () => {
  const replay = replayOf(WALL, 'open 3 3', 'open 1 2 @4000', 'open 1 4 @4500');
  const game = { review: reviewGame(replay), running: new RunningScore(replay), board: replay.layout };
  const lines = overviewSections(game, 44, 'en').flatMap(({ heading = [], lines }) =>
    [heading, lines].flat(),
  );
  expect(lines.join('\n')).toMatchInlineSnapshot(`
    "Won by logic alone, without a guess.
    Time 4.50 s   3BV/s 0.67   Efficiency 100%
    Mistakes 0
    Where the time went
    1-2-1       4.00 s  1 click  ###############
    One number  0.50 s  1 click  ##
    1.89                                     ..|
    3BV/s                               .|||||||
                                    ||||||||||||
    4.00 s |||||||||||||||||||||||||||||||||
    Waits  |||||||||||||||||||||||||||||||||
           |||||||||||||||||||||||||||||||||....
           -------------------------------------
           0                              4.50 s
    Longest waits
    4.00 s  1-2-1, at (1, 2), from 0.00 s
    0.50 s  One number, at (1, 4), from 4.00 s
    3BV 3   Proven moves 100%   Left 3   Right 0
    Chords 0   Wasted 0   Correctness 100%
    ZiNi 3   Est. time 4.50 s   RQP 6.75
    QG 4.30"
  `);
});
