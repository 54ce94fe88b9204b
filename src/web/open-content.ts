// Takes whatever was opened to the view that suits it. Nothing changes until it has been read whole.

import { DemineError } from '../core/errors.ts';
import { isOpen } from '../core/position.ts';
import { isPicture } from '../formats/picture.ts';
import type { Content } from '../formats/types.ts';
import { describeNotes } from '../messages/reading/index.ts';
import { formText } from '../messages/web/forms.ts';
import { HEAD_BYTES, startsHistory } from '../play/storage/import-file.ts';
import type { Inbox } from './inbox.ts';
import { bytesOf } from './platform/files.ts';
import { filesUnder } from './platform/folders.ts';
import { isStrayText } from './stray-text.ts';

/** Text that was pasted on the page, and not entered in a field, may not have been meant for it. */
export async function openText(inbox: Inbox, text: string, mayBeStray = false): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  if (startsHistory(bytes)) return bringIn(inbox, [new File([bytes], '')]);
  const content = await read(inbox, bytes, '');
  if (!mayBeStray || !isStrayText(content)) return present(inbox, content);
  inbox.alerts.tell({ topic: 'outcome', words: (language) => formText[language].strayText });
}

/** One file is shown. Several, an exported history, or a replay that is dropped on the statistics, are imported. */
export async function openFiles(inbox: Inbox, files: readonly File[]): Promise<void> {
  const [file] = files;
  if (files.length > 1 || startsHistory(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))) {
    return bringIn(inbox, files);
  }
  const bytes = await bytesOf(file);
  if (isPicture(bytes)) return openPicture(inbox, bytes);
  const content = await read(inbox, bytes, file.name);
  if (content.kind === 'replay' && inbox.navigation.view.name === 'stats') await bringIn(inbox, files);
  else await present(inbox, content);
}

async function openPicture(inbox: Inbox, bytes: Uint8Array): Promise<void> {
  const { pictureIn } = await import('./picture/pixels.ts');
  inbox.navigation.scan(await pictureIn(bytes));
  inbox.alerts.clearFailure();
}

export async function openFolders(inbox: Inbox, entries: readonly FileSystemEntry[]): Promise<void> {
  const files = await filesUnder(entries);
  if (files.length === 0) throw new DemineError('no-files', { path: entries[0].name });
  await bringIn(inbox, files);
}

/** The statistics are shown at once and not at the end, when the player may be in the middle of a game. */
async function bringIn(inbox: Inbox, files: readonly File[]): Promise<void> {
  const { importFiles } = await import('./transfer.ts');
  inbox.alerts.clearFailure();
  inbox.navigation.show('stats');
  await importFiles(inbox, files);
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
