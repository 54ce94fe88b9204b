// The page's twins of `demine history --export` and `--import`.
import { isIncomplete } from '../../core/notice.ts';
import { describeImport } from '../../messages/storage/index.ts';
import type { Host } from '../../play/host.ts';
import { utcDay } from '../../play/new-game.ts';
import type { Keeper } from '../../play/storage/keeper.ts';
import type { Alerts } from '../alerts.ts';
import { download } from '../platform/files.ts';

export async function exportHistory(keeper: Keeper, host: Host): Promise<void> {
  const lines: string[] = [];
  for await (const line of (await keeper.exportHistory()).lines) lines.push(line);
  download(`demine-history-${utcDay(host.date())}.jsonl`, lines);
}

export async function importHistory(keeper: Keeper, alerts: Alerts, file: File): Promise<void> {
  const { name, size, lastModified: changedAt } = file;
  const report = await keeper.importFiles([{ name, size, changedAt, chunks: () => chunksOf(file) }]);
  if (report.badFiles.length > 0) throw report.badFiles[0].error;
  const isFault = isIncomplete(report);
  alerts.tell({ topic: 'outcome', isFault, words: (language) => describeImport(report, language) });
}

/** A piece at a time, because a history can be far larger than any one game. */
async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
}
