// Storage may refuse, or never answer at all. The game must draw and play all the same.
import { DemineError } from '../../core/errors.ts';

const PATIENCE_MS = 4000;

/**
 * Makes calls that fail once none of them has been answered for a while; a long queue that moves is no fault.
 * From then on they fail at once, so that each does not wait as long, until an answer comes after all.
 */
export function patience(): <Value>(call: () => Promise<Value>) => Promise<Value> {
  const waiting = new Set<(error: Error) => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let silence: Error | undefined;
  const giveUp = (): void => {
    silence = new DOMException('', 'TimeoutError');
    for (const reject of waiting) reject(silence);
    waiting.clear();
  };
  const waitAnew = (): void => {
    clearTimeout(timer);
    silence = undefined;
    if (waiting.size > 0) timer = setTimeout(giveUp, PATIENCE_MS);
  };
  return (call) =>
    new Promise((resolve, reject) => {
      if (silence) throw silence;
      const answer = call();
      waiting.add(reject);
      if (waiting.size === 1) waitAnew();
      answer
        .finally(() => {
          waiting.delete(reject);
          waitAnew();
        })
        .then(resolve, reject);
    });
}

/** Turns the browser's error into the one that a store owes. */
export function failure(code: 'cannot-read' | 'cannot-write', path: string): (error: Error) => never {
  return ({ name }) => {
    throw new DemineError(code, { path, reason: name === 'QuotaExceededError' ? 'ENOSPC' : name });
  };
}
