import type { GameSummary } from '../analysis/statistics.ts';
import type { ImportReport } from '../core/notice.ts';
import { Observable } from './observable.ts';
import { Turns } from './pacing.ts';
import type { HistoryExport } from './storage/history-export.ts';
import type { ImportFile } from './storage/import-file.ts';
import type { Keeper } from './storage/keeper.ts';
import type { TaskControl } from './tasks.ts';

export interface Transfer {
  readonly kind: 'import' | 'export' | 'removal';
  /** In whole hundredths, so that those who draw it are not told of every game. */
  readonly done: number;
}

/**
 * Games on their way into or out of the history. They go on whatever the player looks at, and take turns,
 * so that no export holds half of an import.
 */
export class Transfers extends Observable {
  current: Transfer | undefined;
  /** Goes up whenever the history may have changed. */
  revision = 0;
  readonly #keeper: Keeper;
  readonly #turns = new Turns();
  #controller = new AbortController();

  constructor(keeper: Keeper) {
    super();
    this.#keeper = keeper;
  }

  import(files: readonly ImportFile[]): Promise<ImportReport> {
    return this.#run('import', (control) => this.#keeper.importFiles(files, control));
  }

  /** `take` is handed the lines. */
  export(take: (lines: AsyncIterable<string>) => Promise<void>): Promise<Omit<HistoryExport, 'lines'>> {
    return this.#run('export', async ({ onProgress }) => {
      const { lines, ...counts } = await this.#keeper.exportHistory(onProgress);
      await take(lines);
      return counts;
    });
  }

  removeImported(games: readonly GameSummary[]): Promise<void> {
    return this.#run('removal', ({ onProgress }) => this.#keeper.removeImported(games, onProgress));
  }

  /** Stops the import that is under way. The games that have come in stay. */
  cancel(): void {
    this.#controller.abort();
  }

  #run<Value>(kind: Transfer['kind'], work: (control: TaskControl) => Promise<Value>): Promise<Value> {
    const onProgress = (share: number): void => {
      const done = Math.floor(share * 100) / 100;
      if (done !== this.current?.done) this.#show({ kind, done });
    };
    return this.#turns.take(async () => {
      this.#controller = new AbortController();
      onProgress(0);
      try {
        return await work({ signal: this.#controller.signal, onProgress });
      } finally {
        if (kind !== 'export') this.revision++;
        this.#show(undefined);
      }
    });
  }

  #show(transfer: Transfer | undefined): void {
    this.current = transfer;
    this.changed();
  }
}
