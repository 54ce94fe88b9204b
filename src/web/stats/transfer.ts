// The page's twins of `demine history --export` and `--import`.
import { checkFileSize, utf16EncodingOf } from '../../formats/text/decode.ts';
import { describeImport } from '../../messages/storage/index.ts';
import { utcDay } from '../../play/new-game.ts';
import { isIncomplete } from '../../play/storage/transfer.ts';
import type { App } from '../app.ts';
import { download } from '../platform/files.ts';

export async function exportHistory({ keeper, host }: App): Promise<void> {
  const lines: string[] = [];
  for await (const line of keeper.exportHistory()) lines.push(line);
  download(`demine-history-${utcDay(host.date())}.jsonl`, lines);
}

export async function importHistory({ keeper, alerts }: App, file: File): Promise<void> {
  const report = await keeper.importHistory(linesOf(file));
  const isFault = isIncomplete(report);
  alerts.tell({ topic: 'outcome', isFault, words: (language) => describeImport(report, language) });
}

/** A line at a time, because a history can be far larger than any one game. */
async function* linesOf(file: File): AsyncGenerator<string> {
  const head = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  const reader = file
    .stream()
    .pipeThrough(new TextDecoderStream(utf16EncodingOf(head)))
    .getReader();
  let rest = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split(/\r\n?|\n/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    checkFileSize(rest.length);
    yield* lines;
  }
  yield rest;
}
