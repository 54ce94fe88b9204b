import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { DemineError } from '../../core/errors.ts';
import type { Store } from '../../play/storage/store.ts';
import { tabLocks } from './locks.ts';

/** A text is kept as numbered parts, from 0, so that adding to it writes only the addition. */
interface Schema extends DBSchema {
  texts: { key: [name: string, part: number]; value: string };
}

type Texts = IDBPObjectStore<Schema, ['texts'], 'texts', 'readwrite'>;

// Players' games are stored under this name and layout, so neither may change without a migration.
const DATABASE = 'demine';
const VERSION = 1;

/** Some browsers never answer when storage is unavailable, and the game must start all the same. */
const OPEN_PATIENCE_MS = 4000;

const partsOf = (name: string): IDBKeyRange => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** The store in IndexedDB. Each call is one transaction, so tabs never see half of another's change. */
export function browserStore(): Store {
  const using = connector();
  const reading = <Value>(name: string, read: (database: IDBPDatabase<Schema>) => Promise<Value>) =>
    using(read).catch(failure('cannot-read', name));
  const writing = <Value>(name: string, change: (texts: Texts) => Promise<Value>) =>
    using(async (database) => {
      const { store, done } = database.transaction('texts', 'readwrite');
      return (await Promise.all([change(store), done]))[0];
    }).catch(failure('cannot-write', name));

  return {
    ...tabLocks(),
    locate: (name) => `IndexedDB/${DATABASE}/${name}`,
    read: (name) =>
      reading(name, async (database) => {
        const parts = await database.getAll('texts', partsOf(name));
        return parts.length > 0 ? parts.join('') : undefined;
      }),
    list: (folder) =>
      reading(folder, async (database) => {
        const keys = await database.getAllKeys(
          'texts',
          IDBKeyRange.bound([`${folder}/`], [`${folder}/\uffff`]),
        );
        return keys.filter(([, part]) => part === 0).map(([name]) => name.slice(folder.length + 1));
      }),
    write: (name, text) =>
      writing(name, async (texts) => {
        await Promise.all([texts.delete(partsOf(name)), texts.add(text, [name, 0])]);
      }),
    append: (name, text) =>
      writing(name, async (texts) => {
        const last = await texts.openKeyCursor(partsOf(name), 'prev');
        if (last) await texts.add(text, [name, last.key[1] + 1]);
        return last !== null;
      }),
    remove: (name) => writing(name, (texts) => texts.delete(partsOf(name))),
    setAside: (name) =>
      writing(name, async (texts) => {
        let aside = `${name}.damaged`;
        for (let copy = 2; await texts.count(partsOf(aside)); copy++) aside = `${name}.damaged-${copy}`;
        await texts.add((await texts.getAll(partsOf(name))).join(''), [aside, 0]);
        await texts.delete(partsOf(name));
        return aside;
      }),
  };
}

/**
 * Opens the database on first use, and again after it was closed or has failed: a browser can lose the
 * connection without a word, and every later game would go unsaved.
 */
function connector(): <Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>) => Promise<Value> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const drop = (): void => {
    opening?.then((database) => database.close()).catch(() => undefined);
    opening = undefined;
  };
  const open = (): Promise<IDBPDatabase<Schema>> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), OPEN_PATIENCE_MS);
      const upgrade = (database: IDBPDatabase<Schema>): unknown => database.createObjectStore('texts');
      const opened = openDB<Schema>(DATABASE, VERSION, { upgrade, blocking: drop, terminated: drop });
      opened.then((database) => {
        clearTimeout(timer);
        // It may have come after all, once the wait was given up.
        opening = opened;
        resolve(database);
      }, reject);
    });
  return (work) => {
    opening ??= open();
    const used = opening;
    return used.then(work).catch((error: Error) => {
      // After a timeout, opening again would make every call wait as long.
      if (opening === used && error.name !== 'TimeoutError') drop();
      throw error;
    });
  };
}

function failure(code: 'cannot-read' | 'cannot-write', path: string): (error: Error) => never {
  return ({ name }) => {
    throw new DemineError(code, { path, reason: name === 'QuotaExceededError' ? 'ENOSPC' : name });
  };
}
