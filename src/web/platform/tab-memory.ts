// Small things that a tab finds again after a reload or on Back, such as a place in a list. They are written
// only when the page is hidden or left, so keeping one costs nothing while it changes.
import { onLeaving } from './leaving.ts';

const sources = new Map<string, () => unknown>();

const nameOf = (key: string): string => `demine ${key}`;

/** `read` gives the value, which must survive JSON. It replaces any earlier one for the key. */
export function remember(key: string, read: () => unknown): void {
  sources.set(key, read);
}

/** Another version of the page may have written it, so a value that changes its shape needs a new key. */
export function recall(key: string): unknown {
  const read = sources.get(key);
  if (read) return read();
  try {
    return JSON.parse(sessionStorage.getItem(nameOf(key)) ?? '');
  } catch {
    return undefined;
  }
}

export function keepTabMemory(): void {
  onLeaving(writeAll);
  // A phone may end a hidden tab without a word.
  document.addEventListener('visibilitychange', writeAll);
}

function writeAll(): void {
  for (const [key, read] of sources) {
    try {
      sessionStorage.setItem(nameOf(key), JSON.stringify(read() ?? null));
    } catch {
      // Storage is refused or full, which the keeper tells.
    }
  }
}
