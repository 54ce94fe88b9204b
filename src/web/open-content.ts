// Takes whatever was opened to the view that suits it. Nothing changes until it has been read whole.
import { hasCode } from '../core/errors.ts';
import { isOpen } from '../core/position.ts';
import { parseShareCode } from '../formats/text/share-code.ts';
import type { Content } from '../formats/types.ts';
import { givenGame } from '../play/new-game.ts';
import { EXPORT_FORMAT } from '../play/storage/stored-format.ts';
import type { App } from './app.ts';
import { bytesOf } from './platform/files.ts';

/** A history file names its format within this many bytes. */
const HEAD_BYTES = 100;

export function openCode(app: App, code: string): void {
  app.table.begin(givenGame(parseShareCode(code), app.host), { isFromLink: true });
  app.alerts.clearFailure();
}

export async function openText(app: App, text: string): Promise<void> {
  present(app, await read(app, new TextEncoder().encode(text), ''));
}

export async function openFile(app: App, file: File): Promise<void> {
  const head = (await file.slice(0, HEAD_BYTES).text()).replaceAll('\0', '');
  if (head.includes(`"${EXPORT_FORMAT.name}"`)) {
    await (await import('./stats/transfer.ts')).importHistory(app, file);
    app.show('stats');
  } else present(app, await read(app, await bytesOf(file), file.name));
}

async function read(app: App, bytes: Uint8Array, name: string): Promise<Content> {
  const options = app.view.name === 'analysis' ? { prefer: 'position' as const } : {};
  const { runner } = app.host;
  try {
    return await runner.run('read', { bytes, name, options });
  } catch (error) {
    if (!hasCode(error, 'no-mine-total')) throw error;
    // The analysis board has a field for the total, and says which totals fit.
    return runner.run('read', { bytes, name, options: { ...options, mines: 0 } });
  }
}

function present(app: App, content: Content): void {
  app.alerts.clearFailure();
  if (content.kind === 'replay') app.review(content);
  else if (content.kind === 'layout') app.table.begin(givenGame(content.layout, app.host));
  else if (content.layout && !content.position.cells.some(isOpen))
    app.table.begin(givenGame(content.layout, app.host));
  else app.study({ ...content.position, mines: content.position.mines ?? 0 });
}
