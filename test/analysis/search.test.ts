import { describe, expect, it } from 'vitest';
import { filterGames, sortGames } from '../../src/analysis/search.ts';
import { LEVELS } from '../../src/core/board.ts';
import { parsePeriod, parseSeconds } from '../../src/play/typed-limits.ts';
import { historyOf } from '../support/history.ts';

const games = historyOf(
  { timeMs: 30_000, daily: '2026-03-01' },
  { timeMs: 1000, outcome: 'lost', solvedBbbv: 5, mode: 'safe' },
  { ...LEVELS.expert, timeMs: 45_000, bbbv: 180, solvedBbbv: 180, imported: 'avf', player: 'Ann Lee' },
  { timeMs: 10_000, assisted: true },
);
const numbersOf = (found) => found.map((game) => games.indexOf(game));

describe('finding games', () => {
  it.each([
    [{ board: LEVELS.expert }, [2]],
    [{ board: { width: 9 } }, [0, 1, 3]],
    [{ mode: 'daily' }, [0]],
    [{ mode: 'no-guess' }, [0, 2, 3]],
    [{ result: 'won', source: 'demine' }, [0, 3]],
    [{ result: 'ranked' }, [0, 2]],
    [{ player: ' ｌｅｅ' }, [2]],
    [{ overMs: 10_000, underMs: 45_000 }, [0, 3]],
    [{ since: games[1].endedAt, before: games[3].endedAt }, [1, 2]],
  ])('with %j gives %j', (filter, expected) => {
    expect(numbersOf(filterGames(games, filter))).toEqual(expected);
  });

  it.each([
    ['time', [3, 0, 2, 1]],
    ['3bv/s', [2, 3, 0, 1]],
    ['3bv', [2, 0, 1, 3]],
    ['level', [0, 1, 3, 2]],
    ['mode', [2, 3, 1, 0]],
    ['result', [0, 2, 3, 1]],
    ['source', [0, 1, 3, 2]],
  ])('by %s gives %j', (sort, expected) => {
    expect(numbersOf(sortGames(games, sort))).toEqual(expected);
  });
});

describe('as typed', () => {
  it.each([
    ['2026', [2026, 0, 1], [2027, 0, 1]],
    ['2026-12', [2026, 11, 1], [2027, 0, 1]],
    [' 2024/2/29', [2024, 1, 29], [2024, 2, 1]],
    ['２０２６年3月1日', [2026, 2, 1], [2026, 2, 2]],
  ])('%s is a period', (text, start, end) => {
    expect(parsePeriod(text)).toEqual({
      start: new Date(...start).getTime(),
      end: new Date(...end).getTime(),
    });
  });

  it.each(['', '2026-02-30', '2026-0', '3/1/2026', '202631'])('%j is no date', (text) => {
    expect(() => parsePeriod(text)).toThrow(expect.objectContaining({ code: 'bad-day' }));
  });

  it('seconds take a decimal point or comma, minutes and a unit', () => {
    expect(['45', '4.35', '45,5 s', '1：30', '40秒'].map(parseSeconds)).toEqual([
      45_000, 4350, 45_500, 90_000, 40_000,
    ]);
    for (const text of ['', '-1', '1,000', 'fast']) expect(() => parseSeconds(text)).toThrow();
  });
});
