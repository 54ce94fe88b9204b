import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DemineError } from '../../core/errors.ts';
import { decodeText } from '../../formats/text/decode.ts';
import type { Store } from '../../play/storage/store.ts';
import { reasonOf } from '../failures.ts';
import {
  appendToFile,
  ifPresent,
  inFolderOf,
  isEmptyFolder,
  listFolder,
  patiently,
  replaceFile,
} from '../files.ts';
import { foldersOf, pathOf } from './folders.ts';
import { isLockHeld, takeLock } from './locks.ts';

const LOCKS = 'locks';

/** The player's files. Nothing is created until something is written. */
export function fileStore(env: NodeJS.ProcessEnv): Store {
  const folders = foldersOf(env);
  const locate = (name: string): string => pathOf(folders, name);
  const attempt =
    (code: 'cannot-read' | 'cannot-write') =>
    async <Value>(name: string, work: (path: string) => Value | Promise<Value>): Promise<Value> => {
      const path = locate(name);
      try {
        return await work(path);
      } catch (error) {
        throw new DemineError(code, { path: name === LOCKS ? folders.data : path, reason: reasonOf(error) });
      }
    };
  const reading = attempt('cannot-read');
  const writing = attempt('cannot-write');
  return {
    read: (name) => reading(name, (path) => ifPresent(() => decodeText(readFileSync(path), 'own'))),
    list: (folder) => reading(folder, listFolder),
    isEmpty: (folder) => reading(folder, isEmptyFolder),
    write: (name, text) =>
      writing(name, async (path) => {
        await inFolderOf(path, () => replaceFile(path, [text]));
        // Nothing else lists the top folders, and so sweeps them.
        if (!name.includes('/')) listFolder(dirname(path));
      }),
    append: (name, text) => writing(name, (path) => appendToFile(path, text)),
    remove: (name) => writing(name, (path) => patiently(() => rmSync(path, { force: true }))),
    setAside: (name) =>
      writing(name, async (path) => {
        let suffix = '.damaged';
        for (let count = 2; existsSync(path + suffix); count++) suffix = `.damaged-${count}`;
        await patiently(() => renameSync(path, path + suffix));
        return name + suffix;
      }),
    lock: (key, wait = false) => writing(LOCKS, (folder) => takeLock(folder, key, wait)),
    isLocked: (key) => reading(LOCKS, (folder) => isLockHeld(folder, key)),
    locate,
  };
}
