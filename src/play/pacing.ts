import type { Host } from './host.ts';

/** About a frame. */
const LONGEST_HOLD_MS = 16;

/** Called between the pieces of a long job on the main thread. */
export type Pace = () => Promise<void>;

/** Gives way to input whenever the job has held the thread for a frame. A short job never waits. */
export function pacerOf(host: Host): Pace {
  let dueAt = host.now() + LONGEST_HOLD_MS;
  return async () => {
    if (host.now() < dueAt) return;
    await host.giveWay();
    dueAt = host.now() + LONGEST_HOLD_MS;
  };
}

/** Runs jobs one after another, in the order asked for. One that fails does not stop the next. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
