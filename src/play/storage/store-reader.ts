import { hasCode } from '../../core/errors.ts';
import type { Notice, OnNotice } from '../../core/notice.ts';
import type { Store } from './store.ts';
import { NewerVersion, SETTINGS_FILE } from './stored-format.ts';

export interface Loaded<Value> {
  readonly value?: Value;
  /** Something that could not be read still has the name, and must not be written over. */
  readonly blocked?: true;
  /** Why, unless it is a newer version's. */
  readonly failure?: unknown;
}

/** Reads a store with care: trouble becomes a notice, told once, and nothing unreadable is destroyed. */
export class StoreReader {
  readonly store: Store;
  readonly onNotice: OnNotice;
  readonly #told = new Set<string>();

  constructor(store: Store, onNotice: OnNotice) {
    this.store = store;
    this.onNotice = onNotice;
  }

  /** Whatever `parse` throws on is set aside, unless it is from a newer version. */
  async load<Value>(name: string, parse: (text: string) => Value): Promise<Loaded<Value>> {
    const path = this.store.locate(name);
    let text: string | undefined;
    try {
      text = await this.store.read(name);
    } catch (error) {
      this.tell({ code: 'unreadable', ...failureOf(error, path) });
      return { blocked: true, failure: error };
    }
    if (text === undefined) return {};
    try {
      return { value: parse(text) };
    } catch (error) {
      if (!isNewer(error)) return this.#setAside(name, await typoLine(name, text, error));
      // A newer release may have left thousands of games; one notice for a folder is enough.
      this.tell({ code: 'newer', path }, `newer ${name.split('/')[0]}`);
      return { blocked: true };
    }
  }

  /** The ids of the files in a folder that are named `ID` + `extension`. */
  async ids(folder: string, extension: string): Promise<string[]> {
    try {
      const names = await this.store.list(folder);
      return names
        .filter((name) => name.endsWith(extension))
        .map((name) => name.slice(0, -extension.length))
        .filter((id) => GAME_ID.test(id));
    } catch (error) {
      this.tell({ code: 'unreadable', ...failureOf(error, this.store.locate(folder)) });
      return [];
    }
  }

  /** Asked at each start, so it must not grow with the folder. A folder that cannot be read counts as empty. */
  async isEmpty(folder: string): Promise<boolean> {
    const { store } = this;
    const asked = store.isEmpty?.(folder) ?? store.list(folder).then(({ length }) => length === 0);
    return asked.catch(() => true);
  }

  tell(notice: Notice, topic = JSON.stringify(notice)): void {
    if (this.#told.has(topic)) return;
    this.#told.add(topic);
    this.onNotice(notice);
  }

  async #setAside(name: string, line?: number): Promise<Loaded<never>> {
    const { store } = this;
    const path = store.locate(name);
    try {
      this.tell({ code: 'damaged', path, line, keptAs: store.locate(await store.setAside(name)) });
      return {};
    } catch (failure) {
      this.tell({ code: 'damaged', path, line });
      return { blocked: true, failure };
    }
  }
}

/** People edit the settings, so they are told where a slip is. What finds it is too large to load on each start. */
async function typoLine(name: string, text: string, error: unknown): Promise<number | undefined> {
  if (name !== SETTINGS_FILE || !(error instanceof SyntaxError)) return undefined;
  return import('../../formats/text/json.ts').then(
    ({ faultPlace }) => faultPlace(text).line,
    () => undefined,
  );
}

/** Ids become file names, so they are held to what is safe as one on every system. */
export const GAME_ID = /^[a-z0-9]{6,32}$/;

export function isNewer(error: unknown): boolean {
  return error instanceof NewerVersion || hasCode(error, 'newer-file');
}

export function failureOf(error: unknown, path: string): { path: string; reason: string } {
  return hasCode(error, 'cannot-read', 'cannot-write') ? error.data : { path, reason: String(error) };
}
