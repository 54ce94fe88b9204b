import { expect, test } from 'vitest';
import { formatReplay } from '../../../src/formats/demine-replay.ts';
import { Keeper } from '../../../src/play/storage/keeper.ts';
import { fileOf, layoutNumber } from '../../play/storage/support.ts';
import { testHost } from '../../support/host.ts';
import { KEYS, openScreen } from '../../support/screen.ts';

/** A screen whose history has three imported wins, of 1.2, 2.4 and 3.6 seconds. */
async function screenWithGames() {
  const screen = await openScreen();
  const files = [2, 1, 3].map((tenths, day) => {
    const layout = layoutNumber(1);
    const safe = [...layout.mineAt.keys()].filter((cell) => !layout.mineAt[cell]);
    const events = safe.map((cell, index) => ({ timeMs: index * tenths * 100, action: 'open', cell }));
    return fileOf(formatReplay({ layout, events, player: `P${day}`, startedAt: Date.UTC(2020, 0, 2 + day) }));
  });
  await new Keeper(screen.store, testHost(), expect.unreachable).importFiles(files);
  return screen;
}

test('the history is sorted and filtered from its Find page', async () => {
  const screen = await screenWithGames();
  await screen.keys('b');
  await screen.shows(/3\.60.*\n.*1\.20.*\n.*2\.40/);
  await screen.keys('f', KEYS.down, 'll', KEYS.end, KEYS.up, '\r', 'x\r');
  await screen.shows('A time is written in seconds');
  await screen.keys('\x7f', '3\r');
  await screen.shows('Show 2 games');
  await screen.keys('q');
  await screen.shows(/\[Under \(s\) 3\] +\[Fastest first\].*\n.*\n.*1\.20.*\n.*2\.40.*\n\s*\n/);
});

test('a record in the statistics opens its game', async () => {
  const screen = await screenWithGames();
  await screen.keys('t');
  await screen.shows('Played 3, won 3');
  await screen.keys(KEYS.down, '\r');
  await screen.shows('Time 1.20 s');
});
