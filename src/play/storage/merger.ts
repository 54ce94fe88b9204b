import type { GameSummary } from '../../analysis/statistics.ts';
import type { Pace } from '../pacing.ts';
import { type KeptGame, parseGameFile, summaryOf } from './game-file.ts';
import type { Filing, NewGameFile } from './game-folder.ts';
import type { History } from './history.ts';
import { isSameGame, mayBeSameGame } from './same-game.ts';

/** Adds games from outside to the history, each game once, whatever format it comes in. */
export class Merger {
  readonly #history: History;
  readonly #importedIds: Set<string>;
  readonly #byBoard = new Map<string, GameSummary[]>();

  static async into(history: History, pace: Pace): Promise<Merger> {
    const games = await history.summaries(pace);
    return new Merger(history, games, await history.imported.ids());
  }

  private constructor(history: History, games: readonly GameSummary[], importedIds: readonly string[]) {
    this.#history = history;
    this.#importedIds = new Set(importedIds);
    for (const game of games) this.#list(game);
  }

  get importedIds(): Iterable<string> {
    return this.#importedIds;
  }

  /** A game from a replay file. */
  async addImported(file: NewGameFile): Promise<'added' | 'present'> {
    const { id } = file.summary;
    if (this.#importedIds.has(id)) return 'present';
    const others = this.#candidatesFor(file.summary);
    if (others.length > 0 && (await this.#twinAmong(others, parseGameFile(file.text)))) return 'present';
    await this.#history.imported.add(file);
    this.#importedIds.add(id);
    this.#list(file.summary);
    return 'added';
  }

  /** A game that was played in Demine. It takes the place of a replay of it that was imported earlier. */
  async addOwn(game: KeptGame, text: string): Promise<Filing> {
    // Summing up plays the game through, so it is done once, and only for one that is new.
    let kept: GameSummary | undefined;
    const summarise = (): GameSummary => {
      kept ??= summaryOf(game);
      return kept;
    };
    const filing = await this.#history.own.offer(game, text, summarise);
    if (filing !== 'added') return filing;
    const summary = summarise();
    const replays = this.#candidatesFor(summary).filter(({ imported }) => imported);
    const twin = await this.#twinAmong(replays, game);
    this.#list(summary);
    if (!twin) return 'added';
    await this.#history.imported.remove(twin.id);
    return 'present';
  }

  #list(game: GameSummary): void {
    const games = this.#byBoard.get(game.fingerprint);
    if (games) games.push(game);
    else this.#byBoard.set(game.fingerprint, [game]);
  }

  #candidatesFor(game: GameSummary): GameSummary[] {
    return (this.#byBoard.get(game.fingerprint) ?? []).filter((other) => mayBeSameGame(game, other));
  }

  async #twinAmong(others: readonly GameSummary[], { replay }: KeptGame): Promise<GameSummary | undefined> {
    for (const other of others) {
      const file = await this.#history.folderFor(other).load(other.id);
      if (file && isSameGame(file.game.replay, replay)) return other;
    }
    return undefined;
  }
}
