import { Readable } from 'node:stream';
import { DemineError } from '../../core/errors.ts';
import type { Position } from '../../core/position.ts';
import { checkJsonSize } from '../../formats/json.ts';
import { decodeText, utf16EncodingOf } from '../../formats/text/decode.ts';
import { isJson, parseJson } from '../../formats/text/json.ts';
import { positionFromRecord } from '../../formats/text/record.ts';
import { readInput } from '../../node/read-input.ts';
import { readLinesOrFaults } from '../../node/read-lines.ts';

/** One position of the input. */
export interface Puzzle {
  /** A record's own `id`, to be echoed. */
  readonly id?: unknown;
  /** Present for one of many records, whose failure does not stop the rest. */
  readonly line?: number;
  /** Throws if the position is bad. */
  position(): Promise<Position>;
}

/** Enough of the input to tell how it is laid out. */
const HEAD_BYTES = 4096;
const DEEPEST_ID = 100;
/** A record that goes on, with another key, past its first line. */
const SPREAD_RECORD = /^\s*\{(?:[^\r\n]*[^\s}])?[ \t]*[\r\n]\s*"/;

/** Comments, and the fences that come along with text copied from a page. */
const ASIDES = /^[ \t]*(?:# |```).*/gm;

/** JSON records come one at a time, each as soon as its line is read. Anything else is one position. */
export async function* puzzlesIn(path: string, stdin: Readable, mines?: number): AsyncGenerator<Puzzle> {
  const { head, whole } = await peek(path === '-' ? stdin : Readable.from([await readInput(path, stdin)]));
  if (isJson(head) && !SPREAD_RECORD.test(head)) {
    let line = 0;
    for await (const text of readLinesOrFaults(whole)) {
      line++;
      if (typeof text !== 'string') yield { line, position: () => Promise.reject(text) };
      else if (text.replace(ASIDES, '').trim() !== '') yield { ...recordPuzzle(text, line, mines), line };
    }
    return;
  }
  const bytes = await readInput('-', whole);
  if (isJson(head)) yield recordPuzzle(decodeText(bytes).replace(ASIDES, ''), 1, mines);
  else yield { position: () => readAnyPosition(bytes, path, mines) };
}

/** Reads up to the first thing that is neither blank nor an aside, and gives back a stream that still has all of it. */
async function peek(stream: Readable): Promise<{ head: string; whole: Readable }> {
  const chunks: AsyncIterator<Uint8Array> = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  let head = '';
  while (head.trim() === '' && start.length < HEAD_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    start = Buffer.concat([start, value]);
    head = new TextDecoder(utf16EncodingOf(start)).decode(start.subarray(0, HEAD_BYTES)).replace(ASIDES, '');
  }
  async function* again(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return { head, whole: Readable.from(again()) };
}

function recordPuzzle(text: string, line: number, mines: number | undefined): Puzzle {
  let record: unknown;
  let id: unknown;
  try {
    checkJsonSize(text);
    record = parseJson(text, line);
    id = idOf(record, line);
  } catch (error) {
    return { position: () => Promise.reject(error) };
  }
  const position = async (): Promise<Position> => {
    try {
      return positionFromRecord(record, line, mines);
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      // A replay, or a layout with a start, also stands for a position.
      return readAnyPosition(Buffer.from(text), '', mines).catch(() => Promise.reject(error));
    }
  };
  return { id, position };
}

/** JSON can be read to any depth, but written only as deep as the stack goes. */
function idOf(record: unknown, line: number): unknown {
  const id = (record as { id?: unknown } | null)?.id;
  let level = [id];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST_ID) throw new DemineError('bad-field', { line, field: 'id' });
    level = level.flatMap((value) => (typeof value === 'object' && value ? Object.values(value) : []));
  }
  return id;
}

/** The readers of other programs' files are loaded only when they may be needed. */
async function readAnyPosition(bytes: Uint8Array, name: string, mines?: number): Promise<Position> {
  const { positionOf, readContent } = await import('../../formats/content.ts');
  return positionOf(readContent(bytes, name, { mines, prefer: 'position' }));
}
