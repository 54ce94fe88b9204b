// Our own replay, `.demine`: a layout's JSON record with a version and the events.
import * as v from 'valibot';
import { DemineError } from '../core/errors.ts';
import { Game } from '../core/game.ts';
import { type Cell, cellAt, coordinatesOf, isOnBoard, type Size } from '../core/grid.ts';
import { type Layout, withMines } from '../core/layout.ts';
import type { Path } from '../core/path.ts';
import { cleanName } from '../core/printable.ts';
import {
  applyEvent,
  BARE_ACTIONS,
  CELL_ACTIONS,
  GAME_MODES,
  type Replay,
  type ReplayEvent,
  VARIANTS,
} from '../core/replay.ts';
import { plausibleDate } from './dates.ts';
import { checkStoredBoard, damaged, MAX_ACTIONS } from './faults.ts';
import { formatPath, parsePath } from './mouse/path-text.ts';
import { layoutRows } from './text/symbols.ts';

export const wholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const REPLAY_FORMAT = 'demine-replay';
const VERSION = 1;

/** What a replay from outside may ask of memory and time. */
export interface ReplayLimits {
  readonly actions: number;
  /** Cells opened or covered again. */
  readonly changes: number;
}

const FILE_LIMITS: ReplayLimits = { actions: MAX_ACTIONS, changes: 20_000_000 };

/** `[timeMs, action, row, column]`, or `[timeMs, action]` for an event that has no cell. */
const eventSchema = v.union([
  v.strictTuple([wholeSchema, v.picklist(CELL_ACTIONS), wholeSchema, wholeSchema]),
  v.strictTuple([wholeSchema, v.picklist(BARE_ACTIONS)]),
]);
export type EventData = v.InferOutput<typeof eventSchema>;

const versionSchema = v.object({
  format: v.literal(REPLAY_FORMAT),
  version: v.pipe(wholeSchema, v.minValue(1)),
});

const headerSchema = v.object({
  width: wholeSchema,
  height: wholeSchema,
  mines: wholeSchema,
  rows: v.array(v.string()),
  start: v.optional(v.strictTuple([wholeSchema, wholeSchema])),
  mode: v.optional(v.picklist(GAME_MODES)),
  variant: v.optional(v.picklist(VARIANTS)),
  player: v.optional(v.string()),
  program: v.optional(v.string()),
  startedAt: v.optional(v.number()),
  stopsEarly: v.optional(v.boolean()),
  // Events are checked one at a time, so that a long game's are never held twice.
  events: v.custom<unknown[]>(Array.isArray),
  path: v.optional(v.string()),
});
type Header = v.InferOutput<typeof headerSchema>;

export type ReplayData = v.InferOutput<typeof versionSchema> &
  Omit<Header, 'events'> & { events: EventData[] };

export function eventToData(size: Size, event: ReplayEvent): EventData {
  const timeMs = Math.round(event.timeMs);
  return 'cell' in event
    ? [timeMs, event.action, ...coordinatesOf(size, event.cell)]
    : [timeMs, event.action];
}

function eventFromData(size: Size, data: EventData): ReplayEvent {
  if (data.length === 2) return { timeMs: data[0], action: data[1] };
  return { timeMs: data[0], action: data[1], cell: cellAt(size, data[2], data[3]) };
}

export function replayToData(replay: Replay): ReplayData {
  const { layout, events, mode, variant, player, program, startedAt, stopsEarly, path } = replay;
  const { width, height, mines, start } = layout;
  let latest = 0;
  return {
    format: REPLAY_FORMAT,
    version: VERSION,
    width,
    height,
    mines,
    rows: layoutRows(layout),
    ...(start !== undefined && { start: [...coordinatesOf(layout, start)] }),
    ...(mode !== undefined && { mode }),
    ...(variant !== undefined && { variant }),
    ...(player !== undefined && { player }),
    ...(program !== undefined && { program }),
    ...(startedAt !== undefined && { startedAt }),
    ...(stopsEarly && { stopsEarly }),
    events: events.map((event) => {
      // Reading refuses a time that runs backwards, and whatever is written must be readable.
      latest = Math.max(latest, event.timeMs);
      return eventToData(layout, { ...event, timeMs: latest });
    }),
    ...(path && path.times.length > 0 && { path: formatPath(path) }),
  };
}

/** Checks a parsed replay. Unknown keys are ignored; a later version is refused as `newer-file`. */
export function replayFromData(data: unknown): Replay {
  const { version } = checked(versionSchema, data);
  if (version > VERSION) throw new DemineError('newer-file', { format: 'demine', version, newest: VERSION });
  const header = checked(headerSchema, data);
  const layout = layoutFrom(header);
  const player = header.player && cleanName(header.player);
  const program = header.program && cleanName(header.program);
  const startedAt = header.startedAt && plausibleDate(header.startedAt);
  return {
    layout,
    events: eventsFrom(layout, header.events),
    ...(header.mode && { mode: header.mode }),
    ...(header.variant && { variant: header.variant }),
    ...(player && { player }),
    ...(program && { program }),
    ...(startedAt !== undefined && { startedAt }),
    ...(header.stopsEarly && { stopsEarly: true }),
    ...(header.path && { path: pathFrom(header.path) }),
  };
}

/** One line of JSON, with its line end. */
export function formatReplay(replay: Replay): string {
  return `${JSON.stringify(replayToData(replay))}\n`;
}

export function checkLimits(replay: Replay, most = FILE_LIMITS): Replay {
  const { layout, events } = replay;
  if (events.length > most.actions) throw new DemineError('too-many-actions', { most: most.actions });
  // Without undo a cell opens once. With it, a small file could flood a large board for days.
  if (!events.some(({ action }) => action === 'undo')) return replay;
  const game = new Game(layout);
  let changes = 0;
  for (const event of events) {
    changes += applyEvent(game, event).changed.length;
    if (changes > most.changes) throw new DemineError('too-much-undo', { most: most.changes });
  }
  return replay;
}

function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'format';
  if (issue.input === undefined) throw damaged('demine', { field }, 'missing', field);
  throw damaged('demine', { field }, 'value', issue.received);
}

function layoutFrom(header: Header): Layout {
  const board = checkStoredBoard('demine', { field: 'width' }, header);
  const { width, height, rows } = header;
  if (rows.length !== height) throw damaged('demine', { field: 'height' }, 'value', height);
  const mineAt = new Uint8Array(width * height);
  let mines = 0;
  for (const [index, row] of rows.entries()) {
    const at = { field: `rows.${index}` };
    const stray = /[^.*]/u.exec(row);
    if (stray) throw damaged('demine', at, 'character', stray[0]);
    if (row.length !== width) throw damaged('demine', at, 'row-length', width);
    for (let column = row.indexOf('*'); column >= 0; column = row.indexOf('*', column + 1)) {
      mineAt[index * width + column] = 1;
      mines++;
    }
  }
  if (mines !== board.mines) throw damaged('demine', { field: 'rows' }, 'mine-count', board.mines);
  return withMines(board, mineAt, header.start && startFrom(board, mineAt, header.start));
}

function startFrom(size: Size, mineAt: Uint8Array, [row, column]: [number, number]): Cell {
  if (isOnBoard(size, row, column) && !mineAt[cellAt(size, row, column)]) return cellAt(size, row, column);
  throw damaged('demine', { field: 'start' }, 'start', `(${row}, ${column})`);
}

export function eventsFrom(size: Size, items: unknown[]): ReplayEvent[] {
  let latest = 0;
  return items.map((item, index) => {
    if (!v.is(eventSchema, item) || (item.length === 4 && !isOnBoard(size, item[2], item[3]))) {
      throw damaged('demine', { field: `events.${index}` }, 'event', shallowText(item));
    }
    if (item[0] < latest)
      throw damaged('demine', { field: `events.${index}` }, 'time-backwards', latest - item[0]);
    latest = item[0];
    return eventFromData(size, item);
  });
}

function pathFrom(text: string): Path {
  const path = parsePath(text);
  if (!path) throw damaged('demine', { field: 'path' }, 'value', text);
  return path;
}

/** Enough of a value to recognise it by, however deeply it nests. */
function shallowText(value: unknown): string {
  const textOf = (part: unknown): string => (typeof part === 'object' && part ? '…' : String(part));
  return Array.isArray(value) ? `[${value.slice(0, 5).map(textOf).join(', ')}]` : textOf(value);
}
