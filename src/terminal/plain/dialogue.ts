// The plain game's side of the terminal: lines in, pages out.
import type { Interface } from 'node:readline';
import { DemineError } from '../../core/errors.ts';
import { gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { readLines } from '../../node/read-lines.ts';
import type { Jobs } from '../../play/jobs.ts';
import type { Observable } from '../../play/observable.ts';
import type { Room } from '../grid.ts';
import { roomOf } from '../grid-content.ts';
import { ProgressLine } from '../progress-line.ts';
import { withAsciiSigns } from '../signs.ts';
import { canRedraw, isAsciiOnly, type Streams, write } from '../streams.ts';
import { wrapText } from '../text-width.ts';

export interface DialogueOptions {
  /** Whether pages may replace each other. A screen reader needs them to follow each other. */
  readonly redraw: boolean;
  /** Stops whatever should not run during Ctrl-Z, and returns what starts it again. */
  onSuspend(): () => void;
}

/** Builds its lines only when shown, so that it can be fitted to the window again after a resize. */
type Page = (room: Room | undefined) => readonly string[];

const HOME = '\x1b[H';
const ERASE_BELOW = '\x1b[J';

export class Dialogue {
  /** Whether each page replaces the last. */
  readonly inPlace: boolean;
  readonly #streams: Streams;
  readonly #editor: Interface | undefined;
  readonly #lines: AsyncIterator<string>;
  readonly #onInterrupt = (): void => this.#interrupt();
  readonly #onResize = (): void => this.#showAgain();
  #page: Page | undefined;
  #notices: string[] = [];
  readonly #failures: unknown[] = [];
  #cancelWork: (() => void) | undefined;
  #stopWaiting: (() => void) | undefined;
  #interrupted = false;
  #inputEnded = false;
  #inputFailed = false;

  static async open(streams: Streams, options: DialogueOptions): Promise<Dialogue> {
    const { stdin: input, stdout: output, env } = streams;
    if (!input.isTTY || !canRedraw(output, env)) return new Dialogue(streams, options);
    const { createInterface } = await import('node:readline');
    return new Dialogue(streams, options, createInterface({ input, output, terminal: true }));
  }

  private constructor(streams: Streams, options: DialogueOptions, editor?: Interface) {
    this.#streams = streams;
    this.#editor = editor;
    this.#lines = (editor ?? readLines(streams.stdin))[Symbol.asyncIterator]();
    this.inPlace = options.redraw && editor !== undefined;
    // `SIGBREAK` is Ctrl+Break on Windows.
    process.on('SIGINT', this.#onInterrupt).on('SIGBREAK', this.#onInterrupt);
    editor?.on('SIGINT', this.#onInterrupt);
    editor?.on('close', () => {
      this.#inputEnded = true;
    });
    if (process.platform !== 'win32') editor?.on('SIGTSTP', () => this.#suspend(options));
    if (this.inPlace) streams.stdout.on('resize', this.#onResize);
  }

  /** Whether there is no going on: Ctrl-C asked to leave, or the input could not be read. */
  get isBroken(): boolean {
    return this.#interrupted || this.#inputFailed;
  }

  get isAtKeyboard(): boolean {
    return this.#editor !== undefined;
  }

  get isAscii(): boolean {
    return isAsciiOnly(this.#streams.env);
  }

  async show(page: Page): Promise<void> {
    const { stdout } = this.#streams;
    const room = roomOf(this.#streams);
    const notices = this.#notices.flatMap((notice) => wrapText(notice, room?.columns ?? Infinity));
    const lines = page(room && { ...room, rows: room.rows - notices.length });
    const text = this.#spell([...lines, ...notices].map((line) => `${line}\n`).join(''));
    // The first page scrolls what was on the screen out of the way, instead of wiping it.
    const scroll = this.#page ? '' : '\n'.repeat(room?.rows ?? 0);
    this.#page = page;
    await write(stdout, this.inPlace ? scroll + HOME + ERASE_BELOW + text : text);
  }

  /** A page of text alone. */
  showText(lines: readonly string[]): Promise<void> {
    return this.show((room) =>
      room && this.inPlace ? lines.flatMap((line) => wrapText(line, room.columns)) : lines,
    );
  }

  /** Something that came up by itself. Under pages that replace each other, it stays until the next answer. */
  notify(notice: string): void {
    if (!this.inPlace) return void this.#streams.stderr.write(`${this.#spell(notice)}\n`);
    this.#notices.push(notice);
    if (this.#stopWaiting) this.#showAgain();
  }

  /** The next line, or `undefined` at the end of input. Ctrl-C makes it throw `cancelled`. */
  async ask(question: string): Promise<string | undefined> {
    this.#throwIfInterrupted();
    const prompt = this.#spell(question);
    this.#editor?.setPrompt(`${prompt} `);
    // Where nothing echoes the answer, the prompt has to end its own line.
    if (!this.#editor) await write(this.#streams.stdout, prompt + (this.#streams.stdin.isTTY ? ' ' : '\n'));
    else if (!this.#inputEnded) this.#editor.prompt(true);
    const next = await new Promise<IteratorResult<string> | undefined>((resolve, reject) => {
      this.#stopWaiting = () => resolve(undefined);
      this.#lines.next().then(resolve, (error) => {
        this.#inputFailed = true;
        reject(error);
      });
    });
    this.#stopWaiting = undefined;
    this.#notices = [];
    if (next && !next.done) return next.value;
    if (this.#streams.stdin.isTTY) this.#streams.stdout.write('\n');
    this.#throwIfInterrupted();
    return undefined;
  }

  /** Something failed in the background. It is thrown by whoever next waits. */
  fail(error: unknown): void {
    this.#failures.push(error);
  }

  /** Waits for all pending work, with a progress bar. At a keyboard, Ctrl-C cancels just that work. */
  async waitFor(
    flow: Observable & { readonly jobs: Jobs },
    language: Language,
    cancel: () => void,
  ): Promise<void> {
    const progress = new ProgressLine(this.#streams);
    const unsubscribe = flow.subscribe(() => {
      const { slow } = flow.jobs;
      if (slow?.done !== undefined) progress.update(slow.done, gameText[language].activities[slow.activity]);
    });
    this.#cancelWork = cancel;
    await flow.jobs.settled();
    this.#cancelWork = undefined;
    unsubscribe();
    progress.clear();
    if (this.#failures.length > 0) throw this.#failures.shift();
  }

  close(): void {
    process.off('SIGINT', this.#onInterrupt).off('SIGBREAK', this.#onInterrupt);
    this.#streams.stdout.off('resize', this.#onResize);
    this.#editor?.close();
    // Input that stays open, as a bot's pipe does, would keep the process alive.
    this.#streams.stdin.destroy();
  }

  #spell(text: string): string {
    return this.isAscii ? withAsciiSigns(text) : text;
  }

  #interrupt(): void {
    this.#interrupted = !(this.#cancelWork && this.#editor);
    this.#cancelWork?.();
    this.#stopWaiting?.();
  }

  #throwIfInterrupted(): void {
    if (this.#interrupted) throw new DemineError('cancelled', {});
  }

  #suspend({ onSuspend }: DialogueOptions): void {
    const { stdin } = this.#streams;
    const goOn = onSuspend();
    stdin.setRawMode?.(false);
    // The whole job, as the terminal itself would: under `npm start` the shell waits for npm, not for us.
    // The call returns when the job is continued.
    process.kill(0, 'SIGTSTP');
    stdin.setRawMode?.(true);
    goOn();
    this.#showAgain();
  }

  #showAgain(): void {
    if (this.inPlace && this.#page) void this.show(this.#page);
    if (this.#stopWaiting) this.#editor?.prompt(true);
  }
}
