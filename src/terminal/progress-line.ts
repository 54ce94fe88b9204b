import { canRedraw, type Streams } from './streams.ts';
import { clipToWidth } from './text-width.ts';

const QUIET_MS = 300;
const REDRAW_MS = 100;
const PIPED_MS = 5000;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

/** Progress on standard error: a bar redrawn in place on a terminal, else a line now and then. Quick jobs show none. */
export class ProgressLine {
  readonly #streams: Streams;
  readonly #inPlace: boolean;
  #dueAt: number;
  #showing = false;

  constructor(streams: Streams) {
    this.#streams = streams;
    this.#inPlace = canRedraw(streams.stderr, streams.env);
    this.#dueAt = performance.now() + (this.#inPlace ? QUIET_MS : PIPED_MS / 2);
  }

  /** `done` is a share from 0 to 1. */
  update(done: number, label: string): void {
    const now = performance.now();
    if (now < this.#dueAt) return;
    this.#dueAt = now + (this.#inPlace ? REDRAW_MS : PIPED_MS);
    const { stderr } = this.#streams;
    const bar = '#'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const text = `[${bar}] ${Math.floor(done * 100)}% ${label}`;
    stderr.write(this.#inPlace ? ERASE_LINE + clipToWidth(text, (stderr.columns || 80) - 1) : `${text}\n`);
    this.#showing = this.#inPlace;
  }

  /** Takes the bar away, before other output or at the end. */
  clear(): void {
    if (this.#showing) this.#streams.stderr.write(ERASE_LINE);
    this.#showing = false;
  }
}
