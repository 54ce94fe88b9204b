import { closeSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { DemineError } from '../core/errors.ts';
import { reasonOf } from './read-input.ts';

/** Writes a whole file or none. One that exists is replaced only if `overwrite` says so. */
export function writeOutput(path: string, content: string | Uint8Array, overwrite: boolean): void {
  try {
    if (overwrite) replace(path, content);
    else create(path, content);
  } catch (error) {
    const reason = reasonOf(error);
    throw reason === 'EEXIST'
      ? new DemineError('file-exists', { path })
      : new DemineError('cannot-write', { path, reason });
  }
}

function replace(path: string, content: string | Uint8Array): void {
  // Renaming over a device or a pipe would put a plain file in its place.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, content);
  else writeFileAtomic.sync(path, Buffer.from(content));
}

function create(path: string, content: string | Uint8Array): void {
  closeSync(openSync(path, 'wx'));
  try {
    writeFileSync(path, content);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}
