// The history: a file for each game, which is the truth, and an index of summaries, which is a cache.
// The index is only ever added to, so copies of the game need no lock for it.
import * as v from 'valibot';
import { ENDINGS, GAME_MODES, type GameSummary } from '../../analysis/statistics.ts';
import {
  dateSchema,
  formatGameFile,
  identityEntries,
  type KeptGame,
  parseGameFile,
  summaryOf,
  wholeSchema,
} from './game-file.ts';
import type { Shelf } from './shelf.ts';
import { INDEX_FORMAT, jsonLine, parseFields, stampOf, upgraded } from './stored-format.ts';

const FOLDER = 'games';
const EXTENSION = '.demine';
const INDEX = 'index.jsonl';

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

export class Archive {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** Adds a game, or replaces an earlier state of it. `text` is its file, if it has one already. */
  async add(game: KeptGame, text = formatGameFile(game)): Promise<void> {
    const { store } = this.#shelf;
    await store.write(fileOf(game.id), text);
    await this.#index([summaryOf(game)]);
  }

  /** A game and the text of its file. */
  async load(id: string): Promise<{ game: KeptGame; text: string } | undefined> {
    const { value } = await this.#shelf.load(fileOf(id), (text) => {
      const game = parseGameFile(text);
      if (game.id !== id) throw new TypeError('The file holds another game');
      return { game, text };
    });
    return value;
  }

  /** Whether a file has this game's name, whatever it holds. */
  async has(id: string): Promise<boolean> {
    return (await this.#shelf.store.read(fileOf(id))) !== undefined;
  }

  ids(): Promise<string[]> {
    return this.#shelf.ids(FOLDER, EXTENSION);
  }

  /** Every game, in the order that they ended. Those that the index lacks are read and added to it. */
  async summaries(): Promise<GameSummary[]> {
    const { value: rows, blocked } = await this.#shelf.load(INDEX, parseIndex);
    const known: GameSummary[] = [];
    const missed: GameSummary[] = [];
    for (const id of await this.ids()) {
      const row = rows?.get(id);
      const file = row ? undefined : await this.load(id);
      if (row) known.push(row);
      if (file) missed.push(summaryOf(file.game));
    }
    // A cache that cannot be written costs time and nothing else.
    if (missed.length > 0 && !blocked) await this.#index(missed).catch(() => undefined);
    return known.concat(missed).sort(compareEndings);
  }

  async #index(rows: readonly GameSummary[]): Promise<void> {
    const { store } = this.#shelf;
    // The line end comes first, so that a row cut short by a crash cannot spoil the next one.
    const text = rows.map((row) => `\n${JSON.stringify(row)}`).join('');
    if (await store.append(INDEX, text)) return;
    await store.write(INDEX, jsonLine(stampOf(INDEX_FORMAT)).trimEnd() + text);
  }
}

function fileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}

function compareEndings(one: GameSummary, other: GameSummary): number {
  return one.endedAt - other.endedAt || one.startedAt - other.startedAt || (one.id < other.id ? -1 : 1);
}

function parseIndex(text: string): Map<string, GameSummary> {
  const lines = text.split('\n');
  upgraded(INDEX_FORMAT, parseFields(lines[0]));
  const rows = new Map<string, GameSummary>();
  for (const line of lines.slice(1)) {
    const row = rowIn(line);
    if (row && row.events >= (rows.get(row.id)?.events ?? 0)) rows.set(row.id, row);
  }
  return rows;
}

/** A bad row is passed over, because its game's file has all that it said. */
function rowIn(line: string): GameSummary | undefined {
  try {
    return v.parse(rowSchema, JSON.parse(line));
  } catch {
    return undefined;
  }
}
