import { expect, test } from 'vitest';
import * as demine from '../../src/index.ts';
import { failureOf } from '../support/errors.ts';

const size = { width: 3, height: 1 };
const layout = demine.makeLayout(size, [0]);
const withEvent = (event) => ({ layout, events: [{ timeMs: 0, action: 'open', cell: 2, ...event }] });

test.each([
  ['a start on a mine', { layout: { ...layout, start: 0 }, events: [] }, 'start-on-mine'],
  ['a start off the board', { layout: { ...layout, start: 3 }, events: [] }, 'off-board'],
  ['a wrong mine count', { layout: { ...layout, mines: 2 }, events: [] }, 'bad-cells'],
  ['an unknown mode', { layout, events: [], mode: 'easy' }, 'bad-choice'],
  ['a move off the board', withEvent({ cell: 3 }), 'off-board'],
  ['a move without a cell', { layout, events: [{ timeMs: 0, action: 'open' }] }, 'bad-choice'],
  ['a move without a time', withEvent({ timeMs: undefined }), 'bad-number'],
])('a replay with %s is neither reviewed nor written', (_, replay, code) => {
  expect(failureOf(() => demine.review(replay))?.code).toBe(code);
  expect(failureOf(() => demine.writeReplay(replay))?.code).toBe(code);
});

test('a layout that no format could read back is not made', () => {
  expect(failureOf(() => demine.makeLayout(size, [0], 0))?.code).toBe('start-on-mine');
});

test('a wrong option is refused even where it would not have been used', () => {
  const position = demine.parsePosition('1..', 1);
  const error = failureOf(() => demine.solve(position, { effort: 'most' }));
  expect(error?.code).toBe('bad-choice');
  expect(failureOf(() => demine.describeError(error, 'fr'))?.code).toBe('bad-choice');
});

test('a program cannot change the levels', () => {
  expect(() => Object.assign(demine.LEVELS.expert, { mines: 1 })).toThrow(TypeError);
});
