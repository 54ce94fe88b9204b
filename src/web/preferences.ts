// The settings that the page shares with the terminal, and those that only a browser has.

import * as v from 'valibot';
import type { OnNotice } from '../core/notice.ts';
import { type Language, languageOfLocale } from '../messages/language.ts';
import { type WebText, webText } from '../messages/web/index.ts';
import { GAME_KEYS, type GameAction, Keymap, VIEWER_KEYS, type ViewerAction } from '../play/keys.ts';
import { Observable } from '../play/observable.ts';
import { loadSettings, type Settings } from '../play/storage/settings.ts';
import type { SettingsSaver } from '../play/storage/settings-saver.ts';
import type { Store } from '../play/storage/store.ts';
import { StoreReader } from '../play/storage/store-reader.ts';
import type { Theme } from '../play/storage/stored-format.ts';
import {
  type Fields,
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
  /** The player has heard that this browser will not promise to keep the history. */
  toldOfClearing: v.fallback(v.boolean(), false),
});

export type BrowserSettings = v.InferOutput<typeof schema>;

const parseFile = (text: string): BrowserSettings => v.parse(schema, upgraded(FORMAT, parseFields(text)));

export class Preferences extends Observable {
  shared: Settings;
  browser: BrowserSettings;
  gameKeys: Keymap<GameAction>;
  readonly #saver: SettingsSaver;
  readonly #browserLanguage = navigator.languages.map(languageOfLocale).find(Boolean) ?? 'en';
  readonly #darkness = matchMedia('(prefers-color-scheme: dark)');

  static async load(store: Store, saver: SettingsSaver, onNotice: OnNotice): Promise<Preferences> {
    const reader = new StoreReader(store, onNotice);
    const [shared, { value }] = await Promise.all([
      loadSettings(store, onNotice),
      reader.load(FILE, parseFile),
    ]);
    return new Preferences(saver, shared, value ?? v.parse(schema, {}));
  }

  private constructor(saver: SettingsSaver, shared: Settings, browser: BrowserSettings) {
    super();
    this.#saver = saver;
    this.shared = shared;
    this.browser = browser;
    this.gameKeys = new Keymap(GAME_KEYS, shared.keys);
    this.#darkness.onchange = () => this.changed();
  }

  get language(): Language {
    return this.shared.language ?? this.#browserLanguage;
  }

  get text(): WebText {
    return webText[this.language];
  }

  get theme(): Theme {
    return this.shared.theme ?? (this.#darkness.matches ? 'dark' : 'light');
  }

  get viewerKeys(): Keymap<ViewerAction> {
    return new Keymap(VIEWER_KEYS, this.shared.keys);
  }

  changeShared(changes: Partial<Settings>): void {
    void this.#saver.save(changes, this.shared);
    this.shared = { ...this.shared, ...changes };
    this.gameKeys = new Keymap(GAME_KEYS, this.shared.keys);
    this.changed();
  }

  /** Stores only these fields, so that what another tab changed stands. */
  changeBrowser(changes: Partial<BrowserSettings>): void {
    this.browser = { ...this.browser, ...changes };
    this.changed();
    const amend = (stored: Fields): string => jsonLine({ ...stampOf(FORMAT), ...stored, ...changes });
    void this.#saver.amend({ file: FILE, parse: parseFile, amend });
  }
}
