import { inlineRunner } from '../../src/play/tasks.ts';

let drawn = 0;

/** A host whose time passes only when told to, and whose seeds and ids are the same on every run. */
export function testHost(runner = inlineRunner) {
  let time = 0;
  const sleepers = new Map();
  return {
    runner,
    now: () => time,
    date: () => Date.UTC(2026, 2, 1) + time,
    randomText: () => `${++drawn}`.padEnd(12, 'x'),
    giveWay: () => new Promise(setImmediate),
    sleep: (ms, signal) =>
      new Promise((resolve) => {
        const wake = () => {
          signal.removeEventListener('abort', wake);
          resolve(undefined);
        };
        sleepers.set(wake, time + ms);
        signal.addEventListener('abort', wake);
      }),
    pass(ms) {
      time += ms;
      for (const [wake, due] of sleepers) if (due <= time && sleepers.delete(wake)) wake();
    },
  };
}
