import { Turns } from '../pacing.ts';
import { type Settings, withChanges } from './settings.ts';
import { failureOf, type StoreReader } from './store-reader.ts';
import { type Fields, parseSettingsFile, SETTINGS_FILE } from './stored-format.ts';

/** A change to a file of settings. It is made to the file as it is then, so that what another copy changed stands. */
export interface Amendment {
  readonly file: string;
  parse(text: string): Fields;
  /** Gives the new text. `stored` is empty if there is no file yet. */
  amend(stored: Fields): string;
}

/** Stores changes to the settings in the order that they were made, and holds on to those that it could not. */
export class SettingsSaver {
  readonly #reader: StoreReader;
  readonly #turns = new Turns();
  #owed: Amendment[] = [];
  #hasFailed = false;

  constructor(reader: StoreReader) {
    this.#reader = reader;
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** A field given as `undefined` is removed. `before` tells which of the keys were rebound just now. */
  save(changes: Partial<Settings>, before?: Settings): Promise<void> {
    const amend = (stored: Fields): string =>
      `${JSON.stringify(withChanges(stored, changes, before), null, 2)}\n`;
    return this.amend({ file: SETTINGS_FILE, parse: parseSettingsFile, amend });
  }

  amend(amendment: Amendment): Promise<void> {
    return this.#turns.take(() => {
      this.#owed.push(amendment);
      return this.#pay();
    });
  }

  /** Waits for the changes under way, and tries again those that failed. */
  flush(): Promise<void> {
    return this.#turns.take(() => this.#pay());
  }

  async #pay(): Promise<void> {
    const failed: Amendment[] = [];
    for (const amendment of this.#owed) {
      // A later change must not be overwritten by an earlier one that succeeds after it.
      const isHeldUp = failed.some(({ file }) => file === amendment.file);
      if (isHeldUp || !(await this.#attempt(amendment))) failed.push(amendment);
    }
    this.#owed = failed;
    this.#hasFailed = failed.length > 0;
  }

  async #attempt(amendment: Amendment): Promise<boolean> {
    const reader = this.#reader;
    return this.#rewrite(amendment).catch((error) => {
      const failure = failureOf(error, reader.store.locate(amendment.file));
      if (!this.#hasFailed) reader.onNotice({ code: 'settings-not-saved', ...failure });
      return false;
    });
  }

  async #rewrite({ file, parse, amend }: Amendment): Promise<boolean> {
    const { store } = this.#reader;
    // A holder that never lets go has been suspended; going on without the lock is the lesser harm.
    const unlock = await store.lock('settings', true);
    try {
      const { value = {}, blocked } = await this.#reader.load(file, parse);
      if (!blocked) await store.write(file, amend(value));
      return !blocked;
    } finally {
      await unlock?.();
    }
  }
}
