import { describe, expect, test } from 'vitest';
import { cellAt, centreOf } from '../../src/core/grid.ts';
import { scoreReplay } from '../../src/core/score.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { generate } from '../../src/generator/generate.ts';
import { branchOf, dailyGame, dealtGame, givenGame, nextRequest, retryOf } from '../../src/play/new-game.ts';
import { Session } from '../../src/play/session.ts';
import { testHost } from '../support/host.ts';

const open = (session, cell) => session.play({ action: 'open', cell });
const given = (text, host = testHost()) => givenGame(parseLayout(text), host);

describe('faults that console Minesweepers are known for', () => {
  test.each([
    [16, 16, 40],
    [30, 16, 99],
    [5, 5, 4],
    [10, 10, 16],
  ])('%i×%i/%i uses the whole board, and is won by its last safe cell', async (width, height, mines) => {
    const board = { width, height, mines };
    const everMined = new Set();
    for (let index = 0; index < 100; index++) {
      const session = dealtGame({ board, mode: 'safe', seed: 'whole', index }, testHost());
      await open(session, index % 2);
      const { game } = session;
      for (const [cell, mine] of game.layout.mineAt.entries()) {
        if (mine) everMined.add(cell);
        else await open(session, cell);
        expect(game.status).toBe(game.opened === width * height - mines ? 'won' : 'playing');
      }
      expect(game.status).toBe('won');
    }
    expect(everMined.size).toBe(width * height);
  });

  test.each([
    ['opening', [3, 3], 16],
    ['opening', [1, 3], 19],
    ['opening', [1, 1], 21],
    ['safe', [3, 3], 24],
  ])('on 5×5, %s from %j takes %i mines and no more', async (mode, start, most) => {
    const first = async (mines) => {
      const session = dealtGame({ board: { width: 5, height: 5, mines }, mode }, testHost());
      await open(session, cellAt(session.game.position, ...start));
      return session.game.status;
    };
    expect(await first(most)).toBe('won');
    await expect(first(most + 1)).rejects.toMatchObject({ data: { most } });
  });
});

test('a refused first click costs nothing', async () => {
  const session = dealtGame({ board: { width: 5, height: 5, mines: 20 }, mode: 'opening' }, testHost());
  await expect(open(session, 12)).rejects.toMatchObject({ code: 'mode-limit' });
  expect([session.events, session.started, session.game.layout]).toEqual([[], false, undefined]);
  await open(session, 0);
  expect(session.game.position.cells[0]).toBe(0);
});

test('without a mode asked for, the next one down is taken', async () => {
  const session = dealtGame({ board: { width: 5, height: 5, mines: 20 } }, testHost());
  await open(session, 12);
  expect([session.mode, session.modeFellShort]).toEqual(['safe', true]);
});

test('a seed gives the boards that generate gives, one game after another', async () => {
  const request = { board: { width: 9, height: 9, mines: 10 }, seed: 'club' };
  for (const [index, asked] of [request, nextRequest(request)].entries()) {
    const session = dealtGame(asked, testHost());
    await open(session, 7);
    expect(session.game.layout).toEqual(generate({ ...request.board, seed: 'club', start: 7, index }).layout);
  }
});

test('the clock runs from the first open to the end, except in a pause', async () => {
  const host = testHost();
  const session = given('..*.*.', host);
  await session.play({ action: 'flag', cell: 2 });
  host.pass(5000);
  await open(session, 0);
  host.pass(1000);
  session.pause();
  host.pass(60_000);
  await open(session, 3);
  host.pass(500);
  await open(session, 5);
  host.pass(9000);
  expect(session.events.map(({ timeMs, action }) => `${action}@${timeMs}`)).toEqual([
    'flag@0',
    'open@0',
    'pause@1000',
    'resume@1000',
    'open@1000',
    'open@1500',
  ]);
  expect([session.elapsedMs, session.assisted]).toEqual([1500, false]);
});

test('flags placed before the mines are laid stay, and protect their cell', async () => {
  const session = dealtGame({ board: { width: 3, height: 3, mines: 0 } }, testHost());
  await session.play({ action: 'flag', cell: 0 });
  expect((await open(session, 0)).refusal).toBe('flagged');
  expect(session.game.layout).toBeUndefined();
  await open(session, 8);
  expect([session.game.safeLeft, session.game.status]).toEqual([1, 'playing']);
});

test('undoing the losing move restarts the clock and marks the game', async () => {
  const host = testHost();
  const session = given('..*.*.', host);
  await open(session, 0);
  await open(session, 2);
  host.pass(3000);
  session.undo();
  host.pass(200);
  expect([session.game.status, session.assisted, session.elapsedMs]).toEqual(['playing', true, 200]);
  expect(scoreReplay(session.replay).outcome).toBe('lost');
});

test('a win is final', async () => {
  const session = given('..*');
  await open(session, 0);
  expect([session.undo().refusal, session.game.status, session.assisted]).toEqual([
    'game-over',
    'won',
    false,
  ]);
});

test('a start cell comes open, off the clock, and cannot be undone', () => {
  const session = given('start: 1 1\n..*.*.');
  expect([session.game.opened, session.clockRunning, session.undo().refusal]).toEqual([
    2,
    false,
    'nothing-to-undo',
  ]);
  expect(session.assisted).toBe(false);
});

test('a game goes on from its state as it was', async () => {
  const host = testHost();
  const session = given('..*.*.', host);
  await open(session, 0);
  await session.play({ action: 'flag', cell: 2 });
  session.undo();
  host.pass(700);
  const again = new Session(session.state, host);
  host.pass(100);
  again.redo();
  expect([again.elapsedMs, again.game.minesLeft, again.assisted]).toEqual([800, 1, true]);
});

test('a retry starts from nothing but the start cell, as a repeat', async () => {
  const session = given('start: 1 1\n..*.*.');
  await session.play({ action: 'flag', cell: 3 });
  await open(session, 2);
  const { game, setup, elapsedMs } = retryOf(session);
  expect([game.status, game.opened, game.minesLeft, elapsedMs, setup.repeat]).toEqual([
    'playing',
    2,
    2,
    0,
    true,
  ]);
});

test('playing on from a replay is assisted', async () => {
  const session = given('..*.*.');
  await open(session, 0);
  await open(session, 2);
  const branch = branchOf(session.replay, 1, testHost());
  expect([branch.game.status, branch.game.opened, branch.assisted]).toEqual(['playing', 2, true]);
});

test('the daily board changes at UTC midnight', async () => {
  const host = testHost();
  const layouts = [];
  for (const ms of [0, 86_399_999, 1]) {
    host.pass(ms);
    layouts.push((await dailyGame('beginner', host)).game.layout);
  }
  expect(layouts[0].start).toBe(centreOf(layouts[0]));
  expect(layouts[1]).toEqual(layouts[0]);
  expect(layouts[2]).not.toEqual(layouts[0]);
});
