import { expect, test } from 'vitest';
import { Reviewer } from '../../src/play/reviewer.ts';
import { halfPlay, openTable, tableWith } from './support.ts';

const SQUARE = 'start: 1 1\n...*.\n.....\n.*...\n....*';

/** The review of a game made of these moves: cells to open, or `undo`. */
async function reviewOf(moves, opensAt = 'outcome') {
  const { round, host } = await tableWith(SQUARE);
  for (const cell of moves) {
    await (cell === 'undo' ? round.retrace(cell) : round.play({ action: 'open', cell }));
    host.pass(1000);
  }
  const { surroundings, table } = openTable();
  const reviewer = new Reviewer(round.session.replay, opensAt, surroundings);
  await reviewer.open();
  const act = async (...actions) => {
    for (const action of actions) reviewer.act(action);
    await reviewer.jobs.settled();
  };
  return { reviewer, act, table };
}

test('opens before the losing move, with its advice', async () => {
  const { reviewer } = await reviewOf([12, 11]);
  expect(reviewer.explanation).toMatchObject({ kind: 'advice', move: { cell: 11, hitMine: true } });
});

test('proves the upcoming move, and follows the viewer with proof and odds', async () => {
  const { reviewer, act } = await reviewOf([12, 13], 'start');
  await act('hint', 'odds');
  expect(reviewer.explanation).toMatchObject({ kind: 'proof', proof: { cell: 12 } });
  expect(reviewer.odds.safe).toContain(12);
  await act('step-forward');
  expect(reviewer.odds.safe).not.toContain(12);
});

test("a mistake's frames begin when asked for, and begin again at each move", async () => {
  const { reviewer, act } = await reviewOf([12, 11]);
  expect([reviewer.proof !== undefined, reviewer.walkthrough]).toEqual([true, undefined]);
  await act('next-frame');
  expect(reviewer.walkthrough.index).toBe(0);
  await act('answer');
  expect(reviewer.walkthrough.isAtEnd).toBe(true);
  await act('step-back');
  expect(reviewer.walkthrough).toMatchObject({ cell: 12, index: 0 });
  await act('hint');
  expect(reviewer.walkthrough).toBeUndefined();
});

test('before an undo it gives the hint that was to be had, and no proof of the undone cell', async () => {
  const { reviewer, act } = await reviewOf([12, 'undo'], 'start');
  await act('step-forward', 'hint');
  expect([reviewer.viewer.upcoming.undoes, reviewer.explanation.kind]).toEqual([true, 'hint']);
});

test('says when there is no mistake to go to, until the next action', async () => {
  const { reviewer, act } = await reviewOf([12]);
  await act('next-mistake');
  expect(reviewer.foundNoMistake).toBe(true);
  await act('to-start');
  expect(reviewer.foundNoMistake).toBe(false);
});

test('play at once starts from the first move', async () => {
  const { reviewer, act } = await reviewOf([12, 13, 11]);
  await act('play-pause');
  expect([reviewer.viewer.made, reviewer.viewer.playing]).toEqual([1, true]);
});

test('playing on takes over before the losing move, as an assisted game', async () => {
  const { reviewer, table } = await reviewOf([12, 11]);
  await table.begin(reviewer.playOn);
  const { game, assisted } = table.session;
  expect([game.status, game.opened, assisted]).toEqual(['playing', reviewer.viewer.game.opened, true]);
});

test('a board that was watched sets no record', async () => {
  const { reviewer, table } = await reviewOf([12, 11]);
  await table.begin({ kind: 'given', layout: reviewer.viewer.replay.layout });
  while (!table.round.ending) await halfPlay(table);
  await table.jobs.settled();
  expect(table.round.ending.earned.unranked).toBe('shown');
});
