// Progress in the course and the drills. It is apart from the history, so no record or streak can see it.

import * as v from 'valibot';
import { LESSONS } from '../../learn/course/lessons.ts';
import type { PracticeEntry } from '../../learn/progress/entries.ts';
import { SKILLS } from '../../solver/proof/skill.ts';
import { Turns } from '../pacing.ts';
import type { Attachment } from './history-export.ts';
import { LineLog } from './line-log.ts';
import { dateSchema } from './schemas.ts';
import { failureOf, type StoreReader } from './store-reader.ts';
import { type Fields, fieldsIn, jsonLine, type StoredFormat } from './stored-format.ts';

const FILE = 'practice.jsonl';
const FORMAT: StoredFormat = { name: 'demine-practice', migrations: [] };

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const stamped = { id: v.string(), at: dateSchema };
const entrySchema = v.variant('kind', [
  v.object({
    ...stamped,
    kind: v.literal('answer'),
    skill: v.picklist(SKILLS),
    right: v.boolean(),
    timeMs: count,
    mistake: v.optional(v.object({ game: v.string(), eventIndex: count })),
  }),
  v.object({ ...stamped, kind: v.literal('lesson'), lesson: v.picklist(LESSONS) }),
  v.object({ ...stamped, kind: v.literal('run'), score: count }),
]);

interface Line {
  /** From 1. */
  readonly number: number;
  readonly fields: Fields;
}

/** Entries that this release does not know, such as those of a new skill, are passed over with a notice, but never dropped. */
export class PracticeLog implements Attachment {
  readonly key = 'practice';
  readonly #reader: StoreReader;
  readonly #log: LineLog;
  readonly #turns = new Turns();
  /** What the store has refused so far. It counts in this run, and is offered again with the next entry. */
  #unsaved: PracticeEntry[] = [];

  constructor(reader: StoreReader) {
    this.#reader = reader;
    this.#log = new LineLog(reader, FILE, FORMAT);
  }

  /** In the order of time. */
  async read(): Promise<PracticeEntry[]> {
    const lines = await this.#turns.take(() => this.#lines());
    return lines.filter((line) => v.is(entrySchema, line)).sort((one, other) => one.at - other.at);
  }

  /** Trouble with the store becomes a notice. */
  add(entry: PracticeEntry): Promise<void> {
    return this.#turns.take(async () => {
      this.#unsaved.push(entry);
      try {
        await this.#log.append(this.#unsaved);
        this.#unsaved = [];
      } catch (error) {
        this.#reader.tell({ code: 'not-saving', ...failureOf(error, this.#reader.store.locate(FILE)) });
      }
    });
  }

  /** Percent-encoded: older releases weigh every brace and colon of an export's first line, and refuse too many. */
  async exported(): Promise<string | undefined> {
    const lines = await this.#turns.take(() => this.#lines());
    return lines.length > 0 ? encodeURIComponent(lines.map(jsonLine).join('')) : undefined;
  }

  merge(value: unknown): Promise<boolean> {
    return this.#turns.take(async () => {
      if (typeof value !== 'string') return value === undefined;
      // Unlike `decodeURIComponent`, this gets past a damaged byte, which then costs only its own line.
      const offered = linesIn(new URLSearchParams(`lines=${value}`).get('lines') ?? '').map(
        ({ fields }) => fields,
      );
      const present = new Set((await this.#lines()).map(({ id }) => id));
      await this.#log.append(offered.filter((fields) => hasId(fields) && !present.has(fields.id)));
      return offered.every(hasId);
    });
  }

  /** Each id counts once: two tabs may import the same file at the same time. */
  async #lines(): Promise<Fields[]> {
    const [, ...stored] = linesIn(await this.#log.read());
    this.#tellOf(stored.filter(({ fields }) => !v.is(entrySchema, fields)));
    const lines: Fields[] = [
      ...stored.map(({ fields }) => fields).filter(hasId),
      ...this.#unsaved.map((entry) => ({ ...entry })),
    ];
    return [...new Map(lines.map((line) => [line.id, line])).values()];
  }

  #tellOf(skipped: readonly Line[]): void {
    if (skipped.length === 0) return;
    const path = this.#reader.store.locate(FILE);
    this.#reader.tell({ code: 'practice-skipped', path, count: skipped.length, line: skipped[0].number });
  }
}

/** All but the blank ones. */
function linesIn(text: string): Line[] {
  return text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [{ number: index + 1, fields: fieldsIn(line) }] : []));
}

function hasId({ id }: Fields): boolean {
  return typeof id === 'string';
}
