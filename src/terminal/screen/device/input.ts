// Bytes from a terminal as keys, mouse reports and pastes. `node:readline` is no help here: it cuts
// a mouse report into key presses, any of which could be a move.

import type { Button } from '../../../core/gestures.ts';
import type { Point } from '../../../core/path.ts';
import { keyName, type Modifiers } from '../../../play/keys.ts';

/** Its place is in characters. */
export type MouseInput = Point &
  (
    | { readonly kind: 'press' | 'release'; readonly button: Button; readonly shift: boolean }
    | { readonly kind: 'move' }
    | { readonly kind: 'wheel'; readonly down: number; readonly right: number }
  );

export type TerminalInput =
  | MouseInput
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'blur' };

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

// These match what follows an Escape byte.
const LEGACY_MOUSE = /\[M[\s\S]{3}/y;
const SEQUENCE = /\[\[[A-E]|\[(?!M)[0-9:;<=>?]*(?:[$@-Z\\-~]|\[(?!$))|O\d?[A-Za-z]/y;
const UNFINISHED = /(?:\[M[\s\S]{0,2}|\[\[|\[[0-9:;<=>?]{0,32}|O\d?)?$/y;
// Text is held a byte to a character, because a legacy mouse report is not UTF-8.
const CHARACTER = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\s\S]/y;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/y;

const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
const CONTROL_KEYS: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** By a sequence's last letter, or by its number if it ends in a sign. */
const SEQUENCE_KEYS: Partial<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', M: 'enter', Z: 'tab' },
  ...{ a: 'up', b: 'down', c: 'right', d: 'left', P: 'f1', Q: 'f2', R: 'f3', S: 'f4' },
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end' },
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, at) => [code, `f${at + 1}`]),
  ),
};

export class InputDecoder {
  readonly #emit: (input: TerminalInput) => void;
  #held = '';
  /** A legacy release does not say which button it is. */
  #lastPressed = 0;

  constructor(emit: (input: TerminalInput) => void) {
    this.#emit = emit;
  }

  /** What is held back because more of it may follow: an Escape alone, or a longer start. */
  get waitingOn(): 'escape' | 'sequence' | undefined {
    if (this.#held === '') return undefined;
    return this.#held === ESC ? 'escape' : 'sequence';
  }

  feed(bytes: Buffer): void {
    const text = this.#held + bytes.toString('latin1');
    let at = 0;
    while (at < text.length) {
      const length = text[at] === ESC ? this.#readEscape(text, at) : this.#readCharacter(text, at, false);
      if (length === 0) break;
      at += length;
    }
    this.#held = text.slice(at);
  }

  /** Nothing more came: an Escape alone was the key, and any other start is dropped. */
  giveUp(): void {
    const wasEscape = this.#held === ESC;
    this.#held = '';
    if (wasEscape) this.#key('escape');
  }

  /** Like the other readers, returns how many bytes it took: none if it needs more. */
  #readEscape(text: string, at: number): number {
    if (text.startsWith(PASTE_START, at)) return this.#readPaste(text, at);
    const legacy = matchAt(LEGACY_MOUSE, text, at + 1);
    const sequence = legacy ?? matchAt(SEQUENCE, text, at + 1);
    if (legacy) this.#legacyMouse(legacy);
    else if (sequence) this.#sequence(sequence);
    if (sequence) return 1 + sequence.length;
    if (matchAt(UNFINISHED, text, at + 1) !== undefined) return 0;
    if (text[at + 1] <= ' ') {
      this.#key('escape');
      return 1;
    }
    // The digits of a broken report must not be taken for keys.
    const broken = matchAt(/\[[0-9:;<=>?]*/y, text, at + 1);
    const length = broken?.length ?? this.#readCharacter(text, at + 1, true);
    return length && 1 + length;
  }

  #readPaste(text: string, at: number): number {
    const end = text.indexOf(PASTE_END, at);
    if (end < 0) return 0;
    this.#emit({ kind: 'paste', text: asUtf8(text.slice(at + PASTE_START.length, end)) });
    return end + PASTE_END.length - at;
  }

  #readCharacter(text: string, at: number, alt: boolean): number {
    if (matchAt(UNFINISHED_CHARACTER, text, at)) return 0;
    const bytes = matchAt(CHARACTER, text, at) ?? '';
    const code = bytes.charCodeAt(0);
    const named = CONTROL_KEYS[bytes];
    if (named) this.#key(named, { alt });
    else if (code < 0x20) this.#key(String.fromCharCode(code + 0x40), { ctrl: true, alt });
    else if (code < 0x80 || bytes.length > 1) this.#key(asUtf8(bytes), { alt });
    return bytes.length;
  }

  #sequence(sequence: string): void {
    const last = sequence.slice(-1);
    const numbers = sequence.match(/\d+/g)?.map(Number) ?? [];
    if (sequence[1] === '<') {
      if (numbers.length === 3)
        this.#mouse(numbers[0], { x: numbers[1] - 1, y: numbers[2] - 1 }, last === 'm');
    } else if (sequence === '[O') this.#emit({ kind: 'blur' });
    // The Linux console's first five function keys.
    else if (sequence.length === 3 && sequence[1] === '[') this.#key(`f${'ABCDE'.indexOf(last) + 1}`);
    else {
      const isReply = /^\[[=>?]/.test(sequence);
      const name = !isReply && SEQUENCE_KEYS['~^$'.includes(last) ? numbers[0] : last];
      if (name) this.#key(name, modifiersOf(sequence, numbers[1]));
    }
  }

  #legacyMouse(report: string): void {
    const [code, column, row] = [2, 3, 4].map((at) => report.charCodeAt(at) - 0x20);
    const isRelease = (code & 0b1100011) === 3;
    this.#mouse(isRelease ? this.#lastPressed : code, { x: column - 1, y: row - 1 }, isRelease);
  }

  #mouse(code: number, point: Point, isRelease: boolean): void {
    const [button, shift] = [code & 3, (code & 4) !== 0];
    if (code >= 128 || code < 0) return;
    if (code & 64) {
      const step = button & 1 ? 1 : -1;
      const sideways = button >= 2 || (code & 0b11100) !== 0;
      if (!isRelease)
        this.#emit({ kind: 'wheel', ...point, down: sideways ? 0 : step, right: sideways ? step : 0 });
    } else if (code & 32) this.#emit({ kind: 'move', ...point });
    else if (button < BUTTONS.length) {
      if (!isRelease) this.#lastPressed = button;
      this.#emit({ kind: isRelease ? 'release' : 'press', ...point, button: BUTTONS[button], shift });
    }
  }

  #key(name: string, modifiers?: Modifiers): void {
    const key = keyName(name, modifiers);
    if (key) this.#emit({ kind: 'key', key });
  }
}

/** xterm gives them as a second number; rxvt changes the last character instead. */
function modifiersOf(sequence: string, parameter = 1): Modifiers {
  const bits = parameter - 1;
  return {
    shift: (bits & 1) !== 0 || /^\[(Z|[a-d]|\d+\$)$/.test(sequence),
    alt: (bits & 2) !== 0,
    ctrl: (bits & 4) !== 0 || /^O[a-d]$|\^$/.test(sequence),
  };
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function asUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}
