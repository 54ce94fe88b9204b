import { Readable } from 'node:stream';
import { checkBoard } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import type { Content } from '../../formats/content.ts';
import { checkJsonSize, recordsInList } from '../../formats/json.ts';
import { isPicture } from '../../formats/picture.ts';
import { decodeText } from '../../formats/text/decode.ts';
import { isJson, isJsonList, parseJson, withoutAsides } from '../../formats/text/json.ts';
import { gridFromRecord } from '../../formats/text/record.ts';
import { type PositionReading, positionFromGrid } from '../../formats/text/rows.ts';
import { readLinesOrFaults } from '../../formats/text/streamed-lines.ts';
import { readInput } from '../../node/read-input.ts';
import type { Scan } from '../../scan/scan.ts';

/** One position of the input. */
export interface InputPosition {
  /** A record's own `id`, to be echoed. */
  readonly id?: unknown;
  /** Present for one of many. */
  readonly line?: number;
  /** Throws if the position is bad. `isCopied` says that it may be only a piece of a board in another game. */
  read(): Promise<PositionReading & { readonly isCopied: boolean; readonly scan?: Scan }>;
}

/** A total that overrides the input's own, or `null` for unknown. */
type Total = number | null | undefined;

/** Enough of the input to tell how it is laid out. */
const HEAD_BYTES = 4096;
const DEEPEST_ID = 100;
/** A record that goes on, with another key, past its first line. */
const SPREAD_RECORD = /^\s*\{(?:[^\r\n]*[^\s}])?[ \t]*[\r\n]\s*"/;

/** JSON records come one at a time, each as soon as its line is read. A fault that ends the input is the last one. */
export async function* positionsIn(
  path: string,
  stdin: Readable,
  mines: Total,
): AsyncGenerator<InputPosition> {
  try {
    const { head, whole } = await peek(path === '-' ? stdin : Readable.from([await readInput(path, stdin)]));
    if (isJson(head) && !SPREAD_RECORD.test(head)) return yield* recordsIn(whole, mines);
    const bytes = await readInput('-', whole);
    if (isPicture(bytes)) yield pictureInput(bytes, mines);
    else if (isJson(head)) yield recordInput(withoutAsides(decodeText(bytes, 'typed')), 1, mines);
    else if (isJsonList(head)) yield* listedIn(withoutAsides(decodeText(bytes, 'typed')), mines);
    else yield* entriesIn(bytes, path, mines);
  } catch (error) {
    yield failed(error);
  }
}

/** Reads up to the first thing that is neither blank nor an aside, and gives back a stream that still has all of it. */
async function peek(stream: Readable): Promise<{ head: string; whole: Readable }> {
  const chunks: AsyncIterator<Uint8Array> = stream[Symbol.asyncIterator]();
  let start: Uint8Array = Buffer.alloc(0);
  let head = '';
  while (head.trim() === '' && start.length < HEAD_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    start = start.length === 0 ? value : Buffer.concat([start, value]);
    head = withoutAsides(decodeText(start.subarray(0, HEAD_BYTES), 'typed'));
  }
  async function* again(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return { head, whole: Readable.from(again()) };
}

async function* recordsIn(stream: Readable, mines: Total): AsyncGenerator<InputPosition> {
  let line = 0;
  for await (const text of readLinesOrFaults(stream, 'typed')) {
    line++;
    if (typeof text !== 'string') yield { ...failed(text), line };
    else if (withoutAsides(text).trim() !== '') yield { ...recordInput(text, line, mines), line };
  }
}

function* listedIn(text: string, mines: Total): Generator<InputPosition> {
  for (const record of recordsInList(text)) yield recordInput(record, 1, mines);
}

function recordInput(text: string, line: number, mines: Total): InputPosition {
  let record: unknown;
  let id: unknown;
  try {
    checkJsonSize(text);
    record = parseJson(text, line);
    id = idOf(record, line);
  } catch (error) {
    return failed(error);
  }
  const read: InputPosition['read'] = async () => {
    try {
      const reading = positionFromGrid(gridFromRecord(record, line, 'position'), { mines });
      return { ...reading, isCopied: reading.position.mines === null };
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      // A replay, or a layout with a start, also stands for a position.
      const { positionOf, readContent } = await import('../../formats/content.ts');
      try {
        const position = positionOf(readContent(Buffer.from(text), '', { mines, prefer: 'position' }));
        return { position, notes: [], isCopied: false };
      } catch {
        throw error;
      }
    }
  };
  return { id, read };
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
async function* entriesIn(bytes: Uint8Array, name: string, mines: Total): AsyncGenerator<InputPosition> {
  const { positionOf, readContents } = await import('../../formats/content.ts');
  const inputOf = (content: Content, isOneOfMany: boolean): InputPosition => ({
    line: isOneOfMany ? content.line : undefined,
    read: async () => ({
      position: mines === null ? { ...positionOf(content), mines } : positionOf(content),
      notes: content.notes ?? [],
      isCopied: content.format === 'text',
    }),
  });
  // An entry is held back until it is known whether another follows: only then are faults given a line.
  let held: Content | undefined;
  let count = 0;
  try {
    for (const content of readContents(bytes, name, { mines, prefer: 'position' })) {
      if (held) yield inputOf(held, true);
      held = content;
      count++;
    }
  } finally {
    if (held) yield inputOf(held, count > 1);
  }
}

function pictureInput(bytes: Uint8Array, total: Total): InputPosition {
  const read: InputPosition['read'] = async () => {
    const [{ decodePicture }, { scanPicture }] = await Promise.all([
      import('../../node/decode-picture.ts'),
      import('../../scan/scan.ts'),
    ]);
    const scan = scanPicture(await decodePicture(bytes));
    const { width, height, cells, continues } = scan;
    const mines = total === undefined ? scan.mines : total;
    if (mines !== null) checkBoard({ width, height, mines });
    return { position: { width, height, cells, mines, continues }, notes: [], isCopied: true, scan };
  };
  return { read };
}

function failed(error: unknown): InputPosition {
  return { read: () => Promise.reject(error) };
}
