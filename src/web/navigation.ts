import type { JSX } from 'preact';
import type { PartialPosition } from '../core/partial.ts';
import type { ReadingNote } from '../formats/text/notes.ts';
import type { PositionReading } from '../formats/text/rows.ts';
import type { Content } from '../formats/types.ts';
import { Observable } from '../play/observable.ts';
import type { Picture } from '../scan/picture.ts';
import { type Address, formatAddress, parseAddress, type ViewName } from './address.ts';
import type { Alerts } from './alerts.ts';

export type DialogName = 'board' | 'menu' | 'share' | 'open' | 'settings' | 'help';
export type Recorded = Extract<Content, { kind: 'replay' }>;

/** A view or a dialog, with all that it uses already handed to it. */
export type Screen = () => JSX.Element;

/** One entry of the tab's history. */
export interface Destination extends Address {
  /** A replay that has no address, as from a file. The key tells it from others, since the browser hands back copies. */
  readonly held?: { readonly key: string; readonly content: Recorded };
}

const GAME: Destination = { name: 'play', path: [] };

/** Which view and which dialog are up. The browser's address and history follow, and lead. */
export class Navigation extends Observable {
  /** Without a screen of its own, the game, which is always loaded. */
  view: Destination & { readonly screen?: Screen } = GAME;
  dialog: Screen | undefined;
  /** A position that waits to be taken onto the analysis board. */
  toStudy: PositionReading | undefined;
  /** A screenshot that waits to be read. */
  toScan: Picture | undefined;
  readonly #load: (name: Exclude<ViewName, 'play'> | DialogName) => Promise<Screen>;
  readonly #alerts: Alerts;
  readonly #lastPlaces = new Map<ViewName, Destination>();
  /** Where the address points, though its view may still be loading. */
  #place = GAME;

  constructor(load: (name: Exclude<ViewName, 'play'> | DialogName) => Promise<Screen>, alerts: Alerts) {
    super();
    this.#load = load;
    this.#alerts = alerts;
  }

  get isGameInSight(): boolean {
    return this.view.name === 'play' && !this.dialog;
  }

  /** Shows the view of the page's address, now and whenever that changes. A share code's is the game. */
  followAddress(): Promise<void> {
    const follow = (): Promise<void> =>
      this.#enter({ ...(parseAddress(location.hash) ?? GAME), held: history.state?.held });
    window.addEventListener('popstate', follow);
    return follow();
  }

  /** Goes to the address `#name/path`, so that the browser's Back returns from it. */
  show(name: ViewName, path: readonly string[] = []): void {
    this.#go({ name, path });
  }

  /** What a tab does: it goes back to where its view was left, or from within the view to its start. */
  returnTo(name: ViewName): void {
    if (name === this.#place.name && this.#place.path.length === 0) return;
    this.#go((name !== this.#place.name && this.#lastPlaces.get(name)) || { name, path: [] });
  }

  /** Makes a view's tab lead to its start again. */
  forget(name: ViewName): void {
    this.#lastPlaces.delete(name);
  }

  review(content: Recorded): void {
    this.#go({ name: 'review', path: [], held: heldAs(content) });
  }

  /** Ties a replay to this entry of the history, and gives its key. */
  hold(content: Recorded): string {
    const held = heldAs(content);
    this.#lastPlaces.set(this.#place.name, { ...this.#place, held });
    record('replaceState', { ...this.#place, held });
    return held.key;
  }

  study(position: PartialPosition, notes: readonly ReadingNote[] = []): void {
    this.toStudy = { position, notes };
    this.show('analysis');
  }

  /** Without a picture, it shows the last one or asks for one. */
  scan(picture?: Picture): void {
    this.toScan = picture;
    this.show('analysis', ['picture']);
  }

  openDialog(name: DialogName): void {
    this.#alerts.attempt(async () => {
      const dialog = await this.#load(name);
      this.#cover(this.view, dialog);
    });
  }

  readonly closeDialog = (): void => this.#cover(this.view, undefined);

  #go(place: Destination): void {
    const isHere = formatAddress(place) === formatAddress(this.#place) && !place.held && !history.state?.held;
    if (!isHere) record('pushState', place);
    void this.#enter(place);
  }

  async #enter(place: Destination): Promise<void> {
    const { name } = place;
    this.#place = place;
    this.#lastPlaces.set(name, place);
    try {
      const screen = name === 'play' ? undefined : await this.#load(name);
      if (place === this.#place) this.#cover({ ...place, screen }, undefined);
    } catch (error) {
      // Back to what is shown, so that the tab can be tried again.
      if (place === this.#place) {
        this.#place = this.view;
        record('replaceState', this.view);
      }
      await this.#alerts.fail(error);
    }
  }

  #cover(view: Navigation['view'], dialog: Screen | undefined): void {
    this.view = view;
    this.dialog = dialog;
    this.changed();
  }
}

function heldAs(content: Recorded): NonNullable<Destination['held']> {
  return { key: Math.random().toString(36).slice(2), content };
}

function record(how: 'pushState' | 'replaceState', place: Destination): void {
  const address = location.pathname + location.search + formatAddress(place);
  try {
    history[how]({ held: place.held }, '', address);
  } catch {
    // Browsers limit an entry's size. A replay beyond that is shown all the same, but does not outlast a reload.
    history[how]({}, '', address);
  }
}
