// The settings that the page shares with the terminal, and those that only a browser has.
import * as v from 'valibot';
import type { OnNotice } from '../core/notice.ts';
import { loadSettings, type Settings, saveSettings } from '../play/storage/settings.ts';
import type { Store } from '../play/storage/store.ts';
import { failureOf, StoreReader } from '../play/storage/store-reader.ts';
import {
  jsonLine,
  parseFields,
  type StoredFormat,
  stampOf,
  upgraded,
} from '../play/storage/stored-format.ts';
import { LARGEST_CELL, SMALLEST_CELL } from './board/camera.ts';

const FILE = 'browser.json';
const FORMAT: StoredFormat = { name: 'demine-browser-settings', migrations: [] };

// Loose, so that fields from a later release are kept.
const schema = v.looseObject({
  /** In CSS pixels; without it the board is fitted to the window. */
  cellSize: v.fallback(
    v.optional(v.pipe(v.number(), v.minValue(SMALLEST_CELL), v.maxValue(LARGEST_CELL))),
    undefined,
  ),
  upright: v.fallback(v.boolean(), true),
  leftChord: v.fallback(v.boolean(), true),
});

export type BrowserSettings = v.InferOutput<typeof schema>;

const parseFile = (text: string): BrowserSettings => v.parse(schema, upgraded(FORMAT, parseFields(text)));

export class Preferences {
  shared: Settings;
  browser: BrowserSettings;
  readonly #reader: StoreReader;
  readonly #onNotice: OnNotice;
  #saving: Promise<void> = Promise.resolve();

  static async load(store: Store, onNotice: OnNotice): Promise<Preferences> {
    const reader = new StoreReader(store, onNotice);
    const [shared, { value }] = await Promise.all([
      loadSettings(store, onNotice),
      reader.load(FILE, parseFile),
    ]);
    return new Preferences(reader, onNotice, shared, value ?? v.parse(schema, {}));
  }

  private constructor(reader: StoreReader, onNotice: OnNotice, shared: Settings, browser: BrowserSettings) {
    this.#reader = reader;
    this.#onNotice = onNotice;
    this.shared = shared;
    this.browser = browser;
  }

  changeShared(changes: Partial<Settings>): void {
    this.shared = { ...this.shared, ...changes };
    void saveSettings(this.#reader.store, changes, this.#onNotice);
  }

  /** Stores only these fields, so that what another tab changed stands. */
  changeBrowser(changes: Partial<BrowserSettings>): void {
    this.browser = { ...this.browser, ...changes };
    this.#saving = this.#saving
      .then(async () => {
        const { value, blocked } = await this.#reader.load(FILE, parseFile);
        if (!blocked)
          await this.#reader.store.write(FILE, jsonLine({ ...stampOf(FORMAT), ...value, ...changes }));
      })
      .catch((error) => this.#onNotice({ code: 'not-saving', ...failureOf(error, FILE) }));
  }
}
