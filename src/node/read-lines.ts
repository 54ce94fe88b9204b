import type { Readable } from 'node:stream';
import { checkFileSize, utf16EncodingOf } from '../formats/text/decode.ts';

/**
 * Each line of a stream as soon as it is complete, in UTF-8 or UTF-16 and with any kind of line end.
 * Unlike `node:readline`, it refuses a line over the size limit instead of gathering it without end.
 */
export async function* readLines(stream: Readable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let partial = '';
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= new TextDecoder(utf16EncodingOf(chunk) ?? 'utf-8');
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF can be split over two chunks.
    const pieces = (afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      partial += piece;
      checkFileSize(partial.length);
      if (index === pieces.length - 1) break;
      yield partial;
      partial = '';
    }
  }
  if (partial !== '') yield partial;
}
