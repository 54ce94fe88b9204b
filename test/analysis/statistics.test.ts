import { describe, expect, it } from 'vitest';
import { earnedBy, statisticsOf } from '../../src/analysis/statistics.ts';
import { LEVELS } from '../../src/core/board.ts';
import { historyOf } from '../support/history.ts';

describe('statistics', () => {
  it('count every game, and take times and rates from the wins', () => {
    const history = historyOf({ timeMs: 10_000 }, { outcome: 'lost', timeMs: 1 }, { timeMs: 40_000 });
    expect(statisticsOf(history)).toMatchObject([
      {
        played: 3,
        won: 2,
        bestMs: 10_000,
        averageMs: 25_000,
        bestBbbvPerSecond: 2,
        averageBbbvPerSecond: 1.25,
      },
    ]);
  });

  it.each([
    [[{}, {}, { outcome: 'lost' }, {}], 1, 2],
    [[{}, {}, { outcome: 'abandoned' }], 0, 2],
    [[{}, { assisted: true }, { repeat: true }, {}], 2, 2],
    [[{}, { outcome: 'lost', mode: 'raw' }, {}], 2, 2],
  ])('of %j have a streak of %i and a best one of %i', (games, streak, bestStreak) => {
    expect(statisticsOf(historyOf(...games))[0]).toMatchObject({ streak, bestStreak });
  });

  it.each([
    ['assisted', [{ assisted: true }]],
    ['a known repeat', [{ repeat: true }]],
    [
      'on the mines of an earlier game in another mode',
      [{ fingerprint: 'a', mode: 'given' }, { fingerprint: 'a' }],
    ],
    [
      'on mines that were seen in another game meanwhile',
      [
        { fingerprint: 'a', mode: 'given' },
        { fingerprint: 'a', startedAt: 0 },
      ],
    ],
  ])('give no record to a win that is %s', (_, games) => {
    expect(statisticsOf(historyOf(...games))[0]).toMatchObject({
      won: 1,
      bestMs: null,
      averageMs: null,
      ranked: [],
    });
  });

  it('keep the record of the first game on a board that is played again', () => {
    const history = historyOf({ fingerprint: 'a', timeMs: 9000 }, { fingerprint: 'a', timeMs: 1000 });
    expect(statisticsOf(history)[0].bestMs).toBe(9000);
  });

  it('give a win in one click a time but no rate', () => {
    expect(statisticsOf(historyOf({ timeMs: 0 }))).toMatchObject([{ bestMs: 0, bestBbbvPerSecond: null }]);
  });

  it('list the levels first, then other boards by size, each by mode', () => {
    const small = { width: 5, height: 5, mines: 3 };
    const history = historyOf(
      { ...small, width: 50 },
      small,
      LEVELS.expert,
      { mode: 'given' },
      { mode: 'safe' },
      {},
    );
    expect(statisticsOf(history).map(({ width, mode }) => `${width} ${mode}`)).toEqual([
      '9 no-guess',
      '9 safe',
      '9 given',
      '30 no-guess',
      '5 no-guess',
      '50 no-guess',
    ]);
  });

  it('take a tie for no record, and can give one for the rate alone', () => {
    const history = historyOf({}, { bbbv: 30, solvedBbbv: 30 });
    expect(earnedBy(history[1].id, history)).toMatchObject({ bestTime: false, bestRate: true, streak: 2 });
  });
});
