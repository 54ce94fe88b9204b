import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { checkFileSize } from '../formats/text/decode.ts';
import { readFailure } from './failures.ts';

/** The bytes of a file, or of standard input for `-`, up to the size limit. */
export async function readInput(path: string | Buffer, stdin: Readable): Promise<Uint8Array> {
  try {
    if (path === '-') return await readStream(stdin);
    const stats = statSync(path);
    checkFileSize(stats.size);
    // A pipe or a device does not tell its size, and may never end.
    return stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path));
  } catch (error) {
    throw readFailure(error, path);
  }
}

async function readStream(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    checkFileSize(length);
    chunks.push(chunk);
  }
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}
