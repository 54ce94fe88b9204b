import { expect, test, vi } from 'vitest';
import { aMoment, tableWith } from './support.ts';

/** Opens on a 1-2-1, whose proof has four frames. */
const WALL = 'start: 1 1\n...\n...\n*.*\n...';
const indexIn = ({ adviser }) => adviser.hint?.walkthrough?.index;

test('the third press begins the frames, and further ones go on to the last and stay there', async () => {
  const { round } = await tableWith(WALL);
  const places = [];
  for (let press = 0; press < 7; press++) places.push(await round.askHint().then(() => indexIn(round)));
  expect(places).toEqual([undefined, undefined, 0, 1, 2, 3, 3]);
});

test('the answer can be had at once, is help, and can be stepped back from', async () => {
  const { round } = await tableWith(WALL);
  await round.stepProof('next-frame');
  expect([round.adviser.hint, round.session.assisted]).toEqual([undefined, false]);
  await round.stepProof('answer');
  expect([round.adviser.hint.walkthrough.frame.safe, round.session.assisted]).toEqual([[7], true]);
  await round.stepProof('previous-frame');
  expect(indexIn(round)).toBe(2);
});

test('a proof that was put away comes back where it was, and a move ends it', async () => {
  const { round } = await tableWith(WALL);
  await round.stepProof('answer');
  await round.stepProof('previous-frame');
  round.adviser.dismissHint();
  expect(round.adviser.hint).toBeUndefined();
  await round.askHint();
  expect(indexIn(round)).toBe(2);
  await round.play({ action: 'flag', cell: 6 });
  expect(round.adviser.hint).toBeUndefined();
});

test('a watched solver plays a hard proof before its move, and leaves it to whoever stops it', async () => {
  const { round, host } = await tableWith(WALL, { isWatched: true });
  const { revision } = round.session;
  const solving = round.adviser.runSolver();
  await vi.waitFor(() => expect(indexIn(round)).toBe(0));
  await aMoment();
  host.pass(700);
  await vi.waitFor(() => expect(indexIn(round)).toBe(1));
  await round.stepProof('next-frame');
  await solving;
  expect([indexIn(round), round.adviser.solverPlays, round.session.revision]).toEqual([2, false, revision]);
  await round.askHint();
  expect(indexIn(round)).toBe(3);
});
