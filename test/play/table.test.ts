import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { dealtGame } from '../../src/play/new-game.ts';
import { testHost } from '../support/host.ts';
import { aMoment, coveredCell, halfPlay, openTable, tableWith } from './support.ts';

const EXPERT = { kind: 'board', board: LEVELS.expert };
const BEGINNER = { kind: 'board', board: LEVELS.beginner };
const DAILY = { kind: 'daily', board: LEVELS.expert };

const idOf = (table) => table.session.setup.id;
const idsOf = async (table) => (await table.unfinished()).map(({ id }) => id).sort();

async function playing(table, choice) {
  await table.begin(choice);
  return halfPlay(table);
}

async function someReplay(host) {
  const session = dealtGame({ board: LEVELS.expert, seed: 'replay' }, host);
  await session.play({ action: 'open', cell: 0 });
  return session.replay;
}

describe('no game is lost by accident', () => {
  test.each([
    ['the daily board, then an ordinary game', DAILY, EXPERT],
    ['an ordinary game, then the daily board', EXPERT, DAILY],
    ['one level, then another', EXPERT, BEGINNER],
  ])('%s', async (_, one, other) => {
    const { table, outcomes } = openTable();
    const ids = [await playing(table, one), await playing(table, other)];
    expect(ids[1]).not.toBe(ids[0]);
    await table.begin(one);
    expect([idOf(table), table.round.remark]).toEqual([ids[0], { kind: 'resumed' }]);
    await table.begin(other);
    expect([idOf(table), await outcomes()]).toEqual([ids[1], []]);
  });

  test('choosing the level that is being played goes on with it', async () => {
    const { table, outcomes } = openTable();
    const id = await playing(table, EXPERT);
    await table.begin(EXPERT);
    expect([idOf(table), await outcomes()]).toEqual([id, []]);
  });

  test('a board too crowded for no-guess comes back with its size', async () => {
    const { table } = openTable();
    const crowded = { kind: 'board', board: { width: 9, height: 9, mines: 78 } };
    const id = await playing(table, crowded);
    expect(table.session.modeFellShort).toBe(true);
    await table.begin(EXPERT);
    await table.begin(crowded);
    expect(idOf(table)).toBe(id);
  });

  test('New right after a choice does not abandon the game which that choice brings', async () => {
    const { table, outcomes } = openTable();
    const id = await playing(table, EXPERT);
    await table.begin(BEGINNER);
    await Promise.all([table.begin(EXPERT), table.begin({ kind: 'new' })]);
    expect([await idsOf(table), await outcomes()]).toEqual([[id], []]);
  });

  test('nor does Discard of the game that the choice replaces', async () => {
    const { table } = openTable();
    const [kept, discarded] = [await playing(table, EXPERT), await playing(table, BEGINNER)];
    await Promise.all([table.begin(EXPERT), table.discard(discarded)]);
    expect([idOf(table), await idsOf(table)]).toEqual([kept, [kept]]);
  });

  test('a form for a new game means New only if nothing was changed', async () => {
    const { table } = openTable();
    await playing(table, EXPERT);
    expect(table.choiceFor(LEVELS.expert, {})).toEqual({ kind: 'new' });
    expect(table.choiceFor(LEVELS.expert, { mode: 'no-guess', logic: 'any' })).toEqual({ kind: 'new' });
    expect(table.choiceFor(LEVELS.expert, { mode: 'safe' }).kind).toBe('board');
    expect(table.choiceFor(LEVELS.beginner, {}).kind).toBe('board');
    await playing(table, DAILY);
    expect(table.choiceFor(LEVELS.expert, {}).kind).toBe('board');
  });

  test('a link that is opened again goes on, in a later run too', async () => {
    const first = openTable();
    const link = { kind: 'given', layout: (await someReplay(first.host)).layout };
    const id = await playing(first.table, link);
    await first.table.close();
    const { table } = openTable({ disk: first.disk });
    await table.begin(link);
    expect([idOf(table), table.session.game.opened]).toEqual([id, first.table.session.game.opened]);
  });

  test('playing on from a replay keeps the game of that size', async () => {
    const { table, host, outcomes } = openTable();
    const id = await playing(table, EXPERT);
    const branch = await playing(table, { kind: 'play-on', replay: await someReplay(host), eventCount: 1 });
    expect([await idsOf(table), await outcomes()]).toEqual([[id, branch].sort(), []]);
    await table.begin(EXPERT);
    expect(idOf(table)).toBe(id);
  });

  test("New in one tab leaves the other tab's game, open or closed", async () => {
    const one = openTable();
    const other = openTable({ disk: one.disk });
    await playing(one.table, EXPERT);
    await one.keeper.flush();
    const kept = await playing(other.table, EXPERT);
    await other.table.close();
    const next = await playing(one.table, { kind: 'new' });
    expect([await one.outcomes(), await idsOf(one.table)]).toEqual([['abandoned'], [kept, next].sort()]);
  });

  test('flags on the daily board before its first open outlast a reload', async () => {
    const first = openTable();
    await first.table.begin(DAILY);
    const cell = coveredCell(first.table.session, true);
    await first.table.round.play({ action: 'flag', cell });
    await first.table.close();
    const { table } = openTable({ disk: first.disk });
    await table.begin(DAILY);
    expect(table.session.game.minesLeft).toBe(98);
  });

  test('while nothing can be saved, a game that was left is still listed, comes back, and is saved later', async () => {
    const { table, keeper, store, disk, outcomes } = openTable();
    const { write } = store;
    store.write = () => Promise.reject(new Error('full'));
    const ids = [await playing(table, EXPERT), await playing(table, BEGINNER)];
    await keeper.flush();
    expect([keeper.isSaving, await idsOf(table)]).toEqual([false, ids.toSorted()]);
    expect(await playing(table, EXPERT)).toBe(ids[0]);
    store.write = write;
    await table.close();
    const later = openTable({ disk });
    await later.table.begin(EXPERT);
    expect([later.table.session.game.opened, await outcomes()]).toEqual([table.session.game.opened, []]);
  });

  test('a game that was left for a menu is not the one that New abandons', async () => {
    const { table, outcomes } = openTable();
    const id = await playing(table, EXPERT);
    await table.leave();
    await table.begin({ kind: 'new' });
    expect([await idsOf(table), await outcomes()]).toEqual([[id], []]);
  });
});

describe('abandoning', () => {
  test.each(['new', 'retry'])('%s abandons that very game, once it is asked for twice', async (kind) => {
    const { table, outcomes } = openTable();
    const kept = await playing(table, { kind: 'daily' });
    await playing(table, EXPERT);
    expect([table.confirm(kind), table.unconfirmed, table.confirm(kind)]).toEqual([false, kind, true]);
    await table.begin({ kind });
    expect([await outcomes(), await idsOf(table)]).toEqual([['abandoned'], [kept]]);
  });

  test('playing on takes the question back, and a game with no open is not asked about', async () => {
    const { table } = openTable();
    await table.begin(EXPERT);
    expect(table.confirm('new')).toBe(true);
    await halfPlay(table);
    table.confirm('new');
    await halfPlay(table);
    expect([table.unconfirmed, table.confirm('new'), table.confirm('quit')]).toEqual([
      undefined,
      false,
      true,
    ]);
  });

  test('Discard abandons any unfinished game; the one on the table is replaced', async () => {
    const { table, outcomes } = openTable();
    const ids = [await playing(table, DAILY), await playing(table, EXPERT)];
    for (const id of ids) await table.discard(id);
    expect([await outcomes(), await idsOf(table), table.session.started]).toEqual([
      ['abandoned', 'abandoned'],
      [],
      false,
    ]);
  });
});

describe('the next game', () => {
  test('is like the one that was resumed', async () => {
    const first = openTable();
    await playing(first.table, { ...EXPERT, rules: { mode: 'safe' } });
    expect(first.settings).toEqual({ board: LEVELS.expert, mode: 'safe' });
    await first.table.close();
    const { table } = openTable({ disk: first.disk });
    await table.begin({ kind: 'resume' });
    await table.begin({ kind: 'new' });
    expect([table.session.setup.board, table.session.mode]).toEqual([LEVELS.expert, 'safe']);
  });

  test("is a seed's first board, and then its next", async () => {
    const { table } = openTable({ request: { board: LEVELS.beginner, seed: 's' } });
    const indexes = [];
    for (const _ of [1, 2]) {
      await table.begin({ kind: 'new' });
      await halfPlay(table);
      const expected = dealtGame(
        { board: LEVELS.beginner, seed: 's', index: indexes.length },
        table.session.host,
      );
      await expected.play({ action: 'open', cell: 0 });
      indexes.push(table.session.game.layout.mineAt.join() === expected.game.layout.mineAt.join());
    }
    expect(indexes).toEqual([true, true]);
  });

  test('takes a new mode at once only while no mines are laid', async () => {
    const { table } = openTable();
    await table.begin(EXPERT);
    table.changeRules({ mode: 'safe' });
    expect(table.session.mode).toBe('safe');
    const id = await halfPlay(table);
    table.changeRules({ mode: 'raw' });
    expect([idOf(table), table.dealer.rules.mode]).toEqual([id, 'raw']);
  });

  test('is the later of two quick choices', async () => {
    const { table } = openTable();
    await Promise.all([table.begin(DAILY), table.begin(BEGINNER)]);
    expect(table.session.setup.board).toEqual(LEVELS.beginner);
  });

  test('says so if it is a daily board that is already won', async () => {
    const { table, host } = openTable();
    await playing(table, DAILY);
    host.pass(5000);
    while (table.round.isUnderWay) await halfPlay(table);
    await table.jobs.settled();
    await table.begin(DAILY);
    await table.jobs.settled();
    expect(table.round.remark).toEqual({ kind: 'daily-won', timeMs: 5000 });
  });
});

describe('the clock', () => {
  test.each([
    ['another screen, and goes on after it', ['elsewhere', 'here'], true],
    ['a hidden window, and waits for the player', ['away', 'here'], false],
    ['a window that is hidden under another screen', ['elsewhere', 'away', 'here'], true],
  ])('stops for %s', async (_, presences, runsAgain) => {
    const { table, host } = openTable();
    await playing(table, EXPERT);
    for (const presence of presences) {
      host.pass(1000);
      table.presence = presence;
    }
    expect([table.session.elapsedMs, table.session.clockRunning]).toEqual([1000, runsAgain]);
  });

  test('does not start for a first open that comes back after the player has looked away', async () => {
    const { table } = openTable();
    await table.begin(EXPERT);
    table.presence = 'away';
    await halfPlay(table);
    expect([table.session.started, table.session.clockRunning]).toEqual([true, false]);
  });

  test('is saved each second', async () => {
    const { table, host, disk } = openTable();
    await playing(table, EXPERT);
    host.pass(7000);
    await aMoment();
    expect([...disk.files.values()].join()).toContain('"elapsedMs":7000');
  });
});

describe('the way to the lessons', () => {
  test('offers the first one only until something is played', async () => {
    const { table, disk, outcomes } = openTable();
    await table.jobs.settled();
    expect(table.lessonAtHand).toBe('basics');
    await halfPlay(table);
    await table.begin({ kind: 'new' });
    expect([await outcomes(), table.offersLesson]).toEqual([['abandoned'], false]);
    const later = openTable({ disk }).table;
    await later.jobs.settled();
    expect(later.offersLesson).toBe(false);
  });

  test("names a hint's lesson only once the hint has pointed at the numbers", async () => {
    const { table, round } = await tableWith('start: 4 1\n*..*\n.**.\n....\n....');
    await round.askHint();
    expect(table.lessonAtHand).toBeUndefined();
    await round.askHint();
    expect([table.lessonAtHand, table.missedToFind()]).toEqual(['1-2-2-1', undefined]);
  });

  test('does not resume an ordinary game for one that must need a skill', async () => {
    const { table } = openTable();
    const id = await halfPlay(table);
    await table.begin({ kind: 'board', board: LEVELS.beginner, rules: { needs: '1-2' } });
    expect([table.session.setup.id === id, table.session.setup.deal.needs]).toEqual([false, '1-2']);
  });
});

describe('no method of the flow rejects', () => {
  const broken = new Error('broken');

  test.each([
    ['the daily board', ({ table }) => table.begin(DAILY)],
    ['a first open', ({ table }) => table.begin(EXPERT).then(() => halfPlay(table))],
    ['a hint', ({ round }) => round.askHint()],
    ['the answer', ({ round }) => round.stepProof('answer')],
    ['the solver', ({ round }) => round.adviser.runSolver()],
    ['the reason for a loss', ({ round }) => round.play({ action: 'open', cell: 2 })],
  ])('a worker that fails at %s is told of once', async (_, act) => {
    const host = testHost({ run: () => Promise.reject(broken) });
    const opened = await tableWith('start: 1 1\n..*..*.', { host });
    await act(opened);
    await opened.table.jobs.settled();
    expect(opened.failures).toEqual([broken]);
  });

  test('a later move that fails is told of, and the game goes on', async () => {
    const { round, failures } = await tableWith('start: 1 1\n..*..*.');
    await round.play({ action: 'open', cell: 7 });
    await round.play({ action: 'open', cell: 3 });
    expect([failures.map(({ code }) => code), round.session.game.opened]).toEqual([['off-board'], 3]);
  });

  test("a store that refuses everything is the keeper's to tell of", async () => {
    const { table, store, failures } = openTable();
    for (const call of ['read', 'list', 'write', 'append', 'remove', 'setAside', 'lock', 'isLocked'])
      store[call] = () => Promise.reject(broken);
    const id = await playing(table, EXPERT);
    await playing(table, DAILY);
    await table.discard(id);
    await table.discard('unknown');
    await table.leave();
    const lists = [await table.history(), await table.lastReplay(), (await table.unfinished()).length];
    expect([...lists, failures]).toEqual([[], undefined, 1, []]);
  });
});
