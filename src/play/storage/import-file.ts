import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_FILE_BYTES } from '../../formats/file-size.ts';
import { checkFileSize } from '../../formats/text/decode.ts';
import { EXPORT_FORMAT } from './stored-format.ts';

/** A file to import, from a disk, a drop or a paste. */
export interface ImportFile {
  readonly name: string;
  /** In bytes; 0 if it is not known. */
  readonly size: number;
  /** Milliseconds since 1970. */
  readonly changedAt: number;
  /** Called once. It fails with a `DemineError` if the file cannot be read. */
  chunks(): AsyncIterable<Uint8Array>;
}

/** A history names its format within this many bytes. */
export const HEAD_BYTES = 1024;

const HISTORY_MARK = new RegExp(`"format"\\s*:\\s*"${EXPORT_FORMAT.name}"`);

export function startsHistory(head: Uint8Array): boolean {
  // Without its zero bytes, the mark is the same in UTF-16.
  return HISTORY_MARK.test(new TextDecoder().decode(head.subarray(0, HEAD_BYTES)).replaceAll('\0', ''));
}

/** A history is given in pieces, because it can be larger than memory. Anything else is given whole. */
export async function readImportFile(
  file: ImportFile,
): Promise<{ readonly history: AsyncIterable<Uint8Array> } | { readonly bytes: Uint8Array }> {
  const rest = file.chunks()[Symbol.asyncIterator]();
  const read: Uint8Array[] = [];
  let length = 0;
  const readPast = async (wanted: number): Promise<void> => {
    while (length <= wanted) {
      const { done, value } = await rest.next();
      if (done) return;
      read.push(value);
      length += value.length;
    }
  };
  await readPast(HEAD_BYTES);
  const head = joined(read);
  if (startsHistory(head)) return { history: followedBy(head, rest) };
  try {
    await readPast(MAX_FILE_BYTES);
    checkFileSize(length);
    return { bytes: joined(read) };
  } finally {
    await rest.return?.();
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  return chunks.length === 1 ? chunks[0] : concatBytes(...chunks);
}

async function* followedBy(head: Uint8Array, rest: AsyncIterator<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield head;
  yield* { [Symbol.asyncIterator]: () => rest };
}
