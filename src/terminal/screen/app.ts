import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import type { Language } from '../../messages/language.ts';
import { type ScreenText, screenText } from '../../messages/screen/index.ts';
import type { Host } from '../../play/host.ts';
import { GAME_KEYS, type GameAction, Keymap, VIEWER_KEYS, type ViewerAction } from '../../play/keys.ts';
import type { GameRequest } from '../../play/new-game.ts';
import type { Keeper } from '../../play/storage/keeper.ts';
import type { Settings } from '../../play/storage/settings.ts';
import { Table, type TableSurroundings } from '../../play/table.ts';
import { asAscii } from '../signs.ts';
import { colourLevel, isAsciiOnly, type Streams } from '../streams.ts';
import { contains } from './device/canvas.ts';
import type { MouseInput, TerminalInput } from './device/input.ts';
import { type Signals, Terminal } from './device/terminal.ts';
import { Drawing, type Hotspot } from './drawing.ts';
import { type Look, makeLook } from './look/look.ts';
import type { Notices } from './notices.ts';
import type { View } from './view.ts';

/** All that the full screen needs from outside. */
export interface AppOptions {
  readonly streams: Streams;
  readonly signals: Signals;
  readonly host: Host;
  readonly keeper: Keeper;
  readonly notices: Notices;
  readonly request: GameRequest;
  /** With the command line's flags laid over them. */
  readonly settings: Settings & { readonly language: Language };
  saveSettings(changes: Partial<Settings>): void;
}

const LONGEST_HOLD_MS = 250;

/** The full screen: a stack of views, and the loop that hands input to the top one and draws it. */
export class App implements TableSurroundings {
  readonly isWatched = true;
  readonly table: Table;
  readonly host: Host;
  readonly keeper: Keeper;
  readonly notices: Notices;
  readonly gameKeys: Keymap<GameAction>;
  readonly viewerKeys: Keymap<ViewerAction>;
  readonly terminal: Terminal;
  readonly isAscii: boolean;
  readonly #options: AppOptions;
  readonly #views: View[] = [];
  #settings: AppOptions['settings'];
  #look: Look | undefined;
  #hotspots: readonly Hotspot[] = [];
  #held: Hotspot | undefined;
  #wakeUp: NodeJS.Timeout | undefined;
  #isFrameDue = false;
  /** Input that waits its turn behind `launchFirst`, and how many pieces of work it waits for. */
  readonly #typedAhead: TerminalInput[] = [];
  #holds = 0;
  /** Set for as long as the game runs. */
  #finish: ((outcome: Promise<number>) => void) | undefined;

  constructor(options: AppOptions) {
    const { streams, signals, settings } = options;
    this.#options = options;
    this.#settings = settings;
    this.host = options.host;
    this.keeper = options.keeper;
    this.notices = options.notices;
    this.notices.onAdded = () => this.redraw();
    this.table = new Table(options.request, this);
    this.table.subscribe(() => this.redraw());
    this.gameKeys = new Keymap(GAME_KEYS, settings.keys);
    this.viewerKeys = new Keymap(VIEWER_KEYS, settings.keys);
    this.isAscii = isAsciiOnly(streams.env);
    this.terminal = new Terminal(streams, signals, {
      input: (input) => {
        this.#typedAhead.push(input);
        this.#catchUp();
      },
      settle: () => this.#guard(() => this.#draw()),
      suspend: () => this.#top?.hide?.(),
      resume: () => this.#top?.show?.(),
      end: (status) => this.quit(status),
      fail: (error) => this.#fail(error),
    });
  }

  get settings(): AppOptions['settings'] {
    return this.#settings;
  }

  get language(): Language {
    return this.#settings.language;
  }

  get text(): ScreenText {
    return screenText[this.language];
  }

  get look(): Look {
    const { stdout, env } = this.#options.streams;
    this.#look ??= makeLook(this.#settings.theme, colourLevel(stdout, env), this.isAscii);
    return this.#look;
  }

  /** Resolves to the exit status once the game is saved and the terminal is given back. */
  run(first: View): Promise<number> {
    return new Promise((resolve) => {
      this.#finish = resolve;
      this.terminal.open();
      this.#guard(() => {
        this.open(first);
        this.#draw();
      });
    });
  }

  open(view: View): void {
    this.#switchView(() => this.#views.push(view));
  }

  /** Closes the top view; closing the last one quits. */
  back(): void {
    if (this.#views.length === 1) this.quit();
    else this.#switchView(() => this.#views.pop());
  }

  /** Closes every view but the first. */
  unwind(): void {
    this.#switchView(() => this.#views.splice(1));
  }

  /** Closes every view, and shows this one. */
  reset(view: View): void {
    this.#switchView(() => this.#views.splice(0, Infinity, view));
  }

  quit(status = 0): void {
    this.#end(() => status);
  }

  /** Takes effect at once, and is kept for later runs. */
  changeSettings(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes, language: changes.language ?? this.language };
    this.#look = undefined;
    this.#options.saveSettings(changes);
  }

  /** For changes that no input caused. Any number of calls lead to one frame. */
  redraw(): void {
    if (this.#isFrameDue || !this.#finish) return;
    this.#isFrameDue = true;
    setImmediate(() => this.#isFrameDue && this.#guard(() => this.#draw()));
  }

  /** An expected failure becomes a notice; any other ends the game. */
  readonly onFailure = (error: unknown): void => {
    if (error instanceof DemineError) this.notices.add((language) => describeError(error, language));
    else this.#fail(error);
  };

  /** Lets work go on while input is heard. */
  launch(work: Promise<unknown>): void {
    work.then(() => this.redraw(), this.onFailure);
  }

  /** For work that is over in a moment and changes what the next key means. Input waits for it, but not for long. */
  launchFirst(work: Promise<unknown>): void {
    let timer: NodeJS.Timeout | undefined;
    const patience = new Promise((resolve) => {
      timer = setTimeout(resolve, LONGEST_HOLD_MS);
    });
    this.#holds++;
    this.launch(work);
    void Promise.race([Promise.allSettled([work]), patience]).then(() => {
      clearTimeout(timer);
      this.#holds--;
      this.#catchUp();
      this.redraw();
    });
  }

  #catchUp(): void {
    while (this.#holds === 0) {
      const input = this.#typedAhead.shift();
      if (!input) return;
      this.#guard(() => this.#hear(input));
    }
  }

  get #top(): View | undefined {
    return this.#views.at(-1);
  }

  #switchView(change: () => void): void {
    if (!this.#finish) return;
    this.#top?.hide?.();
    change();
    this.#hotspots = [];
    this.#top?.show?.();
    this.redraw();
  }

  #hear(input: TerminalInput): void {
    const view = this.#top;
    if (input.kind === 'paste') view?.paste?.(input.text);
    else if (input.kind === 'blur') view?.blur?.();
    else if (input.kind === 'key') this.#press(input.key);
    else if (!this.#click(input)) view?.mouse?.(input);
  }

  #press(key: string): void {
    // Escape and a quick second key arrive just as Alt with that key does.
    const isTwoKeys =
      /^alt\+.$/u.test(key) && !this.gameKeys.actionFor(key) && !this.viewerKeys.actionFor(key);
    for (const each of isTwoKeys ? ['escape', key.slice('alt+'.length)] : [key]) this.#top?.key(each);
  }

  /** A button acts when it is let go, if the pointer is still on it. Returns whether the input was a button's. */
  #click(input: MouseInput): boolean {
    if (!('button' in input) || input.button !== 'left') return false;
    const held = this.#held;
    this.#held =
      input.kind === 'press' ? this.#hotspots.findLast((spot) => contains(spot, input)) : undefined;
    if (input.kind === 'press') return this.#held !== undefined;
    if (held && contains(held, input)) held.onClick();
    return held !== undefined;
  }

  #draw(): void {
    const view = this.#top;
    const wakeInMs = view?.tick?.();
    const keepChinese = this.language !== 'en';
    const drawing = new Drawing(this.terminal, this.look, (text) =>
      this.isAscii ? asAscii(text, keepChinese) : text,
    );
    view?.draw(drawing);
    this.terminal.show(drawing.canvas, view?.mouseUse ?? 'buttons');
    this.#hotspots = drawing.hotspots;
    this.#isFrameDue = false;
    clearTimeout(this.#wakeUp);
    if (wakeInMs !== undefined) this.#wakeUp = setTimeout(() => this.redraw(), wakeInMs);
  }

  #guard(work: () => void): void {
    try {
      if (this.#finish) work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#end(() => {
      throw error;
    });
  }

  // The game is saved first, because writing to a terminal that has hung up ends the process.
  #end(outcome: () => number): void {
    const finish = this.#finish;
    this.#finish = undefined;
    clearTimeout(this.#wakeUp);
    const windUp = async (): Promise<void> => {
      this.#views.splice(0).at(-1)?.hide?.();
      await this.table.close();
    };
    finish?.(
      windUp()
        .finally(() => this.terminal.close())
        .then(outcome),
    );
  }
}
