import type { JSX } from 'preact';
import type { Position } from '../core/position.ts';
import type { Content } from '../formats/types.ts';
import { Observable } from '../play/observable.ts';
import type { Alerts } from './alerts.ts';

export const VIEW_NAMES = ['play', 'review', 'analysis', 'stats'] as const;

export type ViewName = (typeof VIEW_NAMES)[number];
export type DialogName = 'board' | 'menu' | 'share' | 'open' | 'settings' | 'help';
export type Recorded = Extract<Content, { kind: 'replay' }>;

/** A view or a dialog, with all that it uses already handed to it. */
export type Screen = () => JSX.Element;

/** Which view and which dialog are up. */
export class Navigation extends Observable {
  /** Without a screen of its own, the game, which is always loaded. */
  view: { readonly name: ViewName; readonly screen?: Screen } = { name: 'play' };
  dialog: Screen | undefined;
  /** The game that the review shows. Without one it shows the last that ended. */
  reviewed: Recorded | undefined;
  /** A position that waits to be taken onto the analysis board. */
  toStudy: Position | undefined;
  readonly #load: (name: Exclude<ViewName, 'play'> | DialogName) => Promise<Screen>;
  readonly #alerts: Alerts;

  constructor(load: (name: Exclude<ViewName, 'play'> | DialogName) => Promise<Screen>, alerts: Alerts) {
    super();
    this.#load = load;
    this.#alerts = alerts;
    window.addEventListener('popstate', ({ state }) =>
      this.#enter(VIEW_NAMES.includes(state) ? state : 'play'),
    );
    history.replaceState('play', '');
  }

  get isGameInSight(): boolean {
    return this.view.name === 'play' && !this.dialog;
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
    this.#alerts.attempt(async () => this.#cover(this.view, await this.#load(name)));
  }

  readonly closeDialog = (): void => this.#cover(this.view, undefined);

  #enter(name: ViewName): void {
    this.#alerts.attempt(async () => {
      const screen = name === 'play' ? undefined : await this.#load(name);
      if (name === (history.state ?? 'play')) this.#cover({ name, screen }, undefined);
    });
  }

  #cover(view: Navigation['view'], dialog: Screen | undefined): void {
    this.view = view;
    this.dialog = dialog;
    this.changed();
  }
}
