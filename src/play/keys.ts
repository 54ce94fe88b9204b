// What the keys do, in the terminal and the browser alike. Players store these action and key names
// in their settings, so neither may be renamed.
import type { GameAction, KeyFault, ViewerAction } from '../messages/keys/actions.ts';

export type { GameAction, ViewerAction };

type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** From the settings: for each action named, the keys that replace its own. */
export type Rebindings = Readonly<Partial<Record<string, string | readonly string[]>>>;

/** The ways to step through a proof, which are the same in a game and in a review. */
export const FRAME_ACTIONS = ['previous-frame', 'next-frame', 'answer'] as const;
export type FrameAction = (typeof FRAME_ACTIONS)[number];

export function isFrameAction(action: string | undefined): action is FrameAction {
  return FRAME_ACTIONS.some((each) => each === action);
}

const FRAME_KEYS: Bindings<FrameAction> = {
  'previous-frame': [',', '<'],
  'next-frame': ['.', '>'],
  answer: ['I'],
};

export const GAME_KEYS: Bindings<GameAction> = {
  up: ['up', 'k', 'w'],
  down: ['down', 'j', 's'],
  left: ['left', 'h', 'a'],
  right: ['right', 'l', 'd'],
  'leap-up': ['ctrl+up'],
  'leap-down': ['ctrl+down'],
  'leap-left': ['ctrl+left'],
  'leap-right': ['ctrl+right'],
  'edge-up': ['shift+up', 'K', 'W', 'pageup'],
  'edge-down': ['shift+down', 'J', 'S', 'pagedown'],
  'edge-left': ['shift+left', 'H', 'A', 'home'],
  'edge-right': ['shift+right', 'L', 'D', 'end'],
  'next-number': ['e', ']', 'tab'],
  'previous-number': ['E', '[', 'shift+tab'],
  open: ['space', 'enter'],
  flag: ['f'],
  chord: ['c'],
  'flag-mode': ['m'],
  new: ['n', 'f2'],
  retry: ['r'],
  beginner: ['1'],
  intermediate: ['2'],
  expert: ['3'],
  custom: ['4'],
  daily: ['5'],
  pause: ['p'],
  undo: ['u'],
  redo: ['U'],
  hint: ['i'],
  ...FRAME_KEYS,
  odds: ['o'],
  solver: ['!'],
  share: ['y'],
  'enter-code': ['Y'],
  review: ['v'],
  missed: ['x'],
  learn: ['g'],
  history: ['b'],
  stats: ['t'],
  coach: ['T'],
  menu: ['escape'],
  help: ['?', 'f1'],
  quit: ['q'],
};

export const VIEWER_KEYS: Bindings<ViewerAction> = {
  'play-pause': ['space', 'p'],
  'step-back': ['left', 'h', 'a'],
  'step-forward': ['right', 'l', 'd'],
  'seek-back': ['shift+left', 'H', 'A', 'pageup'],
  'seek-forward': ['shift+right', 'L', 'D', 'pagedown'],
  'to-start': ['home'],
  'to-end': ['end'],
  slower: ['-', 'down', 'j', 's'],
  faster: ['+', '=', 'up', 'k', 'w'],
  'previous-mistake': ['E', '[', 'shift+tab'],
  'next-mistake': ['e', ']', 'tab'],
  hint: ['i'],
  ...FRAME_KEYS,
  odds: ['o'],
  wasted: ['x'],
  zini: ['z'],
  learn: ['g'],
  summary: ['v'],
  'play-on': ['c'],
  help: ['?', 'f1'],
  close: ['escape', 'q'],
};

const NAMED_KEY =
  /^(up|down|left|right|space|enter|tab|escape|backspace|delete|insert|home|end|pageup|pagedown|f[1-9]|f1[0-2])$/;
const OTHER_NAMES = new Map([
  [' ', 'space'],
  ['esc', 'escape'],
  ['return', 'enter'],
  ['del', 'delete'],
  ['page up', 'pageup'],
  ['page down', 'pagedown'],
  ['pgup', 'pageup'],
  ['pgdn', 'pagedown'],
]);

/** These interrupt, suspend and repaint the terminal game, whatever the settings say. */
const RESERVED = ['ctrl+c', 'ctrl+z', 'ctrl+l'];

export interface Modifiers {
  readonly ctrl?: boolean;
  readonly alt?: boolean;
  readonly shift?: boolean;
}

/**
 * The one name of a key: `f`, `F`, `space`, `shift+left`, `ctrl+r`. `key` is a character or a key's name,
 * as `KeyboardEvent.key` gives them. A character already shows Shift, and a full-width one counts as plain.
 */
export function keyName(key: string, { ctrl, alt, shift }: Modifiers = {}): string | undefined {
  const typed = key.normalize('NFKC');
  const word = typed.toLowerCase().replace(/^arrow/, '');
  const named = OTHER_NAMES.get(word) ?? word;
  const prefix = (ctrl ? 'ctrl+' : '') + (alt ? 'alt+' : '');
  if (NAMED_KEY.test(named)) return prefix + (shift ? 'shift+' : '') + named;
  return /^\P{C}$/u.test(typed) ? prefix + (ctrl ? word : typed) : undefined;
}

/** A function key is out of the way of fingers that play, so it needs no second thought. Those who race restart with F2. */
export function isDeliberateKey(key: string): boolean {
  return /^f\d/.test(key);
}

/** A key as a player writes it in the settings: `Ctrl+R`, `shift-left`, `x`. */
function parseKey(text: string): string | undefined {
  const [, prefix = '', key = ''] =
    /^((?:(?:ctrl|control|alt|shift) *[+-] *)*)(.+)$/i.exec(text.normalize('NFKC').trim() || text) ?? [];
  const shift = /shift/i.test(prefix);
  const name = keyName(shift ? key.toUpperCase() : key, {
    ctrl: /ctrl|control/i.test(prefix),
    alt: /alt/i.test(prefix),
    shift,
  });
  return name === undefined || RESERVED.includes(name) ? undefined : name;
}

/** What is wrong with the player's rebindings. A keymap leaves those parts out and keeps the rest. */
export function keyFaults(rebindings: Rebindings): KeyFault[] {
  return Object.entries(rebindings).flatMap(([action, keys = []]): KeyFault[] => {
    if (!Object.hasOwn(GAME_KEYS, action) && !Object.hasOwn(VIEWER_KEYS, action)) return [{ action }];
    return [keys].flat().flatMap((key) => (parseKey(key) ? [] : [{ action, key }]));
  });
}

/** One table of keys with the player's rebindings laid over it. A rebound key leaves its old action. */
export class Keymap<Action extends string> {
  readonly actions: readonly Action[];
  readonly #actionOfKey = new Map<string, Action>();

  constructor(defaults: Bindings<Action>, rebindings: Rebindings = {}) {
    this.actions = Object.keys(defaults) as Action[];
    for (const action of this.actions) {
      for (const key of usableKeys(rebindings[action]) ?? []) this.#actionOfKey.set(key, action);
    }
    for (const action of this.actions) {
      if (usableKeys(rebindings[action])) continue;
      for (const key of defaults[action]) if (!this.#actionOfKey.has(key)) this.#actionOfKey.set(key, action);
    }
  }

  /** `key` is a name that `keyName` gave. */
  actionFor(key: string | undefined): Action | undefined {
    return key === undefined ? undefined : this.#actionOfKey.get(key);
  }

  /** The first is the one to show where there is room for only one. */
  keysFor(action: Action): string[] {
    return [...this.#actionOfKey].filter(([, bound]) => bound === action).map(([key]) => key);
  }
}

/** An empty list unbinds an action; a list of misspelt keys alone leaves it as it was. */
function usableKeys(written: Rebindings[string]): string[] | undefined {
  if (written === undefined) return undefined;
  const keys = [written].flat().flatMap((key) => parseKey(key) ?? []);
  return keys.length > 0 || written.length === 0 ? keys : undefined;
}
