import type { EventEmitter } from 'node:events';
import type { Streams } from '../../streams.ts';
import type { Canvas } from './canvas.ts';
import { InputDecoder, type TerminalInput } from './input.ts';
import { Painter } from './painter.ts';
import { UnmarkedPastes } from './pastes.ts';
import { passesReports } from './windows.ts';

/** The part of `process` that carries signals. Handed in, so that tests can send them. */
export type Signals = Pick<EventEmitter, 'on' | 'off'> &
  Pick<NodeJS.Process, 'kill' | 'pid' | 'platform' | 'version'>;

/** `hover` adds moves with no button down; `none` leaves the mouse to the terminal, for selecting text. */
export type MouseUse = 'buttons' | 'hover' | 'none';

export interface TerminalListener {
  input(input: TerminalInput): void;
  /** All the input that had arrived is handed over, or the screen needs painting anew. */
  settle(): void;
  suspend(): void;
  resume(): void;
  /** The game must end now, with this exit status. */
  end(status: number): void;
  fail(error: unknown): void;
}

// The other screen; no cursor; no wrapping; mouse buttons and drags, in the long form; focus; marked pastes.
const TAKE = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h';
const GIVE_BACK =
  '\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_MODES: Record<MouseUse, string> = {
  buttons: '\x1b[?1003l\x1b[?1000h\x1b[?1002h',
  hover: '\x1b[?1003h',
  none: '\x1b[?1003l\x1b[?1002l\x1b[?1000l',
};

/** How long the rest of a sequence is waited for. An Escape alone is a key, so it cannot wait long. */
const PATIENCE_MS = { escape: 40, sequence: 1000 };
/** `SIGBREAK` is Ctrl+Break on Windows, which raw mode does not turn into a key. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };

/** The terminal, from when it is taken over until it is given back, however that comes about. */
export class Terminal {
  readonly #streams: Streams;
  readonly #signals: Signals;
  readonly #listener: TerminalListener;
  readonly #painter = new Painter();
  readonly #decoder = new InputDecoder((input) => this.#hear(input));
  readonly #pastes: UnmarkedPastes;
  #unbinders: (() => void)[] = [];
  #patience: NodeJS.Timeout | undefined;
  #isTaken = false;
  #mouseUse: MouseUse = 'buttons';

  constructor(streams: Streams, signals: Signals, listener: TerminalListener) {
    this.#streams = streams;
    this.#signals = signals;
    this.#listener = listener;
    this.#pastes = new UnmarkedPastes(passesReports(signals), {
      typed: (bytes) => this.#read(bytes),
      pasted: (text) => {
        this.#hear({ kind: 'paste', text });
        listener.settle();
      },
    });
  }

  get width(): number {
    return this.#streams.stdout.columns || 80;
  }

  get height(): number {
    return this.#streams.stdout.rows || 24;
  }

  open(): void {
    const { stdin, stdout } = this.#streams;
    const listener = this.#listener;
    this.#bind(stdin, 'data', (bytes: Buffer) =>
      this.#decoder.waitingOn ? this.#read(bytes) : this.#pastes.feed(bytes),
    );
    this.#bind(stdin, 'end', () => listener.end(STATUS.SIGHUP));
    // Never unbound: giving back a terminal that has gone away raises one more error.
    stdin.on('error', () => listener.end(STATUS.SIGHUP));
    this.#bind(stdout, 'resize', () => this.#repaint());
    for (const [signal, status] of Object.entries(STATUS))
      this.#bind(this.#signals, signal, () => listener.end(status));
    this.#bind(this.#signals, 'uncaughtException', (error: unknown) => listener.fail(error));
    this.#bind(this.#signals, 'exit', () => this.#giveBack());
    // A stop that cannot be caught lets the shell change the terminal's modes behind our back.
    this.#bind(this.#signals, 'SIGCONT', () => this.#retake());
    this.#signals.on('SIGTSTP', this.#onStopSignal);
    this.#take();
  }

  close(): void {
    for (const unbind of this.#unbinders.splice(0)) unbind();
    this.#signals.off('SIGTSTP', this.#onStopSignal);
    clearTimeout(this.#patience);
    this.#pastes.stop();
    this.#giveBack();
    this.#streams.stdin.pause();
  }

  show(canvas: Canvas, mouseUse: MouseUse): void {
    if (!this.#isTaken) return;
    const output = this.#painter.paint(canvas) + (mouseUse === this.#mouseUse ? '' : MOUSE_MODES[mouseUse]);
    this.#mouseUse = mouseUse;
    if (output) this.#streams.stdout.write(output);
  }

  /** Offers text to the clipboard. Terminals do not say whether they took it. */
  copy(text: string): void {
    this.#streams.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  #read(bytes: Buffer): void {
    clearTimeout(this.#patience);
    this.#decoder.feed(bytes);
    const { waitingOn } = this.#decoder;
    if (waitingOn && this.#isTaken) {
      this.#patience = setTimeout(() => {
        this.#decoder.giveUp();
        this.#listener.settle();
      }, PATIENCE_MS[waitingOn]);
    }
    this.#listener.settle();
  }

  #hear(input: TerminalInput): void {
    if (!this.#isTaken) return;
    const key = input.kind === 'key' && input.key;
    if (key === 'ctrl+c') this.#listener.end(STATUS.SIGINT);
    // The whole process group stops, as it would without raw mode, or `npm start` would keep the terminal.
    else if (key === 'ctrl+z') this.#stop(0);
    else if (key === 'ctrl+l') this.#painter.forget();
    else this.#listener.input(input);
  }

  readonly #onStopSignal = (): void => this.#stop(this.#signals.pid);

  #stop(pid: number): void {
    if (this.#signals.platform === 'win32') return;
    this.#listener.suspend();
    this.#giveBack();
    this.#signals.off('SIGTSTP', this.#onStopSignal);
    // Returns after `fg`, or at once where no shell could wake us.
    this.#signals.kill(pid, 'SIGTSTP');
    this.#signals.on('SIGTSTP', this.#onStopSignal);
    this.#take();
    this.#listener.resume();
    this.#repaint();
  }

  #retake(): void {
    this.#giveBack();
    this.#take();
    this.#repaint();
  }

  #repaint(): void {
    this.#painter.forget();
    this.#listener.settle();
  }

  #take(): void {
    this.#streams.stdin.setRawMode?.(true);
    this.#streams.stdout.write(TAKE);
    this.#isTaken = true;
    this.#mouseUse = 'buttons';
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    this.#streams.stdout.write(GIVE_BACK);
    this.#streams.stdin.setRawMode?.(false);
  }

  #bind<Value>(
    source: Pick<EventEmitter, 'on' | 'off'>,
    event: string,
    handle: (value: Value) => void,
  ): void {
    source.on(event, handle);
    this.#unbinders.push(() => source.off(event, handle));
  }
}
