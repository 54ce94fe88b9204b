// How boards reach the page from outside: in its link, dropped on it, or pasted.
import type { Host } from '../play/host.ts';
import type { Keeper } from '../play/storage/keeper.ts';
import { parseAddress } from './address.ts';
import type { Alerts } from './alerts.ts';
import type { Play } from './game/commands.ts';
import type { Navigation } from './navigation.ts';
import { isTyping } from './ui/keys.ts';

/** Where what arrives can be taken. */
export interface Inbox {
  readonly host: Host;
  readonly keeper: Keeper;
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
    await (await opener()).openCode(inbox, hash);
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

export function openFile(inbox: Inbox, file: File): void {
  inbox.alerts.attempt(async () => (await opener()).openFile(inbox, file), file.name);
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
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(inbox, file);
  });
  window.addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target) || !clipboardData || inbox.navigation.dialog) return;
    const [file] = clipboardData.files;
    const text = clipboardData.getData('text');
    if (text.trim()) inbox.alerts.attempt(async () => (await opener()).openText(inbox, text));
    else if (file) openFile(inbox, file);
  });
}
