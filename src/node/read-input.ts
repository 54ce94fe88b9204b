import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { DemineError } from '../core/errors.ts';
import { checkFileSize } from '../formats/text/decode.ts';

/** The bytes of a file, or of standard input for `-`, up to the size limit. */
export async function readInput(path: string | Buffer, stdin: Readable): Promise<Uint8Array> {
  try {
    if (path === '-') return await readStream(stdin);
    const stats = statSync(path);
    checkFileSize(stats.size);
    // A pipe or a device does not tell its size, and may never end.
    return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path));
  } catch (error) {
    throw error instanceof DemineError
      ? error
      : new DemineError('cannot-read', { path: String(path), reason: reasonOf(error) });
  }
}

/** The system's code for a failure, such as `ENOENT`. */
export function reasonOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

async function readStream(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkFileSize(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
