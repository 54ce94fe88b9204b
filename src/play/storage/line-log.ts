import type { StoreReader } from './store-reader.ts';
import { parseFields, type StoredFormat, stampOf, upgraded } from './stored-format.ts';

/** A text of JSON lines that is only ever added to, so that copies of the game can share it. */
export class LineLog {
  readonly #reader: StoreReader;
  readonly #name: string;
  readonly #format: StoredFormat;
  /** Whether the text may be written to; `undefined` until it has been looked at. */
  #isOurs: boolean | undefined;

  constructor(reader: StoreReader, name: string, format: StoredFormat) {
    this.#reader = reader;
    this.#name = name;
    this.#format = format;
  }

  /** The whole text, whose first line names the format. Empty if there is none that can be read. */
  async read(): Promise<string> {
    const { value = '', blocked } = await this.#reader.load(this.#name, (text) => {
      upgraded(this.#format, parseFields(text.split('\n', 1)[0]));
      return text;
    });
    this.#isOurs = !blocked;
    return value;
  }

  /** Only for a cache. */
  remove(): Promise<void> {
    return this.#reader.store.remove(this.#name);
  }

  async append(entries: readonly object[]): Promise<void> {
    if (entries.length === 0) return;
    if (this.#isOurs === undefined) await this.read();
    if (!this.#isOurs) return;
    const { store } = this.#reader;
    // The line end comes first, so that a line cut short by a crash cannot spoil the next one.
    const text = entries.map((entry) => `\n${JSON.stringify(entry)}`).join('');
    if (await store.append(this.#name, text)) return;
    // Two copies may both find that there is no text yet, and the second must not write over the first.
    const unlock = await store.lock(this.#format.name, true);
    try {
      if (!(await store.append(this.#name, text)))
        await store.write(this.#name, JSON.stringify(stampOf(this.#format)) + text);
    } finally {
      await unlock?.();
    }
  }
}
