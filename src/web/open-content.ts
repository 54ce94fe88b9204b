// Takes whatever was opened to the view that suits it. Nothing changes until it has been read whole.
import { hasCode } from '../core/errors.ts';
import { isOpen } from '../core/position.ts';
import { parseShareCode } from '../formats/text/share-code.ts';
import type { Content } from '../formats/types.ts';
import { EXPORT_FORMAT } from '../play/storage/stored-format.ts';
import type { Inbox } from './inbox.ts';
import { bytesOf } from './platform/files.ts';

/** A history file names its format within this many bytes. */
const HEAD_BYTES = 100;

export async function openCode(inbox: Inbox, code: string): Promise<void> {
  await inbox.play({ kind: 'given', layout: parseShareCode(code) }, true);
  inbox.alerts.clearFailure();
}

export async function openText(inbox: Inbox, text: string): Promise<void> {
  await present(inbox, await read(inbox, new TextEncoder().encode(text), ''));
}

export async function openFile(inbox: Inbox, file: File): Promise<void> {
  const head = (await file.slice(0, HEAD_BYTES).text()).replaceAll('\0', '');
  if (head.includes(`"${EXPORT_FORMAT.name}"`)) {
    await (await import('./stats/transfer.ts')).importHistory(inbox.keeper, inbox.alerts, file);
    inbox.navigation.show('stats');
  } else await present(inbox, await read(inbox, await bytesOf(file), file.name));
}

async function read(inbox: Inbox, bytes: Uint8Array, name: string): Promise<Content> {
  const options = inbox.navigation.view.name === 'analysis' ? { prefer: 'position' as const } : {};
  const { runner } = inbox.host;
  try {
    return await runner.run('read', { bytes, name, options });
  } catch (error) {
    if (!hasCode(error, 'no-mine-total')) throw error;
    // The analysis board has a field for the total, and says which totals fit.
    return runner.run('read', { bytes, name, options: { ...options, mines: 0 } });
  }
}

async function present(inbox: Inbox, content: Content): Promise<void> {
  inbox.alerts.clearFailure();
  if (content.kind === 'replay') inbox.navigation.review(content);
  else if (content.kind === 'layout') await inbox.play({ kind: 'given', layout: content.layout });
  else if (content.layout && !content.position.cells.some(isOpen))
    await inbox.play({ kind: 'given', layout: content.layout });
  else inbox.navigation.study({ ...content.position, mines: content.position.mines ?? 0 });
}
