import { rankingOf, type Unranked } from '../../analysis/ranking.ts';
import { type Earned, earnedBy, type GameSummary } from '../../analysis/statistics.ts';
import { type Board, isSameBoard } from '../../core/board.ts';
import type { Layout } from '../../core/layout.ts';
import type { ImportReport, OnNotice } from '../../core/notice.ts';
import type { Progress } from '../../core/progress.ts';
import type { Replay } from '../../core/replay.ts';
import type { Host } from '../host.ts';
import { pacerOf, Turns } from '../pacing.ts';
import { Session } from '../session.ts';
import { fingerprintOf } from './fingerprint.ts';
import { History } from './history.ts';
import { type Claim, Journals } from './journals.ts';
import { type SeenBoard, SeenBoards } from './seen-boards.ts';
import type { Store } from './store.ts';
import { failureOf, GAME_ID, StoreReader } from './store-reader.ts';
import { TrackedGame } from './tracked-game.ts';
import { exportLines, importLines, type Lines } from './transfer.ts';
import { type UnfinishedGame, unfinishedGameOf } from './unfinished-game.ts';

export type { UnfinishedGame };

/** The first win on a daily board. */
export interface DailyResult {
  readonly id: string;
  readonly timeMs: number;
  readonly unranked?: Unranked;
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
  readonly #history: History;
  readonly #journals: Journals;
  readonly #seen: SeenBoards;
  /** Boards that have yet to be stored as seen. */
  readonly #justSeen: SeenBoard[] = [];
  /** The current game, and earlier ones that could not be saved yet. */
  readonly #tracked = new Set<TrackedGame>();
  readonly #turns = new Turns();
  /** Listings take turns of their own, so that a long one holds up no save. */
  readonly #listings = new Turns();
  #current: TrackedGame | undefined;
  #failedAt: number | undefined;

  constructor(store: Store, host: Host, onNotice: OnNotice) {
    const reader = new StoreReader(store, onNotice);
    this.#store = store;
    this.#host = host;
    this.#onNotice = onNotice;
    this.#history = new History(reader);
    this.#seen = new SeenBoards(reader);
    this.#journals = new Journals(reader, this.#history, this.#seen, host);
  }

  /** Whether the last attempt to save, if there was one, went well. */
  get isSaving(): boolean {
    return this.#failedAt === undefined;
  }

  /** Saves this game once it has mines and has been touched. The one tracked before is paused, and stays resumable. */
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

  /**
   * Abandons an unfinished game, the tracked one or an idle one. It is filed in the history, unless the
   * player opened no cell in it. A game that has ended, or that another copy is playing, stays as it is.
   */
  async discard(id: string): Promise<void> {
    const own = this.#trackedAs(id);
    own?.abandon();
    if (own === this.#current) this.#current = undefined;
    await this.flush();
    if (own || !GAME_ID.test(id)) return;
    await this.#turns.take(() => this.#journals.abandon(id)).catch((error) => this.#fail(error));
  }

  /** Records that the player was shown these mines, so that no later win on them is ranked. */
  noteSeen(layout: Layout): void {
    const print = fingerprintOf(layout);
    // A game that has just ended on them vouches for that itself, and must not lose its own rank.
    const hasEndedOn = ({ session: { game } }: TrackedGame): boolean =>
      game.status !== 'playing' && game.layout !== undefined && fingerprintOf(game.layout) === print;
    if ([...this.#tracked].some(hasEndedOn)) return;
    this.#justSeen.push({ print, how: 'shown' });
    this.#saveSoon();
  }

  /** Whether a level's board of a UTC day has been won. */
  async dailyResult(board: Board, day: string): Promise<DailyResult | undefined> {
    const history = await this.history();
    const win = history.find(
      (game) => game.daily === day && game.outcome === 'won' && isSameBoard(game, board),
    );
    return win && { id: win.id, timeMs: win.timeMs, unranked: rankingOf(history)(win) };
  }

  /** Waits until a game that has ended is saved. For a win, tells what it earned, or why it is not ranked. */
  async earned({ setup, game }: Session): Promise<Earned | undefined> {
    if (game.status === 'won') return earnedBy(setup.id, await this.history());
    await this.flush();
    return undefined;
  }

  /** Every game that has ended, oldest first. Progress is told while games that the index lacks are read. */
  async history(onProgress?: Progress): Promise<GameSummary[]> {
    // A game that cannot be filed now keeps its journal, and is tried again the next time.
    await this.#turns.take(() => this.#journals.recover()).catch(() => undefined);
    return this.#listings.take(() => this.#history.summaries(pacerOf(this.#host), onProgress));
  }

  async replayOf(id: string): Promise<Replay | undefined> {
    if (!GAME_ID.test(id)) return undefined;
    return (await this.#turns.take(() => this.#history.load(id)))?.game.replay;
  }

  /** The lines of a file that holds the whole history, each with its line end. */
  async *exportHistory(onProgress?: Progress): AsyncGenerator<string> {
    yield* exportLines(this.#history, await this.history(onProgress));
  }

  /** Adds the games of such a file. Rejects with `bad-history` for any other, and if the store fails. */
  async importHistory(lines: Lines): Promise<ImportReport> {
    await this.flush();
    return importLines(this.#history, lines);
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
    const game = new TrackedGame(session, this.#journals, onChange, claim);
    this.#current = game;
    this.#tracked.add(game);
    game.note();
    this.#saveSoon();
  }

  async #unfinished(): Promise<UnfinishedGame[]> {
    const current = this.#current;
    const own = current?.isUnfinished ? [unfinishedGameOf(current.session, this.#host.date())] : [];
    return [...own, ...(await this.#journals.idle()).filter(({ id }) => !this.#trackedAs(id))];
  }

  #trackedAs(id: string): TrackedGame | undefined {
    return [...this.#tracked].findLast(({ session }) => session.setup.id === id);
  }

  async #takeUp(id: string): Promise<Session | undefined> {
    if (this.#current?.session.setup.id === id) return this.#current.session;
    const claim = await this.#journals.claim(id);
    if (!claim) return undefined;
    const session = new Session(claim.journal.state, this.#host);
    if (!claim.journal.ended && session.game.status === 'playing') {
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
    await this.#saveSeen().catch((error) => this.#fail(error));
    // In the order played, so that a game is on record by the time a later one on its board is ranked.
    for (const game of this.#tracked) await this.#save(game).catch((error) => this.#fail(error));
    if (this.isSaving || this.#justSeen.length > 0 || [...this.#tracked].some((game) => !game.isSaved))
      return;
    this.#failedAt = undefined;
    this.#onNotice({ code: 'saving-again' });
  }

  async #saveSeen(): Promise<void> {
    const boards = [...this.#justSeen];
    if (boards.length > 0) await this.#seen.add(boards);
    this.#justSeen.splice(0, boards.length);
  }

  async #save(game: TrackedGame): Promise<void> {
    while (!game.isSaved) await game.save();
    if (game === this.#current) return;
    this.#tracked.delete(game);
    await game.unlock();
  }

  #fail(error: unknown): void {
    const wasSaving = this.isSaving;
    this.#failedAt = this.#host.now();
    if (wasSaving) this.#onNotice({ code: 'not-saving', ...failureOf(error, this.#store.locate('')) });
  }
}
