import type { Readable } from 'node:stream';
import { readLinesOrFaults } from '../formats/text/streamed-lines.ts';

/** Unlike in `node:readline`, a line over the size limit ends the reading, as input that may never end a line needs. */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  for await (const line of readLinesOrFaults(stream)) {
    if (typeof line !== 'string') throw line;
    yield line;
  }
}
