// A program without a type checker can pass anything, and keep hold of what it passed. Each guard gives
// back a checked value, or throws a `DemineError`.
import { checkChoice, DemineError, type Expected } from '../core/errors.ts';
import { checkSize, type Size } from '../core/grid.ts';
import { checkLayout, type Layout } from '../core/layout.ts';
import { type PartialPosition, SIDES } from '../core/partial.ts';
import { checkPosition, type Position } from '../core/position.ts';
import { checkReplay, type Replay } from '../core/replay.ts';

/** The bytes of a file: a `Uint8Array`, a `Buffer`, any other view, or what `arrayBuffer()` gives. */
export type Bytes = ArrayBufferView | ArrayBufferLike;

/** The last moment that a `Date` can hold. */
const LATEST_DATE = 8.64e15;

export function badArgument(name: string, expected: Expected, value: unknown): DemineError {
  const found = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  return new DemineError('bad-argument', { name, expected, found });
}

export function anObject<Value>(name: string, value: Value): Value {
  if (typeof value === 'object' && value !== null) return value;
  throw badArgument(name, 'object', value);
}

/** `positions.map(solve)` passes an index in their place, and that counts as none. */
export function someOptions<Options extends object>(options: Options): Partial<Options> {
  return typeof options === 'number' ? {} : anObject('options', options);
}

export function aText(name: string, value: string): string {
  if (typeof value === 'string') return value;
  throw badArgument(name, 'string', value);
}

export function aList<List extends Iterable<unknown>>(name: string, value: List): List {
  if (typeof value === 'object' && typeof value?.[Symbol.iterator] === 'function') return value;
  throw badArgument(name, 'list', value);
}

export function perhapsAFunction<Value>(name: string, value: Value): Value {
  if (value === undefined || value === null || typeof value === 'function') return value;
  throw badArgument(name, 'function', value);
}

/** A number will do. Anything else would turn into a text that many values share, and so into one board. */
export function aSeed(seed: unknown): void {
  if (!['string', 'number', 'bigint', 'undefined'].includes(typeof seed)) {
    throw badArgument('seed', 'string', seed);
  }
}

export function someBytes(bytes: Bytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // By its tag, since `instanceof` fails for a buffer from another frame or sandbox.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(bytes))) return new Uint8Array(bytes);
  throw badArgument('bytes', 'bytes', bytes);
}

/** Geometry alone has no limit on a side. */
export function aSize(size: Size): Size {
  const { width, height } = anObject('size', size);
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) checkSize(size);
  return { width, height };
}

/** A copy, so that later changes to the caller's array reach nothing. */
export function aLayout(layout: Layout): Layout {
  const { width, height, mines, mineAt, start } = checkLayout(anObject('layout', layout));
  return { width, height, mines, mineAt: new Uint8Array(mineAt), ...(start !== undefined && { start }) };
}

export function aPosition(position: Position): Position;
export function aPosition(position: PartialPosition): PartialPosition;
export function aPosition(position: PartialPosition): PartialPosition {
  const { width, height, mines, cells, continues } = anObject('position', position);
  const sides = Array.from(aList('continues', continues ?? []), (side) =>
    checkChoice('continues', side, SIDES),
  );
  const isPartial = mines === null || sides.length > 0;
  checkPosition({ width, height, mines: isPartial ? 0 : mines, cells });
  const seen = { width, height, cells: cells instanceof Uint8Array ? cells : new Uint8Array(cells) };
  return isPartial ? { ...seen, mines: null, continues: sides } : { ...seen, mines };
}

/** A replay that came through JSON may have `null` for what it lacks. */
export function aReplay(replay: Replay): Replay {
  const { layout, events, player, program, startedAt, path } = anObject('replay', replay);
  if (path) for (const list of [path.times, path.xs, path.ys]) aList('path', list);
  return checkReplay({
    ...replay,
    layout: aLayout(layout),
    events: Array.from(aList('events', events), (event) => anObject('event', event)),
    player: ifGiven(player, (name) => aText('player', name)),
    program: ifGiven(program, (name) => aText('program', name)),
    startedAt: ifGiven(startedAt, aStartTime),
  });
}

function ifGiven<Value>(value: Value | null | undefined, check: (value: Value) => Value): Value | undefined {
  return value === undefined || value === null ? undefined : check(value);
}

function aStartTime(value: number): number {
  if (typeof value !== 'number') throw badArgument('startedAt', 'number', value);
  if (Math.abs(value) <= LATEST_DATE) return value;
  const bounds = { least: -LATEST_DATE, most: LATEST_DATE };
  throw new DemineError('bad-number', { option: 'startedAt', value: String(value), ...bounds });
}
