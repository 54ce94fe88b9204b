import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type { Store } from '../../play/storage/store.ts';
import { hasLeft, onLeaving } from './leaving.ts';
import { tabLocks } from './locks.ts';
import { failure, patience } from './patience.ts';

/** A text is kept as numbered parts, from 0, so that adding to it writes only the addition. */
interface Schema extends DBSchema {
  texts: { key: [name: string, part: number]; value: string };
}

type Texts<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, ['texts'], 'texts', Mode>;

// Players' games are stored under this name and layout, so neither may change without a migration.
const DATABASE = 'demine';
const VERSION = 1;

const partsOf = (name: string): IDBKeyRange => IDBKeyRange.bound([name, 0], [name, Infinity]);

/** The store in IndexedDB. Each call is one transaction, so tabs never see half of another's change. */
export function browserStore(): Store {
  const using = connector();
  const patiently = patience();
  const reading = <Value>(name: string, read: (texts: Texts<'readonly'>) => Promise<Value>) =>
    patiently(() => using((database) => transact(database, 'readonly', read))).catch(
      failure('cannot-read', name),
    );
  const writing = <Value>(name: string, change: (texts: Texts<'readwrite'>) => Promise<Value>) =>
    patiently(() => using((database) => transact(database, 'readwrite', change))).catch(
      failure('cannot-write', name),
    );

  return {
    ...tabLocks(),
    locate: (name) => `IndexedDB/${DATABASE}/${name}`,
    read: (name) =>
      reading(name, async (texts) => {
        const parts = await texts.getAll(partsOf(name));
        return parts.length > 0 ? parts.join('') : undefined;
      }),
    list: (folder) =>
      reading(folder, async (texts) => {
        const keys = await texts.getAllKeys(IDBKeyRange.bound([`${folder}/`], [`${folder}/\uffff`]));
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
 * WebKit freezes a page that is left, with any transaction that it has open, and that one then holds up those
 * of every other tab for good. So none is open when the page is left, and none begins afterwards.
 */
async function transact<Mode extends IDBTransactionMode, Value>(
  database: IDBPDatabase<Schema>,
  mode: Mode,
  work: (texts: Texts<Mode>) => Promise<Value>,
): Promise<Value> {
  if (hasLeft()) throw new DOMException('', 'AbortError');
  const transaction = database.transaction('texts', mode);
  const stopWatching = onLeaving(({ persisted }) => persisted && transaction.abort());
  // Once its last request is answered, a transaction ends without the page's help.
  const working = work(transaction.store).finally(stopWatching);
  return (await Promise.all([working, transaction.done]))[0];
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
  const upgrade = (database: IDBPDatabase<Schema>): unknown => database.createObjectStore('texts');
  const open = async (): Promise<IDBPDatabase<Schema>> =>
    openDB<Schema>(DATABASE, VERSION, { upgrade, blocking: drop, terminated: drop });
  return (work) => {
    opening ??= open();
    const used = opening;
    return used.then(work).catch((error) => {
      if (opening === used) drop();
      throw error;
    });
  };
}
