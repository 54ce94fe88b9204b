import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { ImportFile } from '../../play/storage/import-file.ts';
import { readFailure } from '../failures.ts';
import { type FoundFile, filesAt } from '../list-files.ts';

/** Reading a small file in one call takes a fraction of the time that a stream does. */
const SMALL_BYTES = 1_000_000;

/** These files, those under these folders, and standard input for `-`. */
export function importFilesAt(paths: readonly string[], stdin: Readable): ImportFile[] {
  return paths.flatMap(filesAt).map((file) => importFileOf(file, stdin));
}

function importFileOf({ path, name }: FoundFile, stdin: Readable): ImportFile {
  const stats = path === '-' ? undefined : statsOf(path);
  const isSmall = stats?.isFile() && stats.size <= SMALL_BYTES;
  return {
    name,
    size: stats?.size ?? 0,
    changedAt: stats?.mtimeMs ?? Date.now(),
    async *chunks() {
      try {
        if (isSmall) yield readFileSync(path);
        else yield* path === '-' ? stdin : createReadStream(path, { highWaterMark: SMALL_BYTES });
      } catch (error) {
        throw readFailure(error, path);
      }
    },
  };
}

/** Why there are none is told when the file is read. */
function statsOf(path: string | Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
