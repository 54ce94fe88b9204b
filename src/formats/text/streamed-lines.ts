import type { DemineError } from '../../core/errors.ts';
import { MAX_FILE_BYTES } from '../file-size.ts';
import { decoderFor, decodeText, type TextOrigin, tooLarge } from './decode.ts';

type Chunks = AsyncIterable<Uint8Array>;

/**
 * Each line of a stream as soon as it is complete, with any kind of line end. It never gathers a line past
 * the size limit: an error takes that line's place at once, and the rest of the line is passed over.
 */
export async function* readLinesOrFaults(
  chunks: Chunks,
  origin: TextOrigin = 'own',
): AsyncGenerator<string | DemineError> {
  let partial = '';
  let isPassingOver = false;
  let afterReturn = false;
  for await (const text of decoded(chunks, origin)) {
    // A CRLF can be split over two chunks.
    const pieces = splitAtLineEnds(afterReturn && text.startsWith('\n') ? text.slice(1) : text);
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

/** A search for one character is much quicker than one for a pattern. */
function splitAtLineEnds(text: string): string[] {
  return text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
}

/** ASCII is the same in every encoding that has no byte order mark, so the choice waits for the first other byte. */
async function* decoded(chunks: Chunks, origin: TextOrigin): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    const plain = decoder ? '' : decodeText(chunk, 'own');
    const isAscii = !decoder && plain.length === chunk.length && !plain.includes('\ufffd');
    if (!isAscii) decoder ??= decoderFor(chunk, origin);
    yield decoder?.decode(chunk, { stream: true }) ?? plain;
  }
}
