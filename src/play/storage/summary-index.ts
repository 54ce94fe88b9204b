// A line for each game of the history, so that listing it need not read every game's file.
// Lines are only ever added, so copies of the game can share it without a lock.
import * as v from 'valibot';
import { ENDINGS, GAME_MODES, type GameSummary } from '../../analysis/statistics.ts';
import { dateSchema, identityEntries, wholeSchema } from './game-file.ts';
import type { Shelf } from './shelf.ts';
import { INDEX_FORMAT, parseFields, stampOf, upgraded } from './stored-format.ts';

const FILE = 'index.jsonl';

const rowSchema = v.object({
  ...identityEntries,
  width: wholeSchema,
  height: wholeSchema,
  mines: wholeSchema,
  mode: v.picklist(GAME_MODES),
  outcome: v.picklist(ENDINGS),
  timeMs: wholeSchema,
  assisted: v.boolean(),
  startedAt: dateSchema,
  endedAt: dateSchema,
  bbbv: wholeSchema,
  solvedBbbv: wholeSchema,
  clicks: wholeSchema,
  events: wholeSchema,
  fingerprint: v.string(),
});

const strikeSchema = v.object({ strike: v.string() });

export class SummaryIndex {
  readonly #shelf: Shelf;
  /** Whether the file may be written to; `undefined` until it has been looked at. */
  #isOurs: boolean | undefined;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** It may lack games, and list some that are gone. */
  async rows(): Promise<GameSummary[]> {
    const rows = new Map<string, GameSummary>();
    for (const line of (await this.#read()).split('\n')) {
      const data = dataIn(line);
      if (v.is(rowSchema, data)) {
        if (data.events >= (rows.get(data.id)?.events ?? 0)) rows.set(data.id, data);
      } else if (v.is(strikeSchema, data)) rows.delete(data.strike);
    }
    return [...rows.values()];
  }

  /** A failure costs time and nothing else, so it is not reported. */
  async add(rows: readonly GameSummary[]): Promise<void> {
    if (rows.length > 0) await this.#append(rows).catch(() => undefined);
  }

  /** Cancels a game's rows so far. */
  strike(id: string): Promise<void> {
    return this.#append([{ strike: id }]);
  }

  async #append(entries: readonly object[]): Promise<void> {
    if (this.#isOurs === undefined) await this.#read();
    if (!this.#isOurs) return;
    const { store } = this.#shelf;
    // The line end comes first, so that a line cut short by a crash cannot spoil the next one.
    const text = entries.map((entry) => `\n${JSON.stringify(entry)}`).join('');
    if (!(await store.append(FILE, text)))
      await store.write(FILE, JSON.stringify(stampOf(INDEX_FORMAT)) + text);
  }

  async #read(): Promise<string> {
    const { value = '', blocked } = await this.#shelf.load(FILE, (text) => {
      upgraded(INDEX_FORMAT, parseFields(text.split('\n', 1)[0]));
      return text;
    });
    this.#isOurs = !blocked;
    return value;
  }
}

/** A bad line is passed over, because its game's file has all that it said. */
function dataIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
