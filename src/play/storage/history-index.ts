// A line for each game of the history, so that listing it need not read every game's file.
// A bad line is passed over, because its game's file has all that it said.

import { KNOWN_REASONS } from '../../analysis/ranking.ts';
import { FILED_OUTCOMES, type GameSummary } from '../../analysis/statistics.ts';
import { GAME_MODES } from '../../core/replay.ts';
import { type Pace, Turns } from '../pacing.ts';
import { mayHaveStartCell } from './game-file.ts';
import { LineLog } from './line-log.ts';
import { LATEST_DATE } from './schemas.ts';
import type { StoreReader } from './store-reader.ts';
import { type Fields, fieldsIn, INDEX_FORMAT } from './stored-format.ts';

const LINES_AT_ONCE = 500;

export class HistoryIndex {
  readonly #log: LineLog;
  readonly #readings = new Turns();
  /** The text that `#rows` came from. Records are looked up after each win, and then only the end is new. */
  #parsed = '';
  readonly #rows = new Map<string, GameSummary>();

  constructor(reader: StoreReader, name: string) {
    this.#log = new LineLog(reader, name, INDEX_FORMAT);
  }

  /** It may lack games, and list some that are gone. */
  rows(pace: Pace): Promise<GameSummary[]> {
    return this.#readings.take(() => this.#catchUp(pace));
  }

  /** A failure costs time and nothing else, so it is not reported. */
  async add(rows: readonly GameSummary[]): Promise<void> {
    await this.#log.append(rows).catch(() => undefined);
  }

  /** Cancels a game's rows so far. */
  strike(id: string): Promise<void> {
    return this.#log.append([{ strike: id }]);
  }

  async #catchUp(pace: Pace): Promise<GameSummary[]> {
    const text = await this.#log.read();
    const rows = this.#rows;
    const from = text.slice(0, this.#parsed.length) === this.#parsed ? this.#parsed.length : 0;
    if (from === 0) rows.clear();
    for (const [index, line] of text.slice(from).split('\n').entries()) {
      if (index % LINES_AT_ONCE === 0) await pace();
      const entry = fieldsIn(line);
      if (typeof entry.strike === 'string') rows.delete(entry.strike);
      else if (isRow(entry) && entry.events >= (rows.get(entry.id)?.events ?? 0)) rows.set(entry.id, entry);
    }
    // The last line may still be being written.
    this.#parsed = text.slice(0, text.lastIndexOf('\n') + 1);
    return [...rows.values()];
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
    FILED_OUTCOMES.some((ending) => ending === row.outcome) &&
    [width, height, mines, timeMs, bbbv, solvedBbbv, clicks, events, startedAt, endedAt].every(isInRange) &&
    (row.repeat === undefined || row.repeat === true) &&
    // The first release wrote no `freeBbbv`, so such a row of its is made again from the game.
    (row.freeBbbv === undefined ? !mayHaveStartCell(row) : isInRange(row.freeBbbv)) &&
    (row.imported === undefined || typeof row.imported === 'string') &&
    (row.player === undefined || typeof row.player === 'string') &&
    (row.seedprint === undefined || typeof row.seedprint === 'string') &&
    (row.known === undefined || KNOWN_REASONS.some((reason) => reason === row.known)) &&
    (daily === undefined || (typeof daily === 'string' && /^[\d-]+$/.test(daily)))
  );
}

function isInRange(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LATEST_DATE;
}
