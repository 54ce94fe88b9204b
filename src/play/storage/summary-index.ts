// A line for each game of the history, so that listing it need not read every game's file.
// Lines are only ever added, so copies of the game can share it without a lock.

import { ENDINGS, type GameSummary } from '../../analysis/statistics.ts';
import { GAME_MODES } from '../../core/replay.ts';
import type { Pace } from '../pacing.ts';
import { LATEST_DATE } from './game-file.ts';
import type { Shelf } from './shelf.ts';
import { type Fields, INDEX_FORMAT, parseFields, stampOf, upgraded } from './stored-format.ts';

const FILE = 'index.jsonl';
const LINES_AT_ONCE = 500;

export class SummaryIndex {
  readonly #shelf: Shelf;
  /** Whether the file may be written to; `undefined` until it has been looked at. */
  #isOurs: boolean | undefined;
  /** The text that `#rows` came from. Records are looked up after each win, and then only the end is new. */
  #parsed = '';
  readonly #rows = new Map<string, GameSummary>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** It may lack games, and list some that are gone. Calls must not overlap. */
  async rows(pace: Pace): Promise<GameSummary[]> {
    const text = await this.#read();
    const rows = this.#rows;
    const from = text.slice(0, this.#parsed.length) === this.#parsed ? this.#parsed.length : 0;
    if (from === 0) rows.clear();
    for (const [index, line] of text.slice(from).split('\n').entries()) {
      if (index % LINES_AT_ONCE === 0) await pace();
      const entry = entryIn(line);
      if (typeof entry.strike === 'string') rows.delete(entry.strike);
      else if (isRow(entry) && entry.events >= (rows.get(entry.id)?.events ?? 0)) rows.set(entry.id, entry);
    }
    // The last line may still be being written.
    this.#parsed = text.slice(0, text.lastIndexOf('\n') + 1);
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
function entryIn(line: string): Fields {
  try {
    return parseFields(line);
  } catch {
    return {};
  }
}

/** Written out, because on a long history a schema library took longer than parsing did. */
function isRow(row: Fields): row is Fields & GameSummary {
  const { width, height, mines, timeMs, bbbv, solvedBbbv, clicks, events, startedAt, endedAt, daily } = row;
  return (
    typeof row.id === 'string' &&
    typeof row.fingerprint === 'string' &&
    typeof row.assisted === 'boolean' &&
    GAME_MODES.some((mode) => mode === row.mode) &&
    ENDINGS.some((ending) => ending === row.outcome) &&
    [width, height, mines, timeMs, bbbv, solvedBbbv, clicks, events, startedAt, endedAt].every(isInRange) &&
    (row.repeat === undefined || row.repeat === true) &&
    (daily === undefined || (typeof daily === 'string' && /^[\d-]+$/.test(daily)))
  );
}

function isInRange(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LATEST_DATE;
}
