import { inlineRunner } from '../../src/play/tasks.ts';

let drawn = 0;

/** A host whose time passes only when told to, and whose seeds and ids are the same on every run. */
export function testHost(runner = inlineRunner) {
  let time = 0;
  return {
    runner,
    now: () => time,
    date: () => Date.UTC(2026, 2, 1) + time,
    randomText: () => `${++drawn}`.padEnd(12, 'x'),
    giveWay: () => new Promise(setImmediate),
    pass(ms) {
      time += ms;
    },
  };
}
