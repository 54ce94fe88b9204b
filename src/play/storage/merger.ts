import type { GameSummary } from '../../analysis/statistics.ts';
import type { Pace } from '../pacing.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type KeptGame, parseGameFile } from './game-file.ts';
import type { Filing, NewGameFile } from './game-folder.ts';
import type { History } from './history.ts';
import { isSameGame } from './same-game.ts';

type Listed = Pick<GameSummary, 'id' | 'imported'>;

/** Adds games from outside to the history, each game once, whatever format it comes in. */
export class Merger {
  readonly #history: History;
  readonly #importedIds: Set<string>;
  readonly #byBoard = new Map<string, Listed[]>();

  static async into(history: History, pace: Pace): Promise<Merger> {
    const games = await history.summaries(pace);
    return new Merger(history, games, await history.imported.ids());
  }

  private constructor(history: History, games: readonly GameSummary[], importedIds: readonly string[]) {
    this.#history = history;
    this.#importedIds = new Set(importedIds);
    for (const game of games) this.#list(game.fingerprint, game);
  }

  /** A game from a replay file. */
  async addImported(file: NewGameFile): Promise<'added' | 'present'> {
    const { id, fingerprint } = file.summary;
    if (this.#importedIds.has(id)) return 'present';
    const others = this.#byBoard.get(fingerprint);
    if (others && (await this.#twinAmong(others, parseGameFile(file.text)))) return 'present';
    await this.#history.imported.add(file);
    this.#importedIds.add(id);
    this.#list(fingerprint, file.summary);
    return 'added';
  }

  /** A game that was played in Demine. It takes the place of a replay of it that was imported earlier. */
  async addOwn(game: KeptGame, text: string): Promise<Filing> {
    const filing = await this.#history.own.offer(game, text);
    if (filing !== 'added') return filing;
    const fingerprint = fingerprintOf(game.replay.layout);
    const replays = (this.#byBoard.get(fingerprint) ?? []).filter(({ imported }) => imported);
    const twin = await this.#twinAmong(replays, game);
    this.#list(fingerprint, game);
    if (!twin) return 'added';
    await this.#history.imported.remove(twin.id);
    return 'present';
  }

  #list(fingerprint: string, { id, imported }: Listed): void {
    const games = this.#byBoard.get(fingerprint);
    if (games) games.push({ id, imported });
    else this.#byBoard.set(fingerprint, [{ id, imported }]);
  }

  async #twinAmong(others: readonly Listed[], { replay }: KeptGame): Promise<Listed | undefined> {
    for (const other of others) {
      const file = await this.#history.folderFor(other).load(other.id);
      if (file && isSameGame(file.game.replay, replay)) return other;
    }
    return undefined;
  }
}
