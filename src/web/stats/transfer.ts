// The page's twins of `demine history --export` and `--import`.
import { readLinesOrFaults } from '../../formats/text/streamed-lines.ts';
import { describeImport } from '../../messages/storage/index.ts';
import type { Host } from '../../play/host.ts';
import { utcDay } from '../../play/new-game.ts';
import type { Keeper } from '../../play/storage/keeper.ts';
import { isIncomplete } from '../../play/storage/transfer.ts';
import type { Alerts } from '../alerts.ts';
import { download } from '../platform/files.ts';

export async function exportHistory(keeper: Keeper, host: Host): Promise<void> {
  const lines: string[] = [];
  for await (const line of keeper.exportHistory()) lines.push(line);
  download(`demine-history-${utcDay(host.date())}.jsonl`, lines);
}

export async function importHistory(keeper: Keeper, alerts: Alerts, file: File): Promise<void> {
  const report = await keeper.importHistory(readLinesOrFaults(chunksOf(file)));
  const isFault = isIncomplete(report);
  alerts.tell({ topic: 'outcome', isFault, words: (language) => describeImport(report, language) });
}

/** A piece at a time, because a history can be far larger than any one game. */
async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
}
