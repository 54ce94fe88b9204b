// The history: a file for each game, which is the truth, and an index of summaries, which is a cache.

import type { GameSummary } from '../../analysis/statistics.ts';
import type { Progress } from '../../core/progress.ts';
import type { Replay } from '../../core/replay.ts';
import { eventToData } from '../../formats/demine-replay.ts';
import type { Pace } from '../pacing.ts';
import { fingerprintOf } from './fingerprint.ts';
import { formatGameFile, type KeptGame, parseGameFile, summaryOf } from './game-file.ts';
import { HistoryIndex } from './history-index.ts';
import type { Loaded, StoreReader } from './store-reader.ts';

const FOLDER = 'games';
const EXTENSION = '.demine';

/**
 * What became of a game that was offered. `clash`: its id is taken by a game that it does not continue.
 * `blocked`: its id is taken by a file that cannot be read.
 */
export type Filing = 'added' | 'updated' | 'present' | 'clash' | 'blocked';

interface GameFile {
  readonly game: KeptGame;
  readonly text: string;
}

export class History {
  readonly #reader: StoreReader;
  readonly #index: HistoryIndex;

  constructor(reader: StoreReader) {
    this.#reader = reader;
    this.#index = new HistoryIndex(reader);
  }

  /** Adds a game. One that is here already is replaced only by a longer log of it. `text` is its file, if it has one. */
  async offer(game: KeptGame, text?: string): Promise<Filing> {
    const { value: old, blocked } = await this.#load(game.id);
    if (blocked) return 'blocked';
    if (old && continues(old.game.replay, game.replay)) return 'present';
    if (old && !continues(game.replay, old.game.replay)) return 'clash';
    const row = summaryOf(game);
    // A missing row is noticed, but an outdated one would not be, so it is struck out first.
    if (old) await this.#index.strike(game.id);
    await this.#reader.store.write(gameFileOf(game.id), text ?? formatGameFile(game));
    await this.#index.add([row]);
    return old ? 'updated' : 'added';
  }

  async load(id: string): Promise<GameFile | undefined> {
    return (await this.#load(id)).value;
  }

  /** The games that the index has heard of, in no order. It reads no game's file, and so never takes long. */
  indexed(pace: Pace): Promise<GameSummary[]> {
    return this.#index.rows(pace);
  }

  /** Every game, in the order that they ended. Those that the index lacks are read and added to it. */
  async summaries(pace: Pace, onProgress?: Progress): Promise<GameSummary[]> {
    const rows = await this.#index.rows(pace);
    const unlisted = new Set(await this.#reader.ids(FOLDER, EXTENSION));
    await pace();
    const listed = rows.filter(({ id }) => unlisted.delete(id));
    const found: GameSummary[] = [];
    for (const [index, id] of [...unlisted].entries()) {
      onProgress?.(index / unlisted.size);
      const file = await this.load(id);
      if (file) found.push(summaryOf(file.game));
      await pace();
    }
    await this.#index.add(found.sort(compareEndings));
    await pace();
    return listed.concat(found).sort(compareEndings);
  }

  #load(id: string): Promise<Loaded<GameFile>> {
    return this.#reader.load(gameFileOf(id), (text) => {
      const game = parseGameFile(text);
      if (game.id !== id) throw new TypeError('The file holds another game');
      return { game, text };
    });
  }
}

export function gameFileOf(id: string): string {
  return `${FOLDER}/${id}${EXTENSION}`;
}

function compareEndings(one: GameSummary, other: GameSummary): number {
  return one.endedAt - other.endedAt || one.startedAt - other.startedAt;
}

/** Whether one replay is the other, or the other and then some more. */
function continues(later: Replay, earlier: Replay): boolean {
  const start = later.events.slice(0, earlier.events.length);
  const logOf = (events: Replay['events']): string =>
    events.map((event) => eventToData(earlier.layout, event)).join();
  return (
    fingerprintOf(later.layout) === fingerprintOf(earlier.layout) && logOf(start) === logOf(earlier.events)
  );
}
