import { setTimeout } from 'node:timers/promises';
import type { Host } from '../play/host.ts';
import type { Runner } from '../play/tasks.ts';

/** Not for secrets. `node:crypto` would add several milliseconds to start-up, and V8 seeds this from the system. */
export function randomText(): string {
  return Array.from({ length: 12 }, () => Math.floor(Math.random() * 36).toString(36)).join('');
}

export function nodeHost(runner: Runner): Host {
  return {
    now: () => performance.now(),
    date: () => Date.now(),
    randomText,
    sleep: (ms, signal) => setTimeout(ms, undefined, { signal }).catch(() => undefined),
    giveWay: () => new Promise((resolve) => setImmediate(resolve)),
    runner,
  };
}
