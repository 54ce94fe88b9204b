// An unfinished game: a first line with all of it so far, then a line for each later save.

import * as v from 'valibot';
import { checkBoard } from '../../core/board.ts';
import type { Size } from '../../core/grid.ts';
import type { ReplayEvent } from '../../core/replay.ts';
import { eventToData, replayFromData, replayToData } from '../../formats/demine-replay.ts';
import { wholeSchema } from '../../formats/schemas.ts';
import { dateSchema, identityEntries, type LaidState, replayOfState } from './game-file.ts';
import { JOURNAL_FORMAT, jsonLine, parseFields, stampOf, upgraded } from './stored-format.ts';

const markSchema = v.object({ elapsedMs: wholeSchema, savedAt: dateSchema, ended: v.optional(v.boolean()) });

/** The clock and the date at a save. `ended` says that the game belongs in the history. */
export type Mark = v.InferOutput<typeof markSchema>;

// `replayFromData` checks the events.
const eventsSchema = v.custom<unknown[]>(Array.isArray);

const entrySchema = v.object({ ...markSchema.entries, events: v.optional(eventsSchema) });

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
}

export function formatJournal(state: LaidState, mark: Mark): string {
  const { id, deal, daily, repeat } = state.setup;
  const replay = replayToData(replayOfState(state));
  return jsonLine({ ...stampOf(JOURNAL_FORMAT), id, deal, daily, repeat, ...mark, replay });
}

export function formatEntry(size: Size, events: readonly ReplayEvent[], mark: Mark): string {
  if (events.length === 0) return jsonLine(mark);
  return jsonLine({ events: events.map((event) => eventToData(size, event)), ...mark });
}

export function parseJournal(text: string): Journal {
  const [first, ...lines] = text.split('\n');
  const stored = parseFields(first);
  const { id, deal, daily, repeat, ...head } = v.parse(headSchema, upgraded(JOURNAL_FORMAT, stored));
  // What follows the last line end is a save that was cut short.
  const torn = lines.pop() !== '';
  const entries = lines.filter((line) => line.trim()).map((line) => v.parse(entrySchema, JSON.parse(line)));
  const allEvents = [head.replay, ...entries].flatMap((entry) => entry.events ?? []);
  const { layout, events, mode = 'given', startedAt } = replayFromData({ ...head.replay, events: allEvents });
  const { elapsedMs, savedAt, ended = false } = entries.at(-1) ?? head;
  const setup = { id, createdAt: startedAt ?? savedAt, board: checkBoard(layout), deal, daily, repeat };
  return {
    state: { setup, mode, layout, events, elapsedMs: Math.max(elapsedMs, events.at(-1)?.timeMs ?? 0) },
    savedAt,
    ended,
    appendable: !torn && stored.version === stampOf(JOURNAL_FORMAT).version,
  };
}
