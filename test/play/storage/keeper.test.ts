import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../src/core/board.ts';
import { makeLayout } from '../../../src/core/layout.ts';
import { parseReplay } from '../../../src/formats/json.ts';
import { describeEarned } from '../../../src/messages/storage/index.ts';
import { dealtGame, givenGame, retryOf } from '../../../src/play/new-game.ts';
import { layoutNumber, lose, machine, open, win } from './support.ts';

describe('an unfinished game', () => {
  it('is resumed with its board, log and clock, and the time away does not count', async () => {
    const { start, host } = machine();
    const first = start();
    const session = dealtGame({ board: LEVELS.expert, mode: 'opening', seed: 'a', index: 2 }, host);
    first.keeper.track(session);
    await session.play({ action: 'flag', cell: 0 });
    await open(session, 8, 8);
    await session.play({ action: 'question', cell: 479 });
    host.pass(4321);
    await first.keeper.close();
    host.pass(60_000);

    const resumed = await start().keeper.resume();
    expect(resumed.setup).toEqual(session.setup);
    expect(resumed.game.position).toEqual(session.game.position);
    expect(resumed.events).toEqual([...session.events, { timeMs: 4321, action: 'resume' }]);
    host.pass(1000);
    expect([resumed.mode, resumed.elapsedMs]).toEqual(['opening', 5321]);
  });

  it('keeps its clock to the last tick in a crash', async () => {
    const { start, host } = machine();
    const { keeper, store, begin } = start();
    begin(0, 7000);
    keeper.tick();
    await keeper.flush();
    host.pass(900);
    store.crash();
    expect((await start().keeper.resume()).elapsedMs).toBe(7000);
  });

  it('costs a short line a move, and nothing while paused', async () => {
    const { start, files, named, host } = machine();
    const { keeper } = start();
    const session = dealtGame({ board: { width: 300, height: 300, mines: 30_000 }, mode: 'safe' }, host);
    keeper.track(session);
    await open(session, 1, 1);
    await keeper.flush();
    const journal = () => files.get(named(/^unfinished/)[0]);
    const before = journal();
    session.pause();
    await keeper.flush();
    keeper.tick();
    await keeper.flush();
    expect(journal().slice(before.length)).toMatch(/^\{"events":\[\[0,"pause"\]\].{1,50}\n$/);
  });

  it('stays beside those of other sizes and modes, the latest first', async () => {
    const { start, host } = machine();
    const { keeper, begin } = start();
    begin();
    for (const [mines, mode] of [
      [6, 'safe'],
      [7, 'safe'],
    ]) {
      const session = dealtGame({ board: { width: 5, height: 4, mines }, mode, seed: 'a' }, host);
      keeper.track(session);
      await open(session, 2, 2);
      host.pass(1000);
    }
    await keeper.close();
    const saved = await keeper.unfinished();
    expect(saved.map(({ mines, mode }) => `${mines} ${mode}`)).toEqual(['7 safe', '6 safe', '6 given']);
    expect((await keeper.resume(saved[2].id)).mode).toBe('given');
    expect(await keeper.resume('nosuchgame')).toBeUndefined();
  });

  it('is handed back itself while it is the tracked one', async () => {
    const { keeper, begin } = machine().start();
    const session = begin();
    session.pause();
    expect(await keeper.resume()).toBe(session);
    expect(session.clockRunning).toBe(true);
  });
});

describe('a finished game', () => {
  it('is a replay file of its own, and can no longer be resumed', async () => {
    const { start, files, named } = machine();
    const { keeper, begin } = start();
    const session = begin(0, 1234);
    win(session);
    const { id } = session.setup;
    expect(await keeper.history()).toMatchObject([
      { id, width: 5, height: 4, mines: 6, mode: 'given', outcome: 'won', timeMs: 1234, assisted: false },
    ]);
    expect(named(/\//)).toEqual([`games/${id}.demine`]);
    expect(parseReplay(files.get(`games/${id}.demine`))).toEqual(session.replay);
    expect(await keeper.replayOf(id)).toEqual(session.replay);
    expect(await keeper.replayOf('../index')).toBeUndefined();
    expect(await keeper.resume()).toBeUndefined();
  });

  it('stays one row, lost and assisted, when the loss is undone and it is resumed and won', async () => {
    const { start } = machine();
    const { keeper, begin } = start();
    const session = begin();
    await lose(session);
    expect(await keeper.history()).toMatchObject([{ outcome: 'lost', assisted: false }]);
    session.undo();
    expect(await keeper.history()).toMatchObject([{ outcome: 'lost', assisted: true }]);
    await keeper.close();
    const later = start().keeper;
    win(await later.resume());
    const [game, ...others] = await later.history();
    expect([game.outcome, game.assisted, game.solvedBbbv, others]).toEqual(['lost', true, game.bbbv, []]);
  });

  it('stays lost when it is undone and then discarded', async () => {
    const { start, outcomes } = machine();
    const { keeper, begin } = start();
    const session = begin();
    lose(session);
    session.undo();
    await keeper.discard(session.setup.id);
    expect([await outcomes(), await keeper.unfinished()]).toEqual([['lost'], []]);
  });

  it('stays won whatever is undone afterwards', async () => {
    const { keeper, begin } = machine().start();
    const session = begin();
    win(session);
    session.undo();
    await keeper.close();
    expect(await keeper.history()).toMatchObject([{ outcome: 'won', assisted: false }]);
    expect(await keeper.unfinished()).toEqual([]);
  });

  it('is kept when its first click ends it', async () => {
    const { start, host, outcomes } = machine();
    const { keeper } = start();
    for (const column of [1, 3]) {
      const session = givenGame(makeLayout({ width: 3, height: 1 }, [0]), host);
      keeper.track(session);
      await open(session, 1, column);
    }
    await keeper.close();
    expect(await outcomes()).toEqual(['lost', 'won']);
  });

  it('is never filed as abandoned when it ends while an earlier move is being saved', async () => {
    const { start, files } = machine();
    const { keeper, begin } = start();
    const session = begin();
    for (let turns = 0; turns < 5; turns++) await undefined;
    lose(session);
    await keeper.flush();
    expect(files.get('index.jsonl').match(/won|lost|abandoned/g)).toEqual(['lost']);
  });
});

describe('what a win earned', () => {
  const earning = async ({ keeper }, session) => {
    win(session);
    return describeEarned(await keeper.earned(session), 'en');
  };

  it('names new records and the streak', async () => {
    const copy = machine().start();
    expect(await earning(copy, copy.begin(0, 5000))).toBe('New best time!');
    expect(await earning(copy, copy.begin(1, 9000))).toBe('2 wins in a row.');
    expect(await earning(copy, copy.begin(2, 1000))).toBe(
      'New best time! The old one was 5.00 s. New best 3BV/s! 3 wins in a row.',
    );
  });

  it('is no record after a hint', async () => {
    const copy = machine().start();
    const session = copy.begin();
    session.noteHelp('hint');
    expect(await earning(copy, session)).toBe('You had help, so it sets no record.');
  });

  it('is no record on a retry, or on the same mines in a later run', async () => {
    const { start } = machine();
    const copy = start();
    const lost = copy.begin();
    await lose(lost);
    const retry = retryOf(lost);
    copy.keeper.track(retry);
    expect(await earning(copy, retry)).toMatch(/seen this board before/);
    const later = start();
    expect(await earning(later, later.begin())).toMatch(/seen this board before/);
  });

  it('is no record while another copy has the same board open', async () => {
    const { start } = machine();
    const [one, other] = [start(), start()];
    one.begin();
    await one.keeper.flush();
    expect(await earning(other, other.begin())).toMatch(/seen this board before/);
  });

  it('is not taken away by a game that was set up earlier and only begun later', async () => {
    const { start, host } = machine();
    const [one, other] = [start(), start()];
    const waiting = givenGame(layoutNumber(), host);
    one.keeper.track(waiting);
    host.pass(1000);
    const session = other.begin();
    await earning(other, session);
    host.pass(1000);
    await earning(one, waiting);
    expect(await other.keeper.earned(session)).toMatchObject({ bestTime: true });
  });
});

describe('four copies at once', () => {
  it('each resume a different game', async () => {
    const { start, outcomes } = machine();
    const copies = [0, 1, 2, 3].map(() => start());
    const ids = copies.map(({ begin }, variant) => begin(variant).setup.id);
    await Promise.all(copies.map(({ keeper }) => keeper.flush()));
    expect(await start().keeper.resume()).toBeUndefined();
    await Promise.all(copies.map(({ keeper }) => keeper.close()));

    const keepers = [0, 1, 2, 3].map(() => start().keeper);
    const sessions = await Promise.all(keepers.map((keeper) => keeper.resume()));
    expect(sessions.map(({ setup }) => setup.id).sort()).toEqual(ids.sort());
    sessions.forEach(win);
    await Promise.all(keepers.map((keeper) => keeper.close()));
    expect(await outcomes()).toEqual(['won', 'won', 'won', 'won']);
  });

  it('never write to one journal', async () => {
    const { start, files, named } = machine();
    const [one, other] = [start(), start()];
    const session = one.begin();
    await one.keeper.close();
    await other.keeper.resume();
    await other.keeper.flush();
    const journal = files.get(named(/^unfinished/)[0]);
    one.keeper.track(session);
    await open(session, 1, 2);
    await one.keeper.flush();
    expect(files.get(named(/^unfinished/)[0])).toBe(journal);
    expect(one.notices).toMatchObject([{ code: 'not-saving', reason: 'EBUSY' }]);
  });
});
