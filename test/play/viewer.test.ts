import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/core/game.ts';
import { MOVE_ACTIONS } from '../../src/core/move.ts';
import { applyEvent } from '../../src/core/replay.ts';
import { parseLayout } from '../../src/formats/text/board-text.ts';
import { Viewer } from '../../src/play/viewer.ts';
import { testHost } from '../support/host.ts';
import { anyLayout } from '../support/layouts.ts';

function watch() {
  const host = testHost();
  const opens = [1, 2, 2, 3, 5].map((cell, index) => ({ timeMs: index * 3000, action: 'open', cell }));
  return { host, viewer: new Viewer({ layout: parseLayout('*....*\n*.**..'), events: opens }, host.now) };
}

test('after any seeks, the board is what the events up to there give', () => {
  const event = fc.record({
    action: fc.constantFrom(...MOVE_ACTIONS, 'open', 'undo', 'undo', 'redo', 'hint'),
    cell: fc.nat(),
  });
  fc.assert(
    fc.property(
      anyLayout(5),
      fc.array(event, { size: 'medium' }),
      fc.array(fc.nat(40)),
      (layout, drawn, seeks) => {
        const events = drawn.map(({ action, cell }, timeMs) =>
          MOVE_ACTIONS.includes(action)
            ? { timeMs, action, cell: cell % layout.mineAt.length }
            : { timeMs, action },
        );
        if (layout.start !== undefined) events.unshift({ timeMs: 0, action: 'start', cell: layout.start });
        const viewer = new Viewer({ layout, events }, () => 0);
        for (const made of seeks) {
          viewer.seekStep(made);
          const game = new Game(layout);
          for (const each of events.slice(0, viewer.upcoming?.eventIndex)) applyEvent(game, each);
          expect([viewer.game.position, viewer.game.status]).toEqual([game.position, game.status]);
        }
      },
    ),
  );
});

test('a click that changed nothing is no step', () => {
  expect(watch().viewer.steps.map(({ eventIndex }) => eventIndex)).toEqual([0, 1, 3, 4]);
});

test('it plays by the clock, changes speed without a jump, and stops at the end', () => {
  const { host, viewer } = watch();
  viewer.act('play-pause');
  host.pass(2000);
  viewer.act('faster');
  host.pass(500);
  viewer.tick();
  expect([viewer.timeMs, viewer.made, viewer.playing]).toEqual([3000, 2, true]);
  host.pass(60_000);
  viewer.tick();
  expect([viewer.timeMs, viewer.game.status, viewer.playing]).toEqual([12_000, 'lost', false]);
  viewer.act('play-pause');
  expect([viewer.timeMs, viewer.made, viewer.playing]).toEqual([0, 1, true]);
});

test('it seeks five seconds either way', () => {
  const { viewer } = watch();
  for (const action of ['to-end', 'seek-back']) viewer.act(action);
  expect([viewer.timeMs, viewer.made]).toEqual([7000, 2]);
});

test('it goes round the mistakes, stopping just before each', () => {
  const { viewer } = watch();
  expect(viewer.act('next-mistake')).toBe(false);
  viewer.judged = ['first', 'needless-guess', 'proven', 'forced-guess', 'blunder'].map(
    (verdict, eventIndex) => ({ verdict, eventIndex }),
  );
  const stops = ['next', 'next', 'next', 'previous'].map(
    (way) => viewer.act(`${way}-mistake`) && viewer.upcoming.eventIndex,
  );
  expect(stops).toEqual([1, 4, 1, 4]);
});

test('play goes on from the board shown, or from before the move that ended the game', () => {
  const { viewer } = watch();
  viewer.seekStep(2);
  expect(viewer.branchPoint).toBe(3);
  viewer.act('to-end');
  expect(viewer.branchPoint).toBe(4);
});
