// A paste that the terminal does not mark arrives as if it were typed, and each letter would be a command.
// What gives it away is that it comes faster than anyone types.

export interface PasteListener {
  /** Bytes that are no paste. */
  typed(bytes: Buffer): void;
  pasted(text: string): void;
}

/** No two keys are struck this close together. A paste, once recognised, is given longer to go on. */
const QUIET_MS = { key: 15, paste: 100 };
const SHORTEST_PASTE = 3;
/** Where pastes are marked as a rule, keys bunched up by a slow link are likelier. They have less variety than this. */
const FEWEST_DIFFERENT = 10;

/** No control characters but tabs and line ends, so no arrow key or mouse report. */
const TEXT = /^[\P{Cc}\t\r\n]+$/u;

export class UnmarkedPastes {
  readonly #listener: PasteListener;
  readonly #areMarkedAsARule: boolean;
  #gathered: Buffer = Buffer.alloc(0);
  #timer: NodeJS.Timeout | undefined;

  constructor(areMarkedAsARule: boolean, listener: PasteListener) {
    this.#areMarkedAsARule = areMarkedAsARule;
    this.#listener = listener;
  }

  feed(bytes: Buffer): void {
    if (this.#areMarkedAsARule) this.#sortAtOnce(bytes);
    else this.#gather(bytes);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #sortAtOnce(bytes: Buffer): void {
    const text = bytes.toString();
    if (!TEXT.test(text) || new Set(text).size < FEWEST_DIFFERENT) {
      this.#listener.typed(bytes);
      return;
    }
    // A program that types a line into a prompt sends its Enter along with it.
    const line = /^([^\r\n]+)\r$/.exec(text)?.[1];
    this.#listener.pasted(line ?? text);
    if (line) this.#listener.typed(bytes.subarray(-1));
  }

  #gather(bytes: Buffer): void {
    clearTimeout(this.#timer);
    const burst = Buffer.concat([this.#gathered, bytes]);
    this.#gathered = burst;
    const text = burst.toString();
    // One key that is held down repeats, and the repeats can bunch up.
    const isPaste = TEXT.test(text) && [...text].length >= SHORTEST_PASTE && new Set(text).size > 1;
    this.#timer = setTimeout(
      () => {
        this.#gathered = Buffer.alloc(0);
        if (isPaste) this.#listener.pasted(text);
        else this.#listener.typed(burst);
      },
      QUIET_MS[isPaste ? 'paste' : 'key'],
    );
  }
}
