import type { Store } from '../../play/storage/store.ts';
import { hasLeft, onLeaving } from './leaving.ts';
import { failure, patience } from './patience.ts';

type Locks = Pick<Store, 'lock' | 'isLocked'>;

const WAIT_MS = 1000;
const ANSWER_MS = 3000;

const nameOf = (key: string): string => `demine ${key}`;

/** Locks that the tabs of one origin share, and that end when their page is closed or left. */
export function tabLocks(): Locks {
  const locks = 'locks' in navigator ? webLocks() : notedLocks();
  const patiently = patience();
  return {
    isLocked: (key) => patiently(() => locks.isLocked(key)).catch(failure('cannot-read', key)),
    async lock(key, wait) {
      if (hasLeft()) return undefined;
      const unlock = await patiently(() => locks.lock(key, wait)).catch(failure('cannot-write', key));
      if (!unlock) return undefined;
      const stopWatching = onLeaving(unlock);
      return () => {
        stopWatching();
        return unlock();
      };
    },
  };
}

function webLocks(): Locks {
  return {
    lock: (key, wait) =>
      new Promise((resolve, reject) => {
        const options = wait ? { signal: AbortSignal.timeout(WAIT_MS) } : { ifAvailable: true };
        const holding: Promise<void> = navigator.locks
          .request(nameOf(key), options, (lock) => {
            if (!lock) return resolve(undefined);
            return new Promise<void>((release) => {
              resolve(() => {
                release();
                return holding;
              });
            });
          })
          .catch((error) => (options.signal?.aborted ? resolve(undefined) : reject(error)));
      }),
    isLocked: async (key) =>
      ((await navigator.locks.query()).held ?? []).some(({ name }) => name === nameOf(key)),
  };
}

/**
 * A page served over plain HTTP has no Web Locks. It notes its locks in local storage instead, and since a
 * crash would leave such a note behind, one counts only if its tab answers when asked.
 */
function notedLocks(): Locks {
  const held = new Set<string>();
  const channel = new BroadcastChannel('demine locks');
  channel.addEventListener('message', ({ data }: MessageEvent<{ asked?: string }>) => {
    if (data.asked !== undefined && held.has(data.asked)) channel.postMessage({ held: data.asked });
  });
  const isAnswered = (key: string): Promise<boolean> =>
    new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANSWER_MS);
      signal.onabort = () => resolve(false);
      channel.addEventListener('message', ({ data }) => data.held === key && resolve(true), { signal });
      channel.postMessage({ asked: key });
    });
  const isLocked = async (key: string): Promise<boolean> => {
    if (held.has(key)) return true;
    if (localStorage.getItem(nameOf(key)) === null) return false;
    if (await isAnswered(key)) return true;
    localStorage.removeItem(nameOf(key));
    return false;
  };
  return {
    isLocked,
    async lock(key) {
      if (await isLocked(key)) return undefined;
      localStorage.setItem(nameOf(key), '');
      held.add(key);
      return async () => {
        held.delete(key);
        localStorage.removeItem(nameOf(key));
      };
    },
  };
}
