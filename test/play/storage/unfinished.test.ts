import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { FLAG } from '../../../src/core/position.ts';
import { describeNotice } from '../../../src/messages/storage/index.ts';
import { branchOf, dailyGame, dealtGame, givenGame, retryOf } from '../../../src/play/new-game.ts';
import { layoutNumber, lose, machine, open, openSafe, win } from './support.ts';

const idsOf = (games) => games.map((game) => game.id ?? game.setup.id);

describe('unfinished games', () => {
  it('stay side by side, whatever their size and mode, and tell where they came from', async () => {
    const { start, host, outcomes } = machine();
    const { keeper, begin } = start();
    const play = async (session) => {
      keeper.track(session);
      await (session.game.layout ? openSafe(session) : open(session, 5, 5));
      host.pass(1000);
      return session;
    };
    const linked = begin();
    await play(await dailyGame('beginner', host));
    const dealt = await play(dealtGame({ board: LEVELS.beginner, seed: 'a' }, host));
    await play(retryOf(dealt));
    await play(branchOf(linked.replay, 1, host));
    await keeper.close();
    const games = await start().keeper.unfinished();
    expect(games.map(({ origin }) => origin).sort()).toEqual(['branch', 'daily', 'dealt', 'given', 'retry']);
    expect(games.find(({ origin }) => origin === 'given')).toMatchObject({
      started: true,
      progress: 1 / 14,
      layout: layoutNumber(),
    });
    expect(await outcomes()).toEqual([]);
  });

  it('keep flags made before the first open, and count from that open', async () => {
    const { start, host } = machine();
    const first = start();
    const daily = await dailyGame('beginner', host);
    first.keeper.track(daily);
    const cell = daily.game.layout.mineAt.indexOf(1);
    await daily.play({ action: 'flag', cell });
    await first.keeper.flush();
    first.store.crash();
    host.pass(60_000);

    const second = start();
    expect(await second.keeper.unfinished()).toMatchObject([{ origin: 'daily', started: false }]);
    const resumed = await second.keeper.resume();
    expect([resumed.game.position.cells[cell], resumed.clockRunning]).toEqual([FLAG, false]);
    await openSafe(resumed);
    await second.keeper.close();
    expect((await start().keeper.resume()).setup.createdAt).toBe(host.date());
  });

  it('leave no trace while untouched, or without mines', async () => {
    const { start, host, files } = machine();
    const { keeper } = start();
    const dealt = dealtGame({ board: LEVELS.beginner }, host);
    keeper.track(dealt);
    await dealt.play({ action: 'flag', cell: 0 });
    const daily = await dailyGame('beginner', host);
    keeper.track(daily);
    daily.pause();
    keeper.track(
      branchOf({ layout: layoutNumber(), events: [{ timeMs: 0, action: 'open', cell: 0 }] }, 1, host),
    );
    keeper.tick();
    await keeper.close();
    expect([await keeper.unfinished(), files.size]).toEqual([[], 0]);
  });

  it('are 20 at most: the one played longest ago is filed, with a notice', async () => {
    const { start } = machine();
    const { keeper, begin, notices } = start();
    const games = [];
    while (games.length < 20) games.push(begin());
    await keeper.resume(games[0].setup.id);
    await keeper.flush();
    expect(notices).toEqual([]);
    begin();
    expect(await keeper.unfinished()).toHaveLength(20);
    expect(await keeper.history()).toMatchObject([{ id: games[1].setup.id, outcome: 'abandoned' }]);
    expect(notices.map((notice) => describeNotice(notice, 'en'))).toEqual([
      expect.stringMatching(/^Only 20 unfinished games are kept, so the oldest \(5×4\/6, 2026-/),
    ]);
  });
});

describe('discarding', () => {
  it('files that one game as abandoned, be it tracked, just let go or idle', async () => {
    const { start, named } = machine();
    const earlier = start();
    const [idle, kept] = [earlier.begin(0), earlier.begin(1)];
    await earlier.keeper.close();
    const { keeper, begin } = start();
    const [letGo, tracked] = [begin(2), begin(3, 2500)];
    await Promise.all([letGo, tracked, idle].map(({ setup }) => keeper.discard(setup.id)));
    const history = await keeper.history();
    expect(idsOf(history).sort()).toEqual(idsOf([idle, letGo, tracked]).sort());
    expect(history.at(-1)).toMatchObject({ outcome: 'abandoned', timeMs: 2500 });
    expect(idsOf(await keeper.unfinished())).toEqual(idsOf([kept]));
    expect(named(/^unfinished/)).toHaveLength(1);
  });

  it("drops a game with no open of the player's own", async () => {
    const { start, host, files } = machine();
    const { keeper } = start();
    const session = givenGame(layoutNumber(), host);
    keeper.track(session);
    await session.play({ action: 'flag', cell: 0 });
    await open(session, 1, 1);
    await keeper.discard(session.setup.id);
    expect([await keeper.history(), files.size]).toEqual([[], 0]);
  });

  it('leaves alone a game that has ended, and one that another copy is playing', async () => {
    const { start, outcomes } = machine();
    const [one, other] = [start(), start()];
    const theirs = other.begin(0);
    await other.keeper.flush();
    for (const end of [win, lose]) {
      const session = one.begin(1);
      end(session);
      await one.keeper.discard(session.setup.id);
    }
    await one.keeper.discard(theirs.setup.id);
    await other.keeper.close();
    expect([await outcomes(), idsOf(await one.keeper.unfinished())]).toEqual([
      ['won', 'lost'],
      idsOf([theirs]),
    ]);
  });
});

it('a daily board tells its first win', async () => {
  const { start, host } = machine();
  const { keeper } = start();
  const session = await dailyGame('beginner', host);
  keeper.track(session);
  await openSafe(session);
  expect(await keeper.dailyResult(LEVELS.beginner, '2026-03-01')).toBeUndefined();
  host.pass(7000);
  win(session);
  expect(await keeper.dailyResult(LEVELS.beginner, '2026-03-01')).toEqual({
    id: session.setup.id,
    timeMs: 7000,
  });
  expect(await keeper.dailyResult(LEVELS.expert, '2026-03-01')).toBeUndefined();
  expect(await keeper.dailyResult(LEVELS.beginner, '2026-03-02')).toBeUndefined();
});
