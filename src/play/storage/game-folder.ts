// Games that have ended: a file for each game, which is the truth, and an index of summaries, which is a cache.

import type { GameSummary } from '../../analysis/statistics.ts';
import { DemineError } from '../../core/errors.ts';
import type { Progress } from '../../core/notice.ts';
import type { Replay } from '../../core/replay.ts';
import { eventToData } from '../../formats/demine-replay.ts';
import type { Pace } from '../pacing.ts';
import { fingerprintOf } from './fingerprint.ts';
import { formatGameFile, type KeptGame, parseGameFile, summaryOf } from './game-file.ts';
import { HistoryIndex } from './history-index.ts';
import type { Loaded, StoreReader } from './store-reader.ts';

const EXTENSION = '.demine';

/**
 * What became of a game that was offered. `clash`: its id is taken by a game that it does not continue.
 * `newer`: its id is taken by a newer version's file.
 */
export type Filing = 'added' | 'updated' | 'present' | 'clash' | 'newer';

export interface NewGameFile {
  readonly summary: GameSummary;
  readonly text: string;
}

export interface GameFile {
  readonly game: KeptGame;
  readonly text: string;
}

export class GameFolder {
  readonly #name: string;
  readonly #reader: StoreReader;
  readonly #index: HistoryIndex;

  constructor(reader: StoreReader, name: string, indexName: string) {
    this.#name = name;
    this.#reader = reader;
    this.#index = new HistoryIndex(reader, indexName);
  }

  /**
   * Adds a game. One that is here already is replaced only by a longer log of it. `text` is its file, if it
   * has one. Rejects if the store refuses.
   */
  async offer(game: KeptGame, text?: string, summarise = () => summaryOf(game)): Promise<Filing> {
    const { value: old, blocked, failure } = await this.#load(game.id);
    if (failure) throw failure;
    if (blocked) return 'newer';
    if (old && continues(old.game.replay, game.replay)) return 'present';
    if (old && !continues(game.replay, old.game.replay)) return 'clash';
    const summary = summarise();
    // A missing row is noticed, but an outdated one would not be, so it is struck out first.
    if (old) await this.#index.strike(game.id);
    await this.add({ summary, text: text ?? formatGameFile(game) });
    return old ? 'updated' : 'added';
  }

  /** Writes over any file with its id. */
  async add({ summary, text }: NewGameFile): Promise<void> {
    await this.#reader.store.write(this.fileOf(summary.id), text);
    await this.#index.add([summary]);
  }

  remove(id: string): Promise<void> {
    return this.#reader.store.remove(this.fileOf(id));
  }

  ids(): Promise<string[]> {
    return this.#reader.ids(this.#name, EXTENSION);
  }

  fileOf(id: string): string {
    return `${this.#name}/${id}${EXTENSION}`;
  }

  /** A game's file, unchecked. Rejects if it is gone or cannot be read. */
  async text(id: string): Promise<string> {
    const { store } = this.#reader;
    const text = await store.read(this.fileOf(id));
    if (text !== undefined) return text;
    throw new DemineError('cannot-read', { path: store.locate(this.fileOf(id)), reason: 'ENOENT' });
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
    const unlisted = new Set(await this.ids());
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
    return this.#reader.load(this.fileOf(id), (text) => {
      const game = parseGameFile(text);
      if (game.id !== id) throw new TypeError('The file holds another game');
      return { game, text };
    });
  }
}

export function compareEndings(one: GameSummary, other: GameSummary): number {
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
