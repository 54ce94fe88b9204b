import { openSync, statSync } from 'node:fs';
import { DemineError } from '../core/errors.ts';
import { reasonOf } from './failures.ts';
import { fill, type Pieces, removeQuietly, replaceFile } from './files.ts';

/** Writes a whole file or none. One that exists is replaced only if `overwrite` says so. */
export async function writeOutput(path: string, pieces: Pieces, overwrite: boolean): Promise<void> {
  try {
    await (overwrite ? replace(path, pieces) : create(path, pieces));
  } catch (error) {
    const reason = reasonOf(error);
    throw reason === 'EEXIST'
      ? new DemineError('file-exists', { path })
      : new DemineError('cannot-write', { path, reason });
  }
}

function replace(path: string, pieces: Pieces): Promise<void> {
  // Renaming over a device or a pipe would put a plain file in its place.
  const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  return isSpecial ? fill(openSync(path, 'w'), pieces) : replaceFile(path, pieces);
}

async function create(path: string, pieces: Pieces): Promise<void> {
  const file = openSync(path, 'wx');
  try {
    await fill(file, pieces);
  } catch (error) {
    removeQuietly(path);
    throw error;
  }
}
