import { DemineError } from '../../core/errors.ts';
import type { Store } from '../../play/storage/store.ts';

type Locks = Pick<Store, 'lock' | 'isLocked'>;

const WAIT_MS = 1000;
const ANSWER_MS = 100;

/** Locks that the tabs of one origin share, and that end with their tab. */
export function tabLocks(): Locks {
  return 'locks' in navigator ? webLocks() : askedLocks();
}

function webLocks(): Locks {
  const nameOf = (key: string): string => `demine ${key}`;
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
          .catch(({ name }: Error) => {
            if (options.signal?.aborted) resolve(undefined);
            else reject(new DemineError('cannot-write', { path: key, reason: name }));
          });
      }),
    isLocked: async (key) =>
      ((await navigator.locks.query()).held ?? []).some(({ name }) => name === nameOf(key)),
  };
}

/** A page served over plain HTTP has no Web Locks, so it asks the other tabs whether they hold a key. */
function askedLocks(): Locks {
  const held = new Set<string>();
  const channel = new BroadcastChannel('demine locks');
  channel.addEventListener('message', ({ data }: MessageEvent<{ asked?: string }>) => {
    if (data.asked !== undefined && held.has(data.asked)) channel.postMessage({ held: data.asked });
  });
  const isHeldElsewhere = (key: string): Promise<boolean> =>
    new Promise((resolve) => {
      const signal = AbortSignal.timeout(ANSWER_MS);
      signal.onabort = () => resolve(false);
      channel.addEventListener('message', ({ data }) => data.held === key && resolve(true), { signal });
      channel.postMessage({ asked: key });
    });
  return {
    async lock(key) {
      if (held.has(key)) return undefined;
      // Taken before asking, so that two tabs which ask at once cannot both get it.
      held.add(key);
      const unlock = async (): Promise<void> => void held.delete(key);
      if (!(await isHeldElsewhere(key))) return unlock;
      await unlock();
      return undefined;
    },
    isLocked: async (key) => held.has(key) || isHeldElsewhere(key),
  };
}
