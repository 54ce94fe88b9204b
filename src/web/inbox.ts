// How boards reach the page from outside: in its link, dropped on it, or pasted.
import type { App } from './app.ts';
import { isTyping } from './ui/keys.ts';

const opener = () => import('./open-content.ts');

/** Plays the board in the link's fragment, and says whether there was one. A bad link leaves the game alone. */
export async function openLink(app: App): Promise<boolean> {
  const { hash } = location;
  if (hash.length <= 1) return false;
  history.replaceState('play', '');
  try {
    (await opener()).openCode(app, hash);
    return true;
  } catch (error) {
    forgetLink();
    await app.alerts.fail(error);
    return false;
  }
}

/** Takes the code out of the address, so that a reload goes on with the game instead of starting it again. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
}

export function openFile(app: App, file: File): void {
  app.attempt(async () => (await opener()).openFile(app, file), file.name);
}

export function listenForBoards(app: App): void {
  const showTarget = (isShown: boolean): unknown => document.body.classList.toggle('dropping', isShown);
  // An entry with a state has been here before: Back and Forward must not start its board again.
  window.addEventListener('hashchange', () => (history.state ? forgetLink() : openLink(app)));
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
    openFile(app, file);
  });
  window.addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target) || !clipboardData || app.Dialog) return;
    const [file] = clipboardData.files;
    const text = clipboardData.getData('text');
    if (text.trim()) app.attempt(async () => (await opener()).openText(app, text));
    else if (file) openFile(app, file);
  });
}
