import type { Readable } from 'node:stream';
import type { DemineError } from '../core/errors.ts';
import { MAX_FILE_BYTES, tooLarge, utf16EncodingOf } from '../formats/text/decode.ts';

/**
 * Each line of a stream as soon as it is complete, in UTF-8 or UTF-16 and with any kind of line end.
 * Unlike `node:readline`, it never gathers a line past the size limit: an error takes that line's place
 * at once, and the rest of the line is passed over.
 */
export async function* readLinesOrFaults(stream: Readable): AsyncGenerator<string | DemineError> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let partial = '';
  let isPassingOver = false;
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(utf16EncodingOf(chunk) ?? 'utf-8');
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF can be split over two chunks.
    const pieces = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (!isPassingOver) partial += piece;
      if (partial.length > MAX_FILE_BYTES) {
        partial = '';
        isPassingOver = true;
        yield tooLarge();
      }
      if (index === pieces.length - 1) break;
      if (!isPassingOver) yield partial;
      partial = '';
      isPassingOver = false;
    }
  }
  if (partial !== '') yield partial;
}

/** The same, but a line over the limit ends the reading, as input that may never end a line needs. */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  for await (const line of readLinesOrFaults(stream)) {
    if (typeof line !== 'string') throw line;
    yield line;
  }
}
