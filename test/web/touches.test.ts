import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Touches } from '../../src/web/board/touches.ts';

const LONG_MS = 300;
const at = (x, y = 0) => ({ x, y });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** What a series of touches amounts to, with time left at the end for any long press to show. */
function heard(act) {
  const events = [];
  const note = (name) => () => events.at(-1) === name || events.push(name);
  act(
    new Touches({
      rest() {},
      tap: note('tap'),
      longPress: note('long'),
      pan: note('pan'),
      zoom: note('zoom'),
    }),
  );
  vi.advanceTimersByTime(10 * LONG_MS);
  return events;
}

test.each([
  [LONG_MS - 1, ['tap']],
  [LONG_MS, ['long']],
])('a finger that wobbles for %i ms is %j', (ms, events) => {
  const press = (touches) => {
    touches.down(1, at(0), LONG_MS);
    touches.move(1, at(6, 6));
    vi.advanceTimersByTime(ms);
    touches.up(1);
  };
  expect(heard(press)).toEqual(events);
});

test('a pan that comes back to its start and rests there is still only a pan', () => {
  const pan = (touches) => {
    touches.down(1, at(0), LONG_MS);
    touches.move(1, at(11));
    touches.move(1, at(0));
    vi.advanceTimersByTime(LONG_MS);
    touches.up(1);
  };
  expect(heard(pan)).toEqual(['pan']);
});

test('two fingers make no move, even if they keep still or one of them taps again', () => {
  const pinch = (touches) => {
    touches.down(1, at(0), LONG_MS);
    touches.down(2, at(50), LONG_MS);
    touches.up(2);
    touches.down(3, at(50), LONG_MS);
    vi.advanceTimersByTime(LONG_MS);
    touches.up(3);
    touches.up(1);
  };
  expect(heard(pinch)).toEqual([]);
});

test('a touch that the system takes away makes no move', () => {
  const taken = (touches) => {
    touches.down(1, at(0), LONG_MS);
    touches.cancel(1);
    touches.up(1);
  };
  expect(heard(taken)).toEqual([]);
});
