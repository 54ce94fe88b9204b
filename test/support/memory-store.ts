import { DemineError } from '../../src/core/errors.ts';

/** What several copies of the game share. */
export function memoryDisk(files = {}) {
  return { files: new Map(Object.entries(files)), locks: new Map() };
}

/**
 * One copy's `Store`. Set `failure` to a system code to make writing fail. `crash()` ends the copy as
 * kill -9 would, and `crashAfter` does so once that many more changes have been made.
 */
export function memoryStore(disk = memoryDisk()) {
  const { files, locks } = disk;
  let dead = false;
  const change = async (name, make) => {
    if (store.crashAfter-- === 0) store.crash();
    if (dead) await new Promise(() => undefined);
    if (store.failure) throw new DemineError('cannot-write', { path: name, reason: store.failure });
    return make();
  };
  const store = {
    files,
    failure: undefined,
    crashAfter: Infinity,
    crash() {
      dead = true;
      for (const [key, holder] of locks) if (holder === store) locks.delete(key);
    },
    read: async (name) => files.get(name),
    list: async (folder) =>
      [...files.keys()].filter((name) => name.startsWith(`${folder}/`)).map((name) => name.split('/')[1]),
    write: (name, text) => change(name, () => void files.set(name, text)),
    append: (name, text) => change(name, () => files.has(name) && !!files.set(name, files.get(name) + text)),
    remove: (name) => change(name, () => void files.delete(name)),
    setAside: (name) =>
      change(name, () => {
        let aside = `${name}.damaged`;
        while (files.has(aside)) aside += '+';
        files.set(aside, files.get(name)).delete(name);
        return aside;
      }),
    async lock(key, wait = false) {
      while (wait && locks.has(key)) await new Promise(setImmediate);
      return change(key, () => {
        if (locks.has(key)) return undefined;
        locks.set(key, store);
        return async () => void locks.delete(key);
      });
    },
    isLocked: async (key) => locks.has(key),
    locate: (name) => name,
  };
  return store;
}
