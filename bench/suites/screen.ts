// The full-screen game: from a key to its frame, bytes written, idling, and start-up.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { openSync, writeFileSync, writeSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Board, LEVELS } from '../../src/core/board.ts';
import { centreOf, type Size } from '../../src/core/grid.ts';
import { HIDDEN } from '../../src/core/position.ts';
import { nodeHost } from '../../src/node/host.ts';
import { fileStore } from '../../src/node/storage/file-store.ts';
import { dealtGame } from '../../src/play/new-game.ts';
import { Keeper } from '../../src/play/storage/keeper.ts';
import { DEFAULT_SETTINGS } from '../../src/play/storage/settings.ts';
import { inlineRunner } from '../../src/play/tasks.ts';
import { playFullScreen } from '../../src/terminal/screen/full-screen.ts';
import { fillHistory } from '../long-history.ts';
import { bareStartMs, CLEAN_ENV, CLI, median, report, scratchFolder } from '../measure.ts';

/** Sparse, so that the first click opens most of it and every view is full of numbers. */
const HUGE: Board = { width: 1000, height: 1000, mines: 80_000 };
const SMALL_WINDOW: Size = { width: 80, height: 24 };
const LARGE_WINDOW: Size = { width: 200, height: 50 };
const GAMES = 50_000;
const STARTS = 21;
const IDLE_SECONDS = 5;

/** Round and round the opening, over numbers and covered cells, without scrolling. */
const WALK = [...'llllljjjjjhhhhhhhhhhkkkkkkkkkkllllljjjjj'.repeat(10)];

/** Makes the program's pipes pass for a terminal, since Node cannot open a pseudo-terminal. */
const AS_TERMINAL = `
Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 24 });`;

interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

export async function run(): Promise<void> {
  await measureKeys('Expert, 80×24', LEVELS.expert, SMALL_WINDOW, 2);
  await measureKeys('Expert, 200×50', LEVELS.expert, LARGE_WINDOW, 2);
  await measureKeys('1000×1000, 200×50', HUGE, LARGE_WINDOW, 8);
  await measureIdling();
  const home = scratchFolder();
  await measureStart('no games', home);
  await fillHistory(home, GAMES);
  await measureStart(`${GAMES} games`, home);
}

/** A game that is under way, in true colour, saved to real files and drawn to the null device. */
async function begin(board: Board, window: Size) {
  const host = nodeHost(inlineRunner);
  const first = dealtGame({ board, mode: 'opening', seed: 'bench' }, host);
  const store = fileStore({ DEMINE_HOME: scratchFolder() });
  const keeper = new Keeper(store, host, console.error);
  keeper.track(first);
  await first.play({ action: 'open', cell: centreOf(board) });
  await keeper.close();
  const device = openSync(devNull, 'w');
  const written = { bytes: 0, frames: 0 };
  const sink = new Writable({
    write(bytes: Buffer, _, done) {
      written.bytes += writeSync(device, bytes);
      written.frames++;
      done();
    },
  });
  const stdin = new PassThrough();
  const stdout = Object.assign(sink, {
    isTTY: true,
    columns: window.width,
    rows: window.height,
    getColorDepth: () => 24,
  });
  const streams = { stdin, stdout, stderr: process.stderr, env: {} };
  const signals = Object.assign(new EventEmitter(), {
    pid: 0,
    platform: process.platform,
    kill: () => true as const,
  });
  const ended = playFullScreen(
    {
      streams,
      language: 'en',
      host,
      store,
      settings: DEFAULT_SETTINGS,
      notices: [],
      request: { board },
    },
    signals,
  );
  while (written.frames === 0) await sleep(50);
  await sleep(50);

  /** Until the event loop has nothing left of the key: the frame is written and the move is saved. */
  const press = async (key: string): Promise<Cost> => {
    const [start, bytesBefore] = [performance.now(), written.bytes];
    stdin.emit('data', Buffer.from(key));
    await nextTurn();
    await nextTurn();
    return { ms: performance.now() - start, bytes: written.bytes - bytesBefore };
  };
  const pressAll = async (keys: readonly string[]): Promise<Cost[]> => {
    const costs: Cost[] = [];
    for (const key of keys) costs.push(await press(key));
    return costs;
  };
  const savedMoves = async (): Promise<number> => {
    const saved = await keeper.resume();
    await keeper.close();
    return (saved?.revision ?? 0) - first.revision;
  };
  return { first, savedMoves, written, pressAll, quit: () => press('q').then(() => ended) };
}

async function measureKeys(name: string, board: Board, window: Size, atMost: number): Promise<void> {
  const game = await begin(board, window);
  const reportTimes = (what: string, costs: readonly Cost[]): void => {
    const times = costs.map(({ ms }) => ms).sort((one, other) => one - other);
    report(`${name}: ${what}`, median(times), 'ms', { atMost });
    report('  95th percentile', times[Math.floor(times.length * 0.95)], 'ms');
  };
  await game.pressAll(WALK);
  const walk = await game.pressAll(WALK);
  reportTimes('a cursor move', walk);
  // One move in a second also carries the clock's tick.
  const bytes = walk.map((cost) => cost.bytes).sort((one, other) => one - other);
  report('  bytes, median', median(bytes), 'bytes', { atMost: 200 });
  report('  bytes, most', bytes[bytes.length - 1], 'bytes', { atMost: 200 });
  const { cells } = game.first.game.position;
  await game.pressAll([
    'K',
    'H',
    ...'j'.repeat(Math.floor(cells.indexOf(HIDDEN) / board.width)),
    ...'l'.repeat(cells.indexOf(HIDDEN) % board.width),
  ]);
  reportTimes('a flag, saved', await game.pressAll([...'f'.repeat(400)]));
  if (board === HUGE) {
    const jumps = await game.pressAll([...'JLKH'.repeat(50)]);
    reportTimes('a jump that scrolls', jumps);
    report('  bytes, median', median(jumps.map((cost) => cost.bytes)), 'bytes');
  }
  await game.quit();
  if ((await game.savedMoves()) !== 400) throw new Error('The flags were not played');
}

async function measureIdling(): Promise<void> {
  const game = await begin(LEVELS.expert, SMALL_WINDOW);
  for (const [state, keys, ticks] of [
    ['clock running', [], 1],
    ['paused', ['p'], 0],
  ] as const) {
    await game.pressAll(keys);
    // The collector and the compiler first finish what the keys left them.
    await sleep(2000);
    const [before, framesBefore] = [process.cpuUsage(), game.written.frames];
    await sleep(IDLE_SECONDS * 1000);
    const { user, system } = process.cpuUsage(before);
    report(`Idle, ${state}: CPU`, (user + system) / 1000 / IDLE_SECONDS, 'ms a second');
    report('  frames', (game.written.frames - framesBefore) / IDLE_SECONDS, 'a second', { atMost: ticks });
  }
  await game.quit();
}

async function measureStart(name: string, home: string): Promise<void> {
  const preload = join(scratchFolder(), 'as-terminal.cjs');
  writeFileSync(preload, AS_TERMINAL);
  const [bare, ours]: number[][] = [[], []];
  for (let count = 0; count < STARTS; count++) {
    bare.push(bareStartMs());
    ours.push(await firstFrameMs(preload, home));
  }
  report(`First frame, ${name}`, median(ours), 'ms');
  report('  against node -e 0', median(ours) / median(bare), 'times', { atMost: 4 });
}

async function firstFrameMs(preload: string, home: string): Promise<number> {
  const start = performance.now();
  const env = { ...CLEAN_ENV, DEMINE_HOME: home, TERM: 'xterm-256color' };
  const child = spawn(process.execPath, ['--require', preload, CLI, '--lang', 'en'], { env });
  let output = '';
  let ms: number | undefined;
  child.stdout.on('data', (bytes) => {
    output += bytes;
    if (ms !== undefined || !output.includes('Quit')) return;
    ms = performance.now() - start;
    child.stdin.write('q');
  });
  await once(child, 'close');
  if (ms === undefined) throw new Error('The game ended without drawing its first frame');
  return ms;
}
