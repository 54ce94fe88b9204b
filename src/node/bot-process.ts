import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { DemineError } from '../core/errors.ts';
import { MAX_FILE_BYTES } from '../formats/file-size.ts';
import { reasonOf } from './failures.ts';
import { killTree, spawnTree } from './process-tree.ts';

export interface BotSetup {
  readonly command: string;
  /** The longest wait for an answer. */
  readonly seconds: number;
  readonly env: NodeJS.ProcessEnv;
  /** Takes what the bot writes to its standard error, and resolves when it can take more. */
  readonly onRemark: (bytes: Uint8Array) => Promise<void>;
}

/** How long a bot has to tidy up once its input ends. */
const GRACE_MS = 1000;

/** A running program that answers each line with a line. After any fault it is killed, and answers no more. */
export class BotProcess {
  readonly #setup: BotSetup;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  readonly #timer: NodeJS.Timeout;
  #waiting: { resolve(answer: string): void; reject(fault: DemineError): void } | undefined;
  #game = 0;
  #unfinished = '';
  #heard = 0;
  #hasAnswered = false;
  #fault: ((game: number) => DemineError) | undefined;

  constructor(setup: BotSetup) {
    const { command, seconds, env, onRemark } = setup;
    const child = spawnTree(command, env);
    this.#setup = setup;
    this.#child = child;
    this.#timer = setTimeout(() => this.#checkForStall(), seconds * 1000);
    this.#closed = new Promise((resolve) => child.once('close', resolve));
    const exited = (status: number | string): void =>
      this.#fail(
        (game) => new DemineError('bot-exited', { game, command, status, hasAnswered: this.#hasAnswered }),
      );
    child.on('error', (error) => exited(reasonOf(error)));
    // Its pipes close, and its last words arrive, only when all that it started has gone too.
    child.on('exit', () => killTree(child));
    child.on('close', (status, signal) => exited(status ?? String(signal)));
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.stderr.on('data', (bytes: Uint8Array) => {
      child.stderr.pause();
      onRemark(bytes).then(() => child.stderr.resume());
    });
  }

  ask(line: string, game: number): Promise<string> {
    if (this.#fault) return Promise.reject(this.#fault(game));
    this.#game = game;
    this.#heard = 0;
    this.#timer.refresh();
    this.#child.stdin.write(`${line}\n`);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** Ends its input, and kills it if it does not take the hint. One in mid-turn is killed at once. */
  async close(): Promise<void> {
    const child = this.#child;
    clearTimeout(this.#timer);
    if (this.#waiting) killTree(child);
    this.#fault ??= () => new DemineError('cancelled', {});
    this.#waiting?.reject(this.#fault(this.#game));
    child.stdin.end();
    await Promise.race([this.#closed, delay(GRACE_MS, undefined, { ref: false })]);
    killTree(child);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }

  #hear(text: string): void {
    if (this.#fault) return;
    this.#heard += text.length;
    this.#unfinished += text;
    if (this.#heard > MAX_FILE_BYTES) this.#flooded('long-line');
    else if (text.includes('\n')) this.#takeLine();
  }

  /** Blank lines are passed over. */
  #takeLine(): void {
    const text = this.#unfinished.trimStart();
    const end = text.indexOf('\n');
    this.#unfinished = end < 0 ? text : '';
    if (end < 0) return;
    const waiting = this.#waiting;
    if (!waiting || text.slice(end).trim() !== '') this.#flooded('extra-line');
    else {
      this.#waiting = undefined;
      this.#hasAnswered = true;
      waiting.resolve(text.slice(0, end).trimEnd());
    }
  }

  #flooded(fault: 'extra-line' | 'long-line'): void {
    this.#fail((game) => new DemineError('bot-flooded', { game, command: this.#setup.command, fault }));
  }

  /** This process may have been the busy one, so what has arrived meanwhile is read first. */
  #checkForStall(): void {
    const { command, seconds } = this.#setup;
    const late = this.#waiting;
    setImmediate(() => {
      if (late && late === this.#waiting)
        this.#fail((game) => new DemineError('bot-stalled', { game, command, seconds }));
    });
  }

  #fail(fault: (game: number) => DemineError): void {
    this.#fault ??= fault;
    killTree(this.#child);
    this.#waiting?.reject(this.#fault(this.#game));
    this.#waiting = undefined;
  }
}
