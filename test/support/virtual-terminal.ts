import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';

const BUTTON_CODES = { left: 0, middle: 1, right: 2 };

/** Streams and signals that stand in for a terminal, with a real emulator behind them. */
export class VirtualTerminal {
  emulator;
  streams;
  /** Stands in for `process`. A stop returns at once, as if `fg` had been typed. */
  signals = Object.assign(new EventEmitter(), { pid: 1, platform: 'linux', kill: (..._sent) => true });
  isRaw = false;
  bytesWritten = 0;
  errors = '';

  constructor({ columns = 80, rows = 24, colourBits = 24, env = {}, system = {} } = {}) {
    Object.assign(this.signals, system);
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true, logLevel: 'off' });
    const sink = (take) =>
      new Writable({
        write(bytes, _, done) {
          take(bytes);
          done();
        },
      });
    const stdout = sink((bytes) => {
      this.bytesWritten += bytes.length;
      this.emulator.write(bytes);
    });
    const setRawMode = (isRaw) => {
      this.isRaw = isRaw;
    };
    this.streams = {
      stdin: Object.assign(new PassThrough(), { isTTY: true, setRawMode }),
      stdout: Object.assign(stdout, { isTTY: true, columns, rows, getColorDepth: () => colourBits }),
      stderr: sink((bytes) => {
        this.errors += bytes;
      }),
      env: { TERM: 'xterm-256color', LANG: 'en_US.UTF-8', ...env },
    };
  }

  type(text) {
    this.streams.stdin.emit('data', Buffer.from(text));
  }

  press(button, { x, y }) {
    this.type(`\x1b[<${BUTTON_CODES[button]};${x + 1};${y + 1}M`);
  }

  release(button, { x, y }) {
    this.type(`\x1b[<${BUTTON_CODES[button]};${x + 1};${y + 1}m`);
  }

  click(button, point) {
    this.press(button, point);
    this.release(button, point);
  }

  drag({ x, y }) {
    this.type(`\x1b[<32;${x + 1};${y + 1}M`);
  }

  async resize(columns, rows) {
    await this.settled();
    this.emulator.resize(columns, rows);
    Object.assign(this.streams.stdout, { columns, rows }).emit('resize');
  }

  /** Waits for a frame that is due, and for the emulator to take in all that was written. */
  async settled() {
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => this.emulator.write('', () => resolve(undefined)));
  }

  /** Each row of the screen as the emulator's cells. */
  get cells() {
    const { buffer, cols, rows } = this.emulator;
    const cellsOf = (line) => Array.from({ length: cols }, (_, x) => line.getCell(x));
    return Array.from({ length: rows }, (_, y) => cellsOf(buffer.active.getLine(y)));
  }

  get lines() {
    const textOf = (cell) => (cell.getWidth() === 0 ? '' : cell.getChars() || ' ');
    return this.cells.map((row) => row.map(textOf).join('').trimEnd());
  }

  get text() {
    return this.lines.join('\n');
  }

  /** All that can be seen, a row at a time: the characters, colours and effects. */
  get appearance() {
    const describe = (cell) => {
      const isBlank = cell.getChars().trim() === '' && !cell.isInverse() && !cell.isUnderline();
      const ink = [cell.getChars(), cell.getFgColor(), cell.isBold(), cell.isInverse(), cell.isUnderline()];
      return [cell.getBgColor(), ...(isBlank ? [] : ink)].join();
    };
    return this.cells.map((row) => row.map(describe).join(' '));
  }

  /** Resolves to the screen's text once it holds `expected`, a string or a pattern. */
  async shows(expected) {
    const deadline = Date.now() + 30_000;
    for (;;) {
      await this.settled();
      const { text } = this;
      if (typeof expected === 'string' ? text.includes(expected) : expected.test(text)) return text;
      if (Date.now() > deadline) throw new Error(`The screen never showed ${expected}:\n${text}`);
    }
  }
}
