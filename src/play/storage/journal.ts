// An unfinished game: a first line with all of it so far, then a line for each later save.

import * as v from 'valibot';
import { checkBoard } from '../../core/board.ts';
import type { Size } from '../../core/grid.ts';
import { type Path, PathRecorder, slicePath } from '../../core/path.ts';
import type { ReplayEvent } from '../../core/replay.ts';
import {
  eventsFrom,
  eventToData,
  replayFromData,
  replayToData,
  wholeSchema,
} from '../../formats/demine-replay.ts';
import { formatPath, parsePath } from '../../formats/mouse/path-text.ts';
import type { LaidState } from '../game-state.ts';
import { replayOfState } from '../game-state.ts';
import { dateSchema, identityEntries } from './schemas.ts';
import { JOURNAL_FORMAT, jsonLine, parseFields, stampOf, upgraded } from './stored-format.ts';

const markSchema = v.object({ elapsedMs: wholeSchema, savedAt: dateSchema, ended: v.optional(v.boolean()) });

/** The clock and the date at a save. `ended` says that the game belongs in the history. */
export type SavePoint = v.InferOutput<typeof markSchema>;

// `eventsFrom` checks the events.
const eventsSchema = v.custom<unknown[]>(Array.isArray);

const entrySchema = v.object({
  ...markSchema.entries,
  events: v.optional(eventsSchema),
  path: v.optional(v.string()),
});

const headSchema = v.object({
  ...identityEntries,
  ...markSchema.entries,
  replay: v.looseObject({ events: eventsSchema }),
});

export interface Journal {
  readonly state: LaidState;
  readonly savedAt: number;
  readonly ended: boolean;
  /** Whether lines can be added: the last one is whole, and the version is today's. */
  readonly appendable: boolean;
  /** The first line that makes no sense, from 1. The game is as it was before that line. */
  readonly badLine?: number;
}

export function formatJournal(state: LaidState, mark: SavePoint): string {
  const { id, deal, daily, repeat } = state.setup;
  const replay = replayToData(replayOfState(state));
  return jsonLine({ ...stampOf(JOURNAL_FORMAT), id, deal, daily, repeat, ...mark, replay });
}

/** What has been added to a game since its last save. */
interface Addition {
  readonly events: readonly ReplayEvent[];
  readonly path?: Path;
}

export function formatEntry(size: Size, { events, path }: Addition, mark: SavePoint): string {
  const data = events.length > 0 ? events.map((event) => eventToData(size, event)) : undefined;
  return jsonLine({ events: data, path: path && formatPath(path), ...mark });
}

export function parseJournal(text: string): Journal {
  const [first, ...lines] = text.split('\n');
  const stored = parseFields(first);
  const { id, deal, daily, repeat, ...head } = v.parse(headSchema, upgraded(JOURNAL_FORMAT, stored));
  // What follows the last line end is a save that was cut short.
  const torn = lines.pop() !== '';
  const replay = replayFromData(head.replay);
  const { layout, mode = 'given', startedAt } = replay;
  const events = [...replay.events];
  const recorder = new PathRecorder();
  if (replay.path) recorder.append(replay.path);
  let mark: SavePoint = head;
  let badLine: number | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const entry = entryIn(line, layout, events.at(-1)?.timeMs);
    if (!entry) {
      badLine = index + 2;
      break;
    }
    for (const event of entry.events) events.push(event);
    if (entry.path) recorder.append(entry.path);
    mark = entry;
  }
  const { elapsedMs, savedAt, ended = false } = mark;
  // The player has seen the moves that are lost.
  const setup = {
    id,
    createdAt: startedAt ?? savedAt,
    board: checkBoard(layout),
    deal,
    daily,
    repeat: badLine === undefined ? repeat : true,
  };
  const path = slicePath(recorder);
  return {
    state: {
      setup,
      mode,
      layout,
      events,
      ...(path && { path }),
      elapsedMs: Math.max(elapsedMs, events.at(-1)?.timeMs ?? 0),
    },
    savedAt,
    ended: ended && badLine === undefined,
    badLine,
    appendable: !torn && badLine === undefined && stored.version === stampOf(JOURNAL_FORMAT).version,
  };
}

function entryIn(line: string, size: Size, latestMs = 0): (SavePoint & Addition) | undefined {
  try {
    const entry = v.parse(entrySchema, JSON.parse(line));
    const events = eventsFrom(size, entry.events ?? []);
    // A piece of the path that makes no sense is not worth the moves beside it.
    const path = entry.path === undefined ? undefined : parsePath(entry.path);
    return events.every(({ timeMs }) => timeMs >= latestMs) ? { ...entry, events, path } : undefined;
  } catch {
    return undefined;
  }
}
