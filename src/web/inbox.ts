// How boards reach the page from outside: in its link, dropped on it, or pasted.

import type { Host } from '../play/host.ts';
import type { Keeper } from '../play/storage/keeper.ts';
import type { Transfers } from '../play/transfers.ts';
import { parseAddress } from './address.ts';
import type { Alerts } from './alerts.ts';
import type { Play } from './game/commands.ts';
import type { Navigation } from './navigation.ts';
import { isTyping } from './ui/keys.ts';

/** Where what arrives can be taken. */
export interface Inbox {
  readonly host: Host;
  readonly keeper: Keeper;
  readonly transfers: Transfers;
  readonly alerts: Alerts;
  readonly navigation: Navigation;
  readonly play: Play;
}

const opener = () => import('./open-content.ts');

/** Plays the board in the link's fragment, and says whether there was one. A bad link leaves the game alone. */
export async function openLink(inbox: Inbox): Promise<boolean> {
  const { hash } = location;
  if (parseAddress(hash)) return false;
  history.replaceState({}, '');
  try {
    const { parseShareCode } = await import('../formats/text/share-code.ts');
    await inbox.play({ kind: 'given', layout: parseShareCode(hash) }, true);
    inbox.alerts.clearFailure();
    return true;
  } catch (error) {
    forgetLink();
    await inbox.alerts.fail(error);
    return false;
  }
}

/** Takes the code out of the address, so that a reload goes on with the game instead of starting it again. */
export function forgetLink(): void {
  if (!parseAddress(location.hash))
    history.replaceState(history.state, '', location.pathname + location.search);
}

export function openFiles(inbox: Inbox, files: readonly File[]): void {
  const source = files.length === 1 ? files[0].name : undefined;
  inbox.alerts.attempt(async () => (await opener()).openFiles(inbox, files), source);
}

export function listenForBoards(inbox: Inbox): void {
  const showTarget = (isShown: boolean): unknown => document.body.classList.toggle('dropping', isShown);
  // An entry with a state has been here before: Back and Forward must not start its board again.
  window.addEventListener('hashchange', () => (history.state ? forgetLink() : openLink(inbox)));
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showTarget(true);
  });
  window.addEventListener('dragleave', () => showTarget(false));
  window.addEventListener('drop', (event) => {
    showTarget(false);
    const { dataTransfer } = event;
    if (!dataTransfer?.files.length) return;
    event.preventDefault();
    // The entries can be had only during the event.
    const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some(({ isDirectory }) => isDirectory)) openFiles(inbox, [...dataTransfer.files]);
    else inbox.alerts.attempt(async () => (await opener()).openFolders(inbox, entries));
  });
  window.addEventListener('paste', (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text') ?? '';
    // No field has a use for a picture. A copied one may bring its name along, and a spreadsheet's rows their picture.
    const isScreenshot = files[0]?.type.startsWith('image/') && !/[\t\n]/.test(text.trim());
    if (isScreenshot) event.preventDefault();
    else if (isTyping(event.target) || inbox.navigation.dialog) return;
    const mayBeStray = inbox.navigation.view.name !== 'analysis';
    if (text.trim() && !isScreenshot)
      inbox.alerts.attempt(async () => (await opener()).openText(inbox, text, mayBeStray));
    else if (files.length > 0) openFiles(inbox, files);
  });
}
