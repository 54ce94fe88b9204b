import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { formatReplay } from '../../src/formats/demine-replay.ts';
import { Finder, searchIn } from '../../src/play/finder.ts';
import { Transfers } from '../../src/play/transfers.ts';
import { historyOf } from '../support/history.ts';
import { fileOf, layoutNumber, machine } from './storage/support.ts';

describe('the finder', () => {
  const games = historyOf(
    { timeMs: 30_000 },
    { timeMs: 1000, outcome: 'lost' },
    { ...LEVELS.expert, timeMs: 45_000, imported: 'avf', player: 'Ann' },
    { timeMs: 10_000 },
  );
  const foundBy = (finder) => finder.found.map((game) => games.indexOf(game));

  it('lists the latest first, and keeps losses last either way round by time', () => {
    const finder = new Finder(games);
    expect(foundBy(finder)).toEqual([3, 2, 1, 0]);
    finder.change({ sort: 'time' });
    expect(foundBy(finder)).toEqual([3, 0, 2, 1]);
    finder.change({ isReversed: true });
    expect(foundBy(finder)).toEqual([2, 0, 3, 1]);
  });

  it('offers only the fields in which the games differ', () => {
    const { facets } = new Finder(games);
    expect(facets.map(({ field }) => field)).toEqual(['board', 'result', 'source']);
    expect(facets[0].choices).toEqual([{}, { board: LEVELS.beginner }, { board: LEVELS.expert }]);
  });

  it('changes nothing for a time that cannot be read, and clears all but the order', () => {
    const finder = new Finder(games, { ...searchIn(games[0]), sort: 'time', under: '30' });
    expect(() => finder.change({ under: 'soon' })).toThrow(expect.objectContaining({ code: 'bad-seconds' }));
    expect([foundBy(finder), finder.search.under]).toEqual([[3, 1], '30']);
    finder.clear();
    expect(foundBy(finder)).toEqual([3, 0, 2, 1]);
  });
});

describe('transfers', () => {
  const events = [{ timeMs: 0, action: 'open', cell: 0 }];
  const files = [0, 1, 2, 3].map((variant) =>
    fileOf(formatReplay({ layout: layoutNumber(variant), events })),
  );

  it('tell their progress, and hold an export back until the import is in', async () => {
    const transfers = new Transfers(machine().start().keeper);
    const told = [];
    transfers.subscribe(() =>
      told.push([transfers.current?.kind, transfers.current?.done, transfers.revision]),
    );
    const [, exported] = await Promise.all([
      transfers.import(files),
      transfers.export(async () => undefined),
    ]);
    expect(exported).toEqual({ games: 4, skipped: 0 });
    expect(told.slice(0, 7)).toEqual([
      ...[0, 0.25, 0.5, 0.75, 1].map((done) => ['import', done, 0]),
      [undefined, undefined, 1],
      ['export', 0, 1],
    ]);
  });

  it('stop the import under way, and not the next', async () => {
    const transfers = new Transfers(machine().start().keeper);
    transfers.subscribe(
      () => transfers.revision === 0 && transfers.current?.done === 0.5 && transfers.cancel(),
    );
    const reports = await Promise.all([transfers.import(files), transfers.import(files)]);
    expect(reports).toMatchObject([{ added: 2 }, { added: 2, present: 2 }]);
  });
});
