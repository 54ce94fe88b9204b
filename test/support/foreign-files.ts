// Builds the replay files of other programs, so that no test needs a real one.
import { type Layout, mineCellsOf, packMines } from '../../src/core/layout.ts';
import { ByteWriter } from '../../src/formats/bytes/writer.ts';
import { bitPositions } from '../../src/formats/foreign/mvf-shuffle.ts';
import type { MouseGame, MouseName } from './mouse-game.ts';

export interface Extras {
  /** The player's name, as stored. */
  readonly name?: ArrayLike<number>;
  readonly questionMarks?: boolean;
  readonly mode?: number;
}

type Game = Pick<MouseGame, 'layout' | 'events'>;

/** When every built game began. */
export const STARTED_AT = Date.UTC(2021, 4, 22, 16, 39, 5);
const ADA = [0x41, 0x64, 0x61];
const CODES: Partial<Record<MouseName, number>> = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5, mc: 6, mr: 7 };

const u24 = (value: number): number[] => [value >> 16, value >> 8, value];
const filler = (count: number, byte = 0xee): number[] => Array(count).fill(byte);
const endOf = ({ events }: Game): number => events.at(-1)?.[1] ?? 0;

function mineList(layout: Layout, origin: number): number[][] {
  return mineCellsOf(layout).map((cell) => [
    (cell % layout.width) + origin,
    Math.floor(cell / layout.width) + origin,
  ]);
}

function boardAndMines(layout: Layout, origin: number): Uint8Array {
  const writer = new ByteWriter().u8(layout.width, layout.height).u16(layout.mines);
  return writer.put(mineList(layout, origin).flat()).finish();
}

/** Version 0 is FreeSweeper's, which keeps single milliseconds. `gap` is the opaque bytes before the events. */
export function buildAvf(game: Game, extras: Extras & { version?: number; gap?: number[] } = {}): Uint8Array {
  const { layout, events } = game;
  const { name = ADA, version = 52, gap = filler(5) } = extras;
  const codes: Partial<Record<MouseName, number>> = {
    mv: 1,
    lc: 3,
    lr: 5,
    rc: 9,
    sc: 11,
    rr: 17,
    mc: 33,
    mr: 65,
  };
  const level = ['8 8 10', '16 16 40', '30 16 99'].indexOf(
    `${layout.width} ${layout.height} ${layout.mines}`,
  );
  const writer = new ByteWriter().u8(version, ...filler(4), level < 0 ? 6 : level + 3);
  if (level < 0) writer.u8(layout.width - 1, layout.height - 1).u16(layout.mines);
  writer.put(mineList(layout, 1).flatMap((pair) => pair.toReversed()));
  const size = level < 0 ? `3|W${layout.width}H${layout.height}M${layout.mines}` : level;
  const stamp = `[${size}|22.5.2021.16:39:05:000|22.16:39:11:3325|B1T1.00]`;
  writer
    .text('x[x')
    .u8(extras.questionMarks ? 17 : 127, stamp.length)
    .text(stamp)
    .put(gap);
  for (const [kind, timeMs, x, y] of events) {
    const seconds = Math.floor(timeMs / 1000) + 1;
    writer.u8(codes[kind] ?? 0, x >> 8, seconds, x, (timeMs % 1000) / 10, y >> 8, seconds >> 8, y);
  }
  writer.put(filler(8, 0)).text('cs=');
  if (version === 0) writer.put(events.map(([, timeMs]) => 0xf0 | (timeMs % 10))).u8(0);
  writer.put(filler(16)).text('\rRealTime: 0.00\rSkin: Plain\r').put(name);
  return writer.text('\rMinesweeper Arbiter 0.52.3. Copyright ').u8(0xa9).finish();
}

export function buildRmv(
  game: Game,
  version: number,
  extras: Extras & { flags?: number[][] } = {},
): Uint8Array {
  const { name = ADA, flags = [] } = extras;
  const text = (content: string): Uint8Array => new TextEncoder().encode(content);
  const sections = [
    ...(version === 1 ? [text('\nLEVEL:custom#\n')] : []),
    text('Vienna Minesweeper 3.0. Copyright'),
    new ByteWriter().u16(2).u8(name.length).put(name).u8(5).text('token').finish(),
    new ByteWriter()
      .u32(STARTED_AT / 1000)
      .put(boardAndMines(game.layout, 0))
      .finish(),
    flags.length > 0 ? new ByteWriter().u16(flags.length).put(flags.flat()).finish() : [],
    [Number(extras.questionMarks ?? 0), 0, extras.mode ?? 0, 3, ...(version === 1 ? [] : [1, 0, 16])],
    ...(version === 1 ? [] : [[0, 0]]),
  ];
  const events = rmvEvents(game, version);
  const writer = new ByteWriter()
    .text('*rmv')
    .u16(version)
    .put(version === 1 ? [] : [1, 5])
    .u32(0);
  for (const section of sections) writer.u16(section.length);
  writer.u32(events.length).u16(18);
  for (const section of sections) writer.put(section);
  return writer.put(events).put(filler(18)).finish();
}

function rmvEvents(game: Game, version: number): Uint8Array {
  const writer = new ByteWriter().put(version === 1 ? [0, ...filler(4)] : []);
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  // The first press is never stored.
  for (const [index, [kind, timeMs, x, y]] of game.events.slice(1).entries()) {
    const [, lastMs, lastX, lastY] = game.events[index];
    const isShort = timeMs - lastMs < 256 && [x - lastX, y - lastY].every((step) => step >= -8 && step < 8);
    if (version === 2 && kind === 'mv' && isShort)
      writer.u8(28, timeMs - lastMs, ((x - lastX) << 4) | ((y - lastY) & 15));
    else
      writer
        .u8(CODES[kind] ?? 0, ...u24(timeMs), 0)
        .u16(x + left)
        .u16(y + top);
    if (kind === 'lr') writer.u8(18, 0, 0);
  }
  return writer.u8(16, ...u24(endOf(game)), 0, 0, ...u24(endOf(game))).finish();
}

/** Versions 0 to 3. `codeOf` may swap in EVF's own codes. */
export function buildOldEvf(
  { layout, events }: Game,
  version: number,
  extras: Extras & { codeOf?: (name: MouseName, index: number) => number | undefined } = {},
): Uint8Array {
  const writer = new ByteWriter().u8(version, 0x80).put(version === 3 ? [0] : []);
  writer
    .u8(layout.height, layout.width)
    .u16(layout.mines)
    .u8(16)
    .u16(extras.mode ?? 0)
    .put(filler(5, 0));
  writer
    .cstr('Meta')
    .put(extras.name ?? ADA)
    .u8(0)
    .cstr('token')
    .cstr('');
  writer.cstr(`${STARTED_AT}000`).cstr('0').cstr('China');
  if (version >= 2) writer.cstr('device');
  writer.put(packMines(layout));
  for (const [index, [kind, timeMs, x, y]] of events.entries()) {
    // EVF's clock starts before the first open.
    writer
      .u8(extras.codeOf?.(kind, index) ?? CODES[kind] ?? 0, ...u24(timeMs + 70))
      .u16(x)
      .u16(y);
  }
  return writer.put(version === 3 ? [0, ...filler(32)] : [255]).finish();
}

export function buildEvfs(replays: Uint8Array[]): Uint8Array {
  const writer = new ByteWriter().u8(0).u16(4);
  for (const replay of replays) writer.cstr('game').u32(replay.length).put(replay).put(filler(4));
  return writer.finish();
}

/** The mouse's state after each event, with the given bits for left, right and middle. */
function samplesOf({ events }: Game, bits: Record<string, number>): number[][] {
  let buttons = 0;
  return events.map(([[button, change], timeMs, x, y]) => {
    if (change === 'c') buttons |= bits[button];
    else if (change === 'r') buttons &= ~bits[button];
    return [buttons, timeMs, x, y];
  });
}

/** By the banner's year: 2005 is version 0.97, and 0 is that without its banner. */
export function buildMvf(game: Game, year: number, extras: Extras = {}): Uint8Array {
  const { name = ADA } = extras;
  const precise = year === 2006 || year === 2007;
  const banner = year ? `\x11Minesweeper Clone\t2004-${year}`.padEnd(precise ? 71 : 74) : '\0'.repeat(7);
  const writer = new ByteWriter()
    .text(banner)
    .u8(5, 22)
    .u16(2021)
    .u8(16, 39, 5, 4, extras.mode ?? 1);
  writer
    .put(filler(precise ? 3 : 13))
    .u8(Number(extras.questionMarks ?? 0))
    .put(boardAndMines(game.layout, 1));
  const key = 56766;
  const size = precise ? 6 : 5;
  const positions = bitPositions(key, size);
  writer.u8(name.length).put(name).u16(key).put(u24(game.events.length));
  for (const [buttons, timeMs, x, y] of samplesOf(game, { l: 4, r: 1, m: 2 })) {
    const coarse = ((timeMs % 1000) / 10) * 2 ** 21 + Math.floor(timeMs / 1000) * 2 ** 28;
    const plain =
      buttons +
      (precise ? (y + 32) * 8 + (x + 32) * 2 ** 14 + timeMs * 2 ** 25 : y * 8 + x * 2 ** 12 + coarse);
    const sample = new Uint8Array(size);
    for (const [bit, at] of positions.entries())
      sample[at >> 3] |= (Math.floor(plain / 2 ** bit) % 2) << (at & 7);
    writer.put(sample);
  }
  return writer.put(filler(32)).finish();
}

export function buildOldMvf(game: Game, version: '0.96' | '0.76' | '0.75'): Uint8Array {
  const writer = new ByteWriter().put(boardAndMines(game.layout, 0)).u8(0, 0);
  for (const [buttons, timeMs, x, y] of samplesOf(game, { l: 1, r: 4, m: 2 })) {
    writer
      .u8(timeMs / 1000, (timeMs % 1000) / 10, buttons)
      .u16(x)
      .u16(y)
      .u8(0);
  }
  writer.put(filler(8, 0)); // left over from an earlier game
  writer
    .u16(endOf(game) / 1000)
    .u8((endOf(game) % 1000) / 10)
    .text(version === '0.75' ? '' : 'Ada'.padEnd(100));
  return writer.text(version === '0.96' ? 'x'.repeat(22) : '0123456789').finish();
}

export function buildRawvf({ layout, events }: Game, header = ''): Uint8Array {
  const rows =
    layout.mineAt
      .join('')
      .replaceAll('1', '*')
      .match(new RegExp(`.{${layout.width}}`, 'g')) ?? [];
  const lines = [
    `RawVF_Version: Rev5\nPlayer: Ada\nTimestamp: 22.5.2021.16:39:05:000\n${header}`,
    `Width: ${layout.width}\nHeight: ${layout.height}\nMines: ${layout.mines}`,
    `Board:\n${rows.join('\n')}\nEvents:\n0.000 start`,
    ...events.map(
      ([kind, timeMs, x, y]) =>
        `${(timeMs / 1000).toFixed(3)} ${kind} ${(x >> 4) + 1} ${(y >> 4) + 1} (${x} ${y})`,
    ),
    'number1 1 1\nWon\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}
