// A browser may clear a site's storage, as Safari does after seven days unused, unless it has agreed to keep it.
import { webText } from '../messages/web/index.ts';
import type { Alerts } from './alerts.ts';
import type { Preferences } from './preferences.ts';

let hasAsked = false;

/** For when there is a history and no clock runs, because Firefox puts the question to the player. */
export async function askToKeepHistory(preferences: Preferences, alerts: Alerts): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  // Over plain HTTP there is no way to ask.
  const isKept = await navigator.storage?.persist().catch(() => false);
  if (isKept || preferences.browser.toldOfClearing || alerts.hasToldOfStorage) return;
  preferences.changeBrowser({ toldOfClearing: true });
  alerts.tell({ topic: 'storage', stays: true, words: (language) => webText[language].mayBeCleared });
}
