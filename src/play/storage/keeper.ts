import { type Earned, earnedBy, type GameSummary, type Group } from '../../analysis/statistics.ts';
import type { ImportReport, OnNotice } from '../../core/notice.ts';
import type { Progress } from '../../core/progress.ts';
import type { Replay } from '../../core/replay.ts';
import type { GameState } from '../game-state.ts';
import type { Host } from '../host.ts';
import { pacerOf, Turns } from '../pacing.ts';
import { Session } from '../session.ts';
import { Archive } from './archive.ts';
import { Recorder } from './recorder.ts';
import { type Claim, Saves } from './saves.ts';
import { failureOf, GAME_ID, Shelf } from './shelf.ts';
import type { Store } from './store.ts';
import { exportLines, importLines, type Lines } from './transfer.ts';

export interface UnfinishedGame extends Group {
  readonly id: string;
  readonly elapsedMs: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly daily?: string;
}

/** After a failure, a journal is written whole, which is too slow to try on every move. */
const RETRY_MS = 5000;

/**
 * Keeps one front end's games: the one being played, the unfinished ones and the history. Trouble with
 * the store becomes a notice and never a rejection, except in `importHistory`.
 */
export class Keeper {
  readonly #store: Store;
  readonly #host: Host;
  readonly #onNotice: OnNotice;
  readonly #archive: Archive;
  readonly #saves: Saves;
  /** The current game, and earlier ones that could not be saved yet. */
  readonly #recorders = new Set<Recorder>();
  readonly #turns = new Turns();
  /** Listings take turns of their own, so that a long one holds up no save. */
  readonly #listings = new Turns();
  #current: Recorder | undefined;
  #failedAt: number | undefined;

  constructor(store: Store, host: Host, onNotice: OnNotice) {
    const shelf = new Shelf(store, onNotice);
    this.#store = store;
    this.#host = host;
    this.#onNotice = onNotice;
    this.#archive = new Archive(shelf);
    this.#saves = new Saves(shelf, this.#archive);
  }

  /** Whether the last attempt to save, if there was one, went well. */
  get isSaving(): boolean {
    return this.#failedAt === undefined;
  }

  /** Saves this game from its first open on. The game tracked before is paused, and stays resumable. */
  track(session: Session): void {
    if (this.#current?.session !== session) this.#follow(session);
  }

  /** Saves the clock. To be called each second. */
  tick(): void {
    const current = this.#current;
    if ((current?.session.clockRunning && current.note()) || !this.isSaving) this.#saveSoon();
  }

  /** The games that can be resumed here, the latest first: the tracked one, and those no copy is playing. */
  unfinished(): Promise<UnfinishedGame[]> {
    return this.#turns.take(() => this.#unfinished());
  }

  /** Goes on with an unfinished game, by default the latest. It comes tracked, with its clock running. */
  resume(id?: string): Promise<Session | undefined> {
    return this.#turns.take(async () => {
      for (const game of await this.#unfinished()) {
        const session = (id ?? game.id) === game.id && (await this.#takeUp(game.id));
        if (!session) continue;
        session.resume();
        return session;
      }
      return undefined;
    });
  }

  /** Waits until a game that has ended is saved. For an unassisted win, tells what it earned. */
  async earned({ setup, game, assisted }: Session): Promise<Earned | undefined> {
    if (game.status === 'won' && !assisted) return earnedBy(setup.id, await this.history());
    await this.flush();
    return undefined;
  }

  /** Every game that has ended, oldest first. Progress is told while games that the index lacks are read. */
  async history(onProgress?: Progress): Promise<GameSummary[]> {
    // A game that cannot be filed now keeps its journal, and is tried again the next time.
    await this.#turns.take(() => this.#saves.recover()).catch(() => undefined);
    return this.#listings.take(() => this.#archive.summaries(pacerOf(this.#host), onProgress));
  }

  async replayOf(id: string): Promise<Replay | undefined> {
    if (!GAME_ID.test(id)) return undefined;
    return (await this.#turns.take(() => this.#archive.load(id)))?.game.replay;
  }

  /** The lines of a file that holds the whole history, each with its line end. */
  async *exportHistory(onProgress?: Progress): AsyncGenerator<string> {
    yield* exportLines(this.#archive, await this.history(onProgress));
  }

  /** Adds the games of such a file. Rejects with `bad-history` for any other, and if the store fails. */
  async importHistory(lines: Lines): Promise<ImportReport> {
    await this.flush();
    return importLines(this.#archive, lines);
  }

  /** Waits until all that has happened is saved, or has failed to be. */
  flush(): Promise<void> {
    return this.#turns.take(() => this.#saveAll());
  }

  /** Pauses the tracked game, saves it and lets it go. The keeper can still be used. */
  close(): Promise<void> {
    this.#current?.stop();
    this.#current = undefined;
    return this.flush();
  }

  #follow(session: Session, claim?: Claim): void {
    this.#current?.stop();
    const onChange = (): void => void (session.game.status === 'playing' ? this.#saveSoon() : this.flush());
    const recorder = new Recorder(session, this.#saves, onChange, claim);
    this.#current = recorder;
    this.#recorders.add(recorder);
    recorder.note();
    this.#saveSoon();
  }

  async #unfinished(): Promise<UnfinishedGame[]> {
    const own = this.#current?.isUnfinished ? [entryOf(this.#current.session.state, this.#host.date())] : [];
    const idle = (await this.#saves.idle()).filter(
      ({ state, ended }) => !ended && !this.#has(state.setup.id),
    );
    return [...own, ...idle.map(({ state, savedAt }) => entryOf(state, savedAt))];
  }

  #has(id: string): boolean {
    return [...this.#recorders].some(({ session }) => session.setup.id === id);
  }

  async #takeUp(id: string): Promise<Session | undefined> {
    if (this.#current?.session.setup.id === id) return this.#current.session;
    const claim = await this.#saves.claim(id);
    if (!claim) return undefined;
    const session = new Session(claim.journal.state, this.#host);
    if (session.game.status === 'playing') {
      this.#follow(session, claim);
      return session;
    }
    // It ended in the copy that had it a moment ago, which then crashed; `recover` files it.
    await claim.unlock?.();
    return undefined;
  }

  #saveSoon(): void {
    const isResting = this.#host.now() < (this.#failedAt ?? -Infinity) + RETRY_MS;
    if (!isResting) void this.flush();
  }

  async #saveAll(): Promise<void> {
    // In the order played, so that a game has been let go by the time a later one displaces it.
    for (const recorder of this.#recorders) await this.#save(recorder).catch((error) => this.#fail(error));
    if (this.isSaving || [...this.#recorders].some((recorder) => !recorder.isSaved)) return;
    this.#failedAt = undefined;
    this.#onNotice({ code: 'saving-again' });
  }

  async #save(recorder: Recorder): Promise<void> {
    while (!recorder.isSaved) await recorder.save();
    if (recorder === this.#current) return;
    this.#recorders.delete(recorder);
    await recorder.unlock();
  }

  #fail(error: unknown): void {
    const wasSaving = this.isSaving;
    this.#failedAt = this.#host.now();
    if (wasSaving) this.#onNotice({ code: 'not-saving', ...failureOf(error, this.#store.locate('')) });
  }
}

function entryOf({ setup, mode, elapsedMs }: GameState, savedAt: number): UnfinishedGame {
  return { id: setup.id, ...setup.board, mode, elapsedMs, savedAt, daily: setup.daily };
}
