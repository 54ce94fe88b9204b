import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { patience } from '../../src/web/platform/patience.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const answerAfter = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms, 'answered'));
const outcome = (promise) => promise.catch(({ name }) => name);

test('a long queue that keeps moving is waited for', async () => {
  const patiently = patience();
  const calls = [3000, 6000, 9000].map((ms) => outcome(patiently(answerAfter(ms))));
  await vi.runAllTimersAsync();
  expect(await Promise.all(calls)).toEqual(['answered', 'answered', 'answered']);
});

test('after a silence calls fail at once, until the late answer comes', async () => {
  const patiently = patience();
  const late = outcome(patiently(answerAfter(10_000)));
  await vi.advanceTimersByTimeAsync(4000);
  expect(await late).toBe('TimeoutError');
  expect(await outcome(patiently(async () => 'answered'))).toBe('TimeoutError');
  await vi.advanceTimersByTimeAsync(6000);
  expect(await patiently(async () => 'answered')).toBe('answered');
});
