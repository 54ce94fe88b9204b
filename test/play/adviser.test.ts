import { expect, test } from 'vitest';
import { LEVELS } from '../../src/core/board.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { Adviser } from '../../src/play/adviser.ts';
import { dealtGame, givenGame } from '../../src/play/new-game.ts';
import { testHost } from '../support/host.ts';

function advised() {
  const session = givenGame(parseLayout('start: 1 1\n..*..*.'), testHost());
  return { session, adviser: new Adviser(session) };
}

test('hints go one press further each time, and start again after a move', async () => {
  const { session, adviser } = advised();
  const presses = [];
  for (let count = 0; count < 4; count++) presses.push((await adviser.hint()).press);
  await session.play({ action: 'flag', cell: 2 });
  presses.push((await adviser.hint()).press);
  expect([presses, session.assisted]).toEqual([[1, 2, 3, 3, 1], true]);
});

test('an answer about a position that has changed is dropped, and is no help', async () => {
  const { session, adviser } = advised();
  const answers = Promise.all([adviser.hint(), adviser.odds()]);
  await session.play({ action: 'flag', cell: 2 });
  expect([await answers, session.assisted]).toEqual([[undefined, undefined], false]);
});

test('the solver wins a no-guess board from nothing, lifting a wrong flag on its way', async () => {
  const session = dealtGame({ board: LEVELS.intermediate, seed: 'auto' }, testHost());
  const adviser = new Adviser(session);
  await adviser.solverMove();
  const { game } = session;
  const safeCovered = game.position.cells.findIndex((state, cell) => state > 8 && !game.layout.mineAt[cell]);
  await session.play({ action: 'flag', cell: safeCovered });
  while (game.status === 'playing') expect((await adviser.solverMove()).result.refusal).toBeUndefined();
  expect([game.status, session.assisted, await adviser.solverMove()]).toEqual(['won', true, undefined]);
});

test('the solver lingers over a guess, and not over a sure move', async () => {
  const pauseOn = async (layout) =>
    (await new Adviser(givenGame(parseLayout(layout), testHost())).solverMove()).pauseMs;
  expect(await pauseOn('start: 1 1\n..*\n...')).toBeGreaterThan(5 * (await pauseOn('start: 1 1\n..*.')));
});
