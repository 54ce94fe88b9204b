import { LEVELS } from '../../core/board.ts';
import type { Host } from '../../play/host.ts';
import { WorkerRunner } from './worker-runner.ts';

function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(12)), (draw) => (draw % 36).toString(36)).join('');
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', wake);
  });
}

export function browserHost(): Host {
  return {
    now: () => performance.now(),
    date: () => Date.now(),
    randomText,
    sleep,
    giveWay: () => new Promise((resolve) => setTimeout(resolve)),
    runner: new WorkerRunner(),
  };
}

/** Lays a board that nobody plays. That loads and warms the generator, so that the first click does not wait. */
export function warmUp({ runner }: Host): void {
  // If this fails, so will that click, which is the time to say so.
  runner.run('generate', { ...LEVELS.expert, seed: 'warm-up' }).catch(() => undefined);
}
