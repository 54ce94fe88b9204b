// Brings in any number of replay files and exported histories, and goes on past the bad ones.

import { DemineError, hasCode } from '../../core/errors.ts';
import type { BadFile, ImportReport } from '../../core/notice.ts';
import { readLinesOrFaults } from '../../formats/text/streamed-lines.ts';
import type { Host } from '../host.ts';
import { type Pace, pacerOf } from '../pacing.ts';
import type { TaskControl } from '../tasks.ts';
import { summaryOf } from './game-file.ts';
import type { Filing, GameFile } from './game-folder.ts';
import type { History } from './history.ts';
import type { Attachment } from './history-export.ts';
import { type HistoryPart, partsOfHistory } from './history-import.ts';
import { type ImportFile, readImportFile } from './import-file.ts';
import type { LineLog } from './line-log.ts';
import { Merger } from './merger.ts';
import type { ImportedGame, ReadFile, ReplayFile } from './replay-files.ts';
import { addTimings, type TimedGame } from './timing-index.ts';

export interface ImportOptions extends TaskControl {
  /** Of players' names that are not UTF-8. By default it is guessed. */
  readonly encoding?: string;
  /** How many batches of files may be read at once, while an earlier one is stored. */
  readonly jobs?: number;
}

/** A batch is large enough to repay its trip to a worker, and small enough to keep memory flat. */
const BATCH = { files: 25, bytes: 4_000_000 };

interface SentBatch {
  readonly files: readonly Pick<ImportFile, 'name' | 'size'>[];
  readonly read: Promise<ReadFile<ImportedGame>[]>;
}

interface ImportTarget {
  readonly history: History;
  readonly attachments: readonly Attachment[];
  readonly timings: LineLog;
}

/**
 * Rejects only if the store fails. When cancelled, it tells what had come in by then. Either way those
 * games stay, and importing the same files again adds the rest.
 */
export async function importFiles(
  files: readonly ImportFile[],
  into: ImportTarget,
  host: Host,
  options: ImportOptions,
): Promise<ImportReport> {
  const merger = await Merger.into(into.history, pacerOf(host));
  return new Importer(merger, into, host, options).run(files);
}

class Importer {
  readonly #merger: Merger;
  readonly #into: ImportTarget;
  readonly #knownIds: string;
  readonly #host: Host;
  readonly #options: ImportOptions;
  readonly #pace: Pace;
  readonly #counts = { added: 0, updated: 0, present: 0, newer: 0 };
  readonly #badLines: number[] = [];
  readonly #badFiles: BadFile[] = [];
  readonly #damagedHistories = new Set<string>();
  readonly #stoppedEarly: string[] = [];
  readonly #bytes = { done: 0, total: 0 };
  readonly #sent: SentBatch[] = [];
  #waiting: ReplayFile[] = [];
  #missing = 0;

  constructor(merger: Merger, into: ImportTarget, host: Host, options: ImportOptions) {
    this.#merger = merger;
    this.#into = into;
    this.#knownIds = [...merger.importedIds].join();
    this.#host = host;
    this.#options = options;
    this.#pace = pacerOf(host);
  }

  async run(files: readonly ImportFile[]): Promise<ImportReport> {
    for (const { size } of files) {
      this.#bytes.total += size;
      await this.#pace();
    }
    try {
      for (const file of files) await this.#take(file);
      await this.#send(0);
    } catch (error) {
      if (!hasCode(error, 'cancelled')) throw error;
    }
    return {
      ...this.#counts,
      badLines: this.#badLines,
      missing: this.#missing,
      badFiles: this.#badFiles,
      damagedHistories: files.length > 1 ? [...this.#damagedHistories] : [],
      ...(this.#stoppedEarly.length > 0 && { stoppedEarly: this.#stoppedEarly }),
    };
  }

  async #take(file: ImportFile): Promise<void> {
    const { name, size, changedAt } = file;
    const read = await readImportFile(file).catch((error) => this.#refuse(name, error));
    if (!read) return this.#advance(size);
    if ('history' in read) return this.#takeHistory(file, read.history);
    const waiting = this.#waiting;
    waiting.push({ name, bytes: read.bytes, changedAt });
    const byteCount = waiting.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (waiting.length >= BATCH.files || byteCount >= BATCH.bytes) await this.#send(this.#options.jobs ?? 1);
  }

  /** Sends the waiting files to be read, then stores earlier batches until only `ahead` are under way. */
  async #send(ahead: number): Promise<void> {
    const { encoding, signal } = this.#options;
    const files = this.#waiting;
    this.#waiting = [];
    if (files.length > 0) {
      const read = this.#host.runner.run(
        'readReplayFiles',
        { files, encoding, knownIds: this.#knownIds },
        { signal },
      );
      // A failure is thrown when its turn comes; until then it must not count as unhandled.
      read.catch(() => undefined);
      this.#sent.push({ files: files.map(({ name, bytes }) => ({ name, size: bytes.length })), read });
    }
    for (const batch of this.#sent.splice(0, this.#sent.length - ahead)) await this.#store(batch);
  }

  async #store({ files, read }: SentBatch): Promise<void> {
    const timed: TimedGame[] = [];
    for (const [index, { games, stopsEarly, fault }] of (await read).entries()) {
      for (const game of games) {
        const filing = await this.#merger.addImported(game);
        this.#counts[filing]++;
        if (filing === 'added' && game.timing) timed.push([game.summary, game.timing]);
      }
      if (stopsEarly) this.#stoppedEarly.push(files[index].name);
      if (fault) this.#refuse(files[index].name, new DemineError(fault.code, fault.data));
      await this.#advance(files[index].size);
    }
    await addTimings(this.#into.timings, timed);
  }

  async #takeHistory({ name }: ImportFile, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const parts = partsOfHistory(readLinesOrFaults(this.#counted(chunks)));
    // Apart from the storing, because a fault in the file ends only that file.
    const next = (): Promise<HistoryPart | undefined> =>
      parts.next().then(
        ({ value }) => value,
        (error) => this.#refuse(name, error),
      );
    for (let part = await next(); part; part = await next()) {
      if (!(await this.#takePart(part))) this.#damagedHistories.add(name);
      await this.#advance(0);
    }
  }

  /** Tells whether it was sound. */
  async #takePart(part: HistoryPart): Promise<boolean> {
    if (part.kind === 'head') {
      let isSound = true;
      for (const attachment of this.#into.attachments) {
        if (!(await attachment.merge(part.fields[attachment.key]))) isSound = false;
      }
      if (!isSound) this.#badLines.push(part.line);
      return isSound;
    }
    if (part.kind === 'end') {
      this.#missing += part.missing;
      return part.missing === 0;
    }
    const filing = part.kind === 'game' ? await this.#merge(part) : part.kind;
    const isBad = filing === 'damaged' || filing === 'clash';
    if (isBad) this.#badLines.push(part.line);
    else this.#counts[filing]++;
    return !isBad;
  }

  #merge({ game, text }: GameFile): Promise<Filing> {
    if (!game.imported) return this.#merger.addOwn(game, text);
    return this.#merger.addImported({ summary: summaryOf(game), text });
  }

  async *#counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      this.#bytes.done += chunk.length;
    }
  }

  #refuse(file: string, error: unknown): undefined {
    if (!(error instanceof DemineError)) throw error;
    this.#badFiles.push({ file, error });
  }

  async #advance(byteCount: number): Promise<void> {
    const { onProgress, signal } = this.#options;
    const bytes = this.#bytes;
    bytes.done += byteCount;
    if (bytes.total > 0) onProgress?.(Math.min(bytes.done / bytes.total, 1));
    await this.#pace();
    if (signal?.aborted) throw new DemineError('cancelled', {});
  }
}
