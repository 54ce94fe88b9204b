// Takes whatever was opened to the view that suits it. Nothing changes until it has been read whole.
import { isOpen } from '../core/position.ts';
import { decodeText } from '../formats/text/decode.ts';
import { parseShareCode } from '../formats/text/share-code.ts';
import type { Content } from '../formats/types.ts';
import { describeNotes } from '../messages/reading/index.ts';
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
  const head = decodeText(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()), 'own');
  if (head.includes(`"${EXPORT_FORMAT.name}"`)) {
    await (await import('./stats/transfer.ts')).importHistory(inbox.keeper, inbox.alerts, file);
    inbox.navigation.show('stats');
  } else await present(inbox, await read(inbox, await bytesOf(file), file.name));
}

function read(inbox: Inbox, bytes: Uint8Array, name: string): Promise<Content> {
  const prefer = inbox.navigation.view.name === 'analysis' ? 'position' : undefined;
  return inbox.host.runner.run('read', { bytes, name, options: { prefer, allowNoTotal: true } });
}

async function present(inbox: Inbox, content: Content): Promise<void> {
  const { alerts, navigation } = inbox;
  const { notes = [] } = content;
  alerts.clearFailure();
  if (content.kind === 'position' && (!content.layout || content.position.cells.some(isOpen))) {
    return navigation.study(content.position, notes);
  }
  if (content.kind === 'replay') navigation.review(content);
  else if (content.layout) await inbox.play({ kind: 'given', layout: content.layout });
  if (notes.length === 0) return;
  alerts.tell({ topic: 'outcome', words: (language) => describeNotes(notes, language).join(' ') });
}
