import { describe, expect, it } from 'vitest';
import { rateOf } from '../../../src/analysis/statistics.ts';
import { LEVELS } from '../../../src/core/board.ts';
import { makeLayout } from '../../../src/core/layout.ts';
import { scoreReplay } from '../../../src/core/score.ts';
import { formatReplay } from '../../../src/formats/demine-replay.ts';
import { dailyGame, dealtGame, givenGame, retryOf } from '../../../src/play/new-game.ts';
import { exportOf, fileOf, layoutNumber, lose, machine, open, openSafe, win } from './support.ts';

/** Plays a game to a win, and gives why it is not ranked. */
async function winning(keeper, session) {
  keeper.track(session);
  if (!session.game.layout) await open(session, 5, 6);
  session.host.pass(1000);
  win(session);
  return (await keeper.earned(session)).unranked ?? 'ranked';
}

describe('a daily board that had help before its first open', () => {
  async function helped() {
    const made = machine();
    const copy = made.start();
    const session = await dailyGame('beginner', made.host);
    copy.keeper.track(session);
    session.noteHelp('odds');
    await copy.keeper.flush();
    return { ...made, ...copy, session };
  }

  it('sets no record on a retry', async () => {
    const { keeper, session } = await helped();
    await keeper.discard(session.setup.id);
    expect(await winning(keeper, retryOf(session))).toBe('helped');
  });

  it('sets none after a reload, resumed or begun again', async () => {
    const { start, store, host } = await helped();
    store.crash();
    const { keeper } = start();
    expect(await winning(keeper, await dailyGame('beginner', host))).toBe('helped');
    expect(await winning(keeper, await keeper.resume())).toBe('assisted');
  });

  it('sets none on the machine that the history was moved to', async () => {
    const { keeper, session } = await helped();
    await keeper.discard(session.setup.id);
    const other = machine();
    const there = other.start().keeper;
    await there.importFiles([fileOf(await exportOf(keeper))]);
    expect(await winning(there, await dailyGame('beginner', other.host))).toBe('helped');
  });
});

it('flags alone give nothing away', async () => {
  const { start, host } = machine();
  const { keeper } = start();
  const session = await dailyGame('beginner', host);
  keeper.track(session);
  await session.play({ action: 'flag', cell: session.game.layout.mineAt.indexOf(1) });
  expect(await winning(keeper, await dailyGame('beginner', host))).toBe('ranked');
});

describe('a seed', () => {
  it.each([
    [{}, 'same-seed'],
    [{ mode: 'opening' }, 'same-seed'],
    [{ board: { ...LEVELS.expert, mines: 98 } }, 'same-seed'],
    [{ index: 1 }, 'ranked'],
    [{ board: LEVELS.intermediate }, 'ranked'],
  ])('played again from another cell with %j is %s', async (change, verdict) => {
    const { start, host } = machine();
    const { keeper } = start();
    const request = { board: LEVELS.expert, mode: 'safe', seed: 'club' };
    const first = dealtGame(request, host);
    keeper.track(first);
    await first.play({ action: 'open', cell: 0 });
    await first.play({ action: 'open', cell: first.game.layout.mineAt.indexOf(1) });
    const again = dealtGame({ ...request, ...change }, host);
    keeper.track(again);
    await again.play({ action: 'open', cell: first.game.layout.mineAt.indexOf(1) });
    expect(await winning(keeper, again)).toBe(verdict);
  });

  it('of the daily board gives that board away', async () => {
    const { start, host } = machine();
    const { keeper } = start();
    await winning(
      keeper,
      dealtGame({ board: LEVELS.beginner, mode: 'safe', seed: 'daily 2026-03-01' }, host),
    );
    expect(await winning(keeper, await dailyGame('beginner', host))).toBe('same-seed');
  });

  it('whose mines were printed sets no record', async () => {
    const { start, host } = machine();
    const { keeper } = start();
    keeper.noteSeedsSeen(LEVELS.beginner, [{ seed: 'club' }]);
    expect(await winning(keeper, dealtGame({ board: LEVELS.beginner, seed: 'club' }, host))).toBe('shown');
  });
});

describe('a look at the mines', () => {
  it('counts against a later win, and one under way, in any run', async () => {
    const { start, host } = machine();
    const { keeper, begin } = start();
    const session = begin(0);
    const other = start().keeper;
    for (const variant of [0, 1]) other.noteSeen(layoutNumber(variant));
    await other.close();
    expect(await winning(keeper, session)).toBe('shown');
    expect(await winning(keeper, givenGame(layoutNumber(1), host))).toBe('shown');
  });

  it('does not count against the win that is being reviewed', async () => {
    const { keeper, begin } = machine().start();
    const session = begin();
    win(session);
    keeper.noteSeen(session.game.layout);
    await keeper.close();
    keeper.noteSeen(session.game.layout);
    expect(await keeper.earned(session)).toMatchObject({ bestTime: true });
  });

  it('is implied by importing a replay, which takes no earlier record away', async () => {
    const { start, host } = machine();
    const { keeper } = start();
    await winning(keeper, givenGame(layoutNumber(0), host));
    const events = [{ timeMs: 0, action: 'open', cell: 0 }];
    await keeper.importFiles([0, 1].map((at) => fileOf(formatReplay({ layout: layoutNumber(at), events }))));
    await winning(keeper, givenGame(layoutNumber(1), host));
    const own = (await keeper.allGames()).filter(({ imported }) => !imported);
    expect(own.map(({ unranked }) => unranked)).toEqual([undefined, 'shown']);
  });
});

it('a game is given away by a link to it that is played meanwhile', async () => {
  const { start, host } = machine();
  const [one, other] = [start().keeper, start().keeper];
  const dealt = dealtGame({ board: LEVELS.expert }, host);
  one.track(dealt);
  await open(dealt, 5, 5);
  await one.flush();
  const linked = givenGame(dealt.game.layout, host);
  other.track(linked);
  await openSafe(linked);
  await other.discard(linked.setup.id);
  expect(await winning(one, dealt)).toBe('played');
});

describe('a clock that is set back', () => {
  it.each([
    [lose, win, ['played']],
    [win, win, ['played', undefined]],
    [win, lose, [undefined]],
  ])('neither makes a record nor takes one (%#)', async (first, second, reasons) => {
    const { start, host } = machine();
    const { keeper, begin } = start();
    first(begin());
    await keeper.flush();
    const { date } = host;
    host.date = () => date() - 86_400_000;
    second(begin());
    const wins = (await keeper.history()).filter(({ outcome }) => outcome === 'won');
    expect(wins.map(({ unranked }) => unranked)).toEqual(reasons);
  });
});

it("a start cell's opening is not the player's work", async () => {
  const { start, host, files } = machine();
  const { keeper } = start();
  const session = givenGame({ ...makeLayout({ width: 4, height: 3 }, [3, 8, 10]), start: 0 }, host);
  keeper.track(session);
  await open(session, 3, 2);
  host.pass(2000);
  await open(session, 2, 4);
  await open(session, 3, 4);
  expect(scoreReplay(session.replay)).toMatchObject({
    bbbv: 4,
    solvedBbbv: 4,
    efficiency: 1,
    bbbvPerSecond: 1.5,
  });
  await keeper.flush();
  // As the first release wrote the row.
  files.set('index.jsonl', files.get('index.jsonl').replace('"freeBbbv":1,', ''));
  expect((await start().keeper.history()).map(rateOf)).toEqual([1.5]);
});
