import type { ComponentType } from 'preact';
import type { Position } from '../core/position.ts';
import type { Content } from '../formats/types.ts';
import { type Language, languageOfLocale } from '../messages/language.ts';
import { type WebText, webText } from '../messages/web/index.ts';
import type { Host } from '../play/host.ts';
import { GAME_KEYS, type GameAction, Keymap } from '../play/keys.ts';
import type { Keeper } from '../play/storage/keeper.ts';
import type { Settings } from '../play/storage/settings.ts';
import type { Theme } from '../play/themes.ts';
import type { Alerts } from './alerts.ts';
import { Table } from './game/table.ts';
import { GameView } from './game/view.tsx';
import type { BrowserSettings, Preferences } from './preferences.ts';
import { Observable } from './ui/observable.ts';

export type Screen = ComponentType<{ readonly app: App }>;
export type Recorded = Extract<Content, { kind: 'replay' }>;

// All but the game are fetched when first wanted, which keeps the first load small.
const VIEWS = {
  play: async () => GameView,
  review: async () => (await import('./review/view.tsx')).ReviewView,
  analysis: async () => (await import('./analysis/view.tsx')).AnalysisView,
  stats: async () => (await import('./stats/view.tsx')).StatsView,
};

const DIALOGS = {
  board: async () => (await import('./dialogs/new-game.tsx')).NewGameDialog,
  menu: async () => (await import('./dialogs/menu.tsx')).MenuDialog,
  share: async () => (await import('./dialogs/share.tsx')).ShareDialog,
  open: async () => (await import('./dialogs/open.tsx')).OpenDialog,
  settings: async () => (await import('./dialogs/settings.tsx')).SettingsDialog,
  help: async () => (await import('./dialogs/help.tsx')).HelpDialog,
};

export type ViewName = keyof typeof VIEWS;
export type DialogName = keyof typeof DIALOGS;

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

export interface Services {
  readonly host: Host;
  readonly keeper: Keeper;
  readonly preferences: Preferences;
  readonly alerts: Alerts;
}

/** The page as a whole: its settings, and which view and dialog are up. */
export class App extends Observable implements Services {
  readonly host: Host;
  readonly keeper: Keeper;
  readonly preferences: Preferences;
  readonly alerts: Alerts;
  readonly table: Table;
  gameKeys: Keymap<GameAction>;
  view: { readonly name: ViewName; readonly Screen: Screen } = { name: 'play', Screen: GameView };
  Dialog: Screen | undefined;
  /** The game that the review shows. Without one it shows the last that ended. */
  reviewed: Recorded | undefined;
  /** A position that waits to be taken onto the analysis board. */
  toStudy: Position | undefined;
  /** For a screen reader. The count tells a repeat of the same words from no change. */
  announcement = { words: '', count: 0 };
  readonly #browserLanguage = navigator.languages.map(languageOfLocale).find(Boolean) ?? 'en';
  readonly #darkness = matchMedia('(prefers-color-scheme: dark)');

  constructor({ host, keeper, preferences, alerts }: Services) {
    super();
    this.host = host;
    this.keeper = keeper;
    this.preferences = preferences;
    this.alerts = alerts;
    this.gameKeys = new Keymap(GAME_KEYS, preferences.shared.keys);
    this.table = new Table(this);
    this.#darkness.onchange = () => this.changed();
    window.addEventListener('popstate', ({ state }) =>
      this.#enter(VIEW_NAMES.includes(state) ? state : 'play'),
    );
    history.replaceState('play', '');
  }

  get language(): Language {
    return this.preferences.shared.language ?? this.#browserLanguage;
  }

  get text(): WebText {
    return webText[this.language];
  }

  get theme(): Theme {
    return this.preferences.shared.theme ?? (this.#darkness.matches ? 'dark' : 'light');
  }

  changeSettings(changes: Partial<Settings>): void {
    this.preferences.changeShared(changes);
    this.gameKeys = new Keymap(GAME_KEYS, this.preferences.shared.keys);
    this.changed();
  }

  changeBrowserSettings(changes: Partial<BrowserSettings>): void {
    this.preferences.changeBrowser(changes);
    this.changed();
  }

  /** Goes to a view, so that the browser's Back returns from it. */
  show(name: ViewName): void {
    if (name !== history.state) history.pushState(name, '');
    this.#enter(name);
  }

  review(content: Recorded): void {
    this.reviewed = content;
    this.show('review');
  }

  study(position: Position): void {
    this.toStudy = position;
    this.show('analysis');
  }

  openDialog(name: DialogName): void {
    this.attempt(async () => this.#cover(this.view, await DIALOGS[name]()));
  }

  closeDialog(): void {
    this.#cover(this.view, undefined);
  }

  announce(words: string): void {
    this.announcement = { words, count: this.announcement.count + 1 };
    this.changed();
  }

  /** Runs what the player asked for, and turns a failure into a message. `source` names the file at work. */
  attempt(work: () => Promise<unknown>, source?: string): void {
    work().catch((error) => this.alerts.fail(error, source));
  }

  #enter(name: ViewName): void {
    this.attempt(async () => {
      const Screen = await VIEWS[name]();
      if (name === (history.state ?? 'play')) this.#cover({ name, Screen }, undefined);
    });
  }

  #cover(view: App['view'], Dialog: Screen | undefined): void {
    this.view = view;
    this.Dialog = Dialog;
    this.table.setInView(view.name === 'play' && !Dialog);
    this.changed();
  }
}
