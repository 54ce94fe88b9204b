import { expect, test } from 'vitest';
import { openTable, tableWith } from './support.ts';

const SQUARE = '...*.\n.....\n.*...\n....*';

test("the mouse's path is kept while the clock runs, through a reload and into the history", async () => {
  const { round, host, disk, table } = await tableWith(SQUARE);
  round.session.point({ x: 50, y: 50 });
  round.session.point({ x: 8.6, y: 8 });
  await round.play({ action: 'open', cell: 0 });
  host.pass(100);
  round.session.point({ x: 40, y: 40 });
  await round.play({ action: 'open', cell: 12 });
  host.pass(100);
  round.session.point({ x: 30, y: 40 });
  round.session.pause();
  round.session.point({ x: 99, y: 99 });
  await table.close();

  const again = openTable({ disk, host });
  await again.table.begin({ kind: 'resume', id: round.session.setup.id });
  again.table.session.resume();
  host.pass(100);
  again.table.session.point({ x: 24, y: 40 });
  await again.table.round.play({ action: 'open', cell: 11 });
  expect(await again.outcomes()).toEqual(['lost']);
  const { path } = await again.keeper.replayOf(round.session.setup.id);
  expect(path).toEqual({ times: [0, 100, 200, 300], xs: [8, 40, 30, 24], ys: [8, 40, 40, 40] });
});

test('a game played by key has no path', async () => {
  const { round } = await tableWith(SQUARE);
  await round.play({ action: 'open', cell: 0 });
  expect(round.session.replay).not.toHaveProperty('path');
});
