// The page's twins of `demine history --import` and `--export`. What they have to say is shown in every view.
import type { GameSummary } from '../analysis/statistics.ts';
import { DemineError } from '../core/errors.ts';
import { type ImportReport, isIncomplete } from '../core/notice.ts';
import { gameText } from '../messages/game/index.ts';
import type { Language } from '../messages/language.ts';
import { searchText } from '../messages/search/index.ts';
import { describeBadFile, describeImport, storageText } from '../messages/storage/index.ts';
import { utcDay } from '../play/new-game.ts';
import type { ImportFile } from '../play/storage/import-file.ts';
import type { Inbox } from './inbox.ts';
import { download } from './platform/files.ts';

export type Movers = Pick<Inbox, 'transfers' | 'alerts' | 'host'>;

const MOST_NAMED = 3;

export async function importFiles(movers: Movers, files: readonly File[]): Promise<void> {
  const report = await shown(movers, movers.transfers.import(files.map(importFileOf)));
  const words = (language: Language): string => reportIn(report, language);
  movers.alerts.tell({ topic: 'outcome', isFault: isIncomplete(report), words });
}

export async function exportHistory(movers: Movers): Promise<void> {
  const save = async (lines: AsyncIterable<string>): Promise<void> => {
    // A blob can be kept on the disk, and so a long history is never all in memory.
    const parts: Blob[] = [];
    for await (const line of lines) parts.push(new Blob([line]));
    download(`demine-history-${utcDay(movers.host.date())}.jsonl`, parts);
  };
  const { skipped } = await shown(movers, movers.transfers.export(save));
  if (skipped === 0) return;
  movers.alerts.tell({
    topic: 'outcome',
    isFault: true,
    words: (language) => storageText[language].leftOut(skipped),
  });
}

export function removeImported(movers: Movers, games: readonly GameSummary[]): Promise<void> {
  return shown(movers, movers.transfers.removeImported(games));
}

/** Shows the progress until this work is done, and meanwhile has the browser ask before it leaves the page. */
async function shown<Value>({ transfers, alerts }: Movers, work: Promise<Value>): Promise<Value> {
  const show = (): void => {
    const { current } = transfers;
    if (!current) {
      alerts.dismiss(alerts.shown.find(({ topic }) => topic === 'transfer'));
      return;
    }
    const stop = { label: (language: Language) => searchText[language].stop, run: () => transfers.cancel() };
    alerts.tell({
      topic: 'transfer',
      words: (language) => searchText[language].transfers[current.kind],
      done: current.done,
      action: current.kind === 'import' ? stop : undefined,
      stays: true,
    });
  };
  const ask = (event: Event): void => event.preventDefault();
  const unsubscribe = transfers.subscribe(show);
  addEventListener('beforeunload', ask);
  return work.finally(() => {
    unsubscribe();
    removeEventListener('beforeunload', ask);
  });
}

function reportIn(report: ImportReport, language: Language): string {
  const named = report.badFiles.slice(0, MOST_NAMED).map((bad) => describeBadFile(bad, language));
  return [describeImport(report, language), ...named].join(gameText[language].space);
}

function importFileOf(file: File): ImportFile {
  const { name } = file;
  return {
    name,
    // The browser goes to the disk for these, so asking a whole folder at once would freeze the page.
    get size() {
      return file.size;
    },
    get changedAt() {
      return file.lastModified;
    },
    async *chunks() {
      try {
        const reader = file.stream().getReader();
        for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
      } catch {
        // It was moved or changed after it was picked.
        throw new DemineError('cannot-read', { path: name, reason: 'ENOENT' });
      }
    },
  };
}
