import type { ListedGame, Unranked } from '../../analysis/ranking.ts';
import type { Earned, GameSummary } from '../../analysis/statistics.ts';
import { type Board, isSameBoard } from '../../core/board.ts';
import type { Size } from '../../core/grid.ts';
import { isSameMines, type Layout } from '../../core/layout.ts';
import type { ImportReport, OnNotice, Progress } from '../../core/notice.ts';
import type { Replay } from '../../core/replay.ts';
import type { Deal } from '../game-state.ts';
import type { Host } from '../host.ts';
import { pacerOf, Turns } from '../pacing.ts';
import { Session } from '../session.ts';
import type { History } from './history.ts';
import type { Attachment, HistoryExport } from './history-export.ts';
import type { ImportFile } from './import-file.ts';
import type { ImportOptions } from './importer.ts';
import { type ClaimedJournal, Journals } from './journals.ts';
import { LineLog } from './line-log.ts';
import { PracticeLog } from './practice-log.ts';
import type { Shown } from './seen-boards.ts';
import { SettingsSaver } from './settings-saver.ts';
import type { Store } from './store.ts';
import { failureOf, GAME_ID, StoreReader } from './store-reader.ts';
import { OWN_GAMES, TIMINGS_FORMAT } from './stored-format.ts';
import { TrackedGame } from './tracked-game.ts';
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
 * the store becomes a notice and never a rejection, except in an import or an export.
 */
export class Keeper {
  readonly practice: PracticeLog;
  /** The coach's cache; see `timing-index.ts`. */
  readonly timings: LineLog;
  readonly settings: SettingsSaver;
  readonly #reader: StoreReader;
  readonly #host: Host;
  readonly #onNotice: OnNotice;
  readonly #journals: Journals;
  /** Boards that have yet to be stored as seen. */
  readonly #justSeen: Shown[] = [];
  /** The current game, and earlier ones that could not be saved yet. */
  readonly #tracked = new Set<TrackedGame>();
  readonly #turns = new Turns();
  /** Listings take turns of their own, so that a long one holds up no save. */
  readonly #listings = new Turns();
  #history: History | undefined;
  #current: TrackedGame | undefined;
  #failedAt: number | undefined;
  #settingsRetriedAt = -Infinity;

  constructor(store: Store, host: Host, onNotice: OnNotice) {
    const reader = new StoreReader(store, onNotice);
    this.timings = new LineLog(reader, 'timings.jsonl', TIMINGS_FORMAT);
    this.settings = new SettingsSaver(reader);
    this.#reader = reader;
    this.#host = host;
    this.#onNotice = onNotice;
    this.practice = new PracticeLog(reader);
    this.#journals = new Journals(reader, () => this.#openHistory(), host);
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
    if (this.isSaving && this.settings.hasFailed) void this.#retrySettings();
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
    // A game that has just ended on them vouches for that itself, and must not lose its own rank.
    const hasEndedOn = ({ session: { game } }: TrackedGame): boolean =>
      game.status !== 'playing' && game.layout !== undefined && isSameMines(game.layout, layout);
    if ([...this.#tracked].some(hasEndedOn)) return;
    this.#justSeen.push(layout);
    this.#saveSoon();
  }

  /** The same for the boards that these seeds deal on one size, from any first click. */
  noteSeedsSeen(size: Size, deals: readonly Deal[]): void {
    for (const deal of deals) this.#justSeen.push({ size, deal });
    this.#saveSoon();
  }

  /** Whether nothing has been played or practised here yet. */
  async isUnused(): Promise<boolean> {
    return (await this.#reader.isEmpty(OWN_GAMES)) && (await this.practice.read()).length === 0;
  }

  /** Whether a level's board of a UTC day has been won. */
  async dailyResult(board: Board, day: string): Promise<DailyResult | undefined> {
    const history = await this.history();
    const win = history.find(
      (game) => game.daily === day && game.outcome === 'won' && isSameBoard(game, board),
    );
    return win && { id: win.id, timeMs: win.timeMs, unranked: win.unranked };
  }

  /** Waits until a game that has ended is saved. For a win, tells what it earned, or why it is not ranked. */
  async earned({ setup, game }: Session): Promise<Earned | undefined> {
    if (game.status === 'won') return this.#list((history) => history.earnedBy(setup.id));
    await this.flush();
    return undefined;
  }

  /** The games played in Demine that have ended, oldest first. Progress is told while the index is mended. */
  history(onProgress?: Progress): Promise<ListedGame[]> {
    return this.#list((history) => history.list('own', onProgress));
  }

  /** The same, with the imported games among them. */
  allGames(onProgress?: Progress): Promise<ListedGame[]> {
    return this.#list((history) => history.list('all', onProgress));
  }

  /** The same without saying which wins are ranked, which takes a while on a long history. */
  summaries(): Promise<GameSummary[]> {
    return this.#list((history) => history.summaries(pacerOf(this.#host)));
  }

  /** Of any game that has ended, own or imported. */
  async replayOf(id: string): Promise<Replay | undefined> {
    if (!GAME_ID.test(id)) return undefined;
    const history = await this.#openHistory();
    return (await this.#turns.take(() => history.load(id)))?.game.replay;
  }

  /** A listed game's file, for a worker to read with `parseGameFile`. Rejects if it cannot be had. */
  async fileOf(game: GameSummary): Promise<string> {
    return (await this.#openHistory()).folderFor(game).text(game.id);
  }

  async exportHistory(onProgress?: Progress): Promise<HistoryExport> {
    const { exportOf } = await import('./history-export.ts');
    const history = await this.#openHistory();
    await this.#recover();
    // It reads every game, so it takes no turn: a win meanwhile must not wait to hear of its records.
    return exportOf(history, this.#attachmentsOf(history), pacerOf(this.#host), onProgress);
  }

  /** Adds the games of replay files and exported histories. Rejects only if the store fails. */
  async importFiles(files: readonly ImportFile[], options: ImportOptions = {}): Promise<ImportReport> {
    const { importFiles } = await import('./importer.ts');
    const history = await this.#openHistory();
    await this.flush();
    const into = { history, attachments: this.#attachmentsOf(history), timings: this.timings };
    return importFiles(files, into, this.#host, options);
  }

  /** Deletes imported games. Any of Demine's own among them stay. */
  async removeImported(games: readonly GameSummary[], onProgress?: Progress): Promise<void> {
    const { imported } = await this.#openHistory();
    const pace = pacerOf(this.#host);
    for (const [index, game] of games.entries()) {
      if (game.imported) await imported.remove(game.id);
      onProgress?.((index + 1) / games.length);
      await pace();
    }
  }

  /** Waits until all that has happened is saved, or has failed to be. */
  flush(): Promise<void> {
    return this.#turns.take(() => this.#saveAll());
  }

  /** Pauses the tracked game, saves it and the settings, and lets it go. The keeper can still be used. */
  async close(): Promise<void> {
    this.#current?.stop();
    this.#current = undefined;
    await this.flush();
    await this.settings.flush();
  }

  async #openHistory(): Promise<History> {
    if (this.#history) return this.#history;
    const { History } = await import('./history.ts');
    this.#history ??= new History(this.#reader, this.#host);
    return this.#history;
  }

  /** What moves with the history, besides its games. */
  #attachmentsOf({ seen }: History): Attachment[] {
    return [seen, this.practice];
  }

  async #list<Value>(work: (history: History) => Promise<Value>): Promise<Value> {
    const history = await this.#openHistory();
    await this.#recover();
    return this.#listings.take(() => work(history));
  }

  /** A game that cannot be filed now keeps its journal, and is tried again the next time. */
  #recover(): Promise<void> {
    return this.#turns.take(() => this.#journals.recover()).catch(() => undefined);
  }

  #follow(session: Session, claim?: ClaimedJournal): void {
    this.#current?.stop();
    const onChange = (): void => void (session.game.status === 'playing' ? this.#saveSoon() : this.flush());
    const game = new TrackedGame(session, this.#journals, onChange, claim);
    this.#current = game;
    this.#tracked.add(game);
    game.note();
    this.#saveSoon();
  }

  async #unfinished(): Promise<UnfinishedGame[]> {
    // Besides the current game, those that were left and could not be saved yet.
    const own = [...this.#tracked]
      .filter((game) => game.isUnfinished)
      .reverse()
      .map(({ session }) => unfinishedGameOf(session, this.#host.date()));
    return [...own, ...(await this.#journals.idle()).filter(({ id }) => !this.#trackedAs(id))];
  }

  #trackedAs(id: string): TrackedGame | undefined {
    return [...this.#tracked].findLast(({ session }) => session.setup.id === id);
  }

  async #takeUp(id: string): Promise<Session | undefined> {
    const own = this.#trackedAs(id);
    if (own) {
      if (own !== this.#current) this.#current?.stop();
      own.listen();
      this.#current = own;
      // Added anew, so that the set stays in the order played.
      this.#tracked.delete(own);
      this.#tracked.add(own);
      return own.session;
    }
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
    await this.settings.flush();
    this.#failedAt = undefined;
    this.#onNotice({ code: 'saving-again', withoutSettings: this.settings.hasFailed });
  }

  async #retrySettings(): Promise<void> {
    if (this.#host.now() < this.#settingsRetriedAt + RETRY_MS) return;
    this.#settingsRetriedAt = this.#host.now();
    await this.settings.flush();
    if (this.isSaving && !this.settings.hasFailed)
      this.#onNotice({ code: 'saving-again', withoutSettings: false });
  }

  async #saveSeen(): Promise<void> {
    const boards = [...this.#justSeen];
    if (boards.length > 0) await (await this.#openHistory()).seen.addShown(boards);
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
    if (wasSaving) this.#onNotice({ code: 'not-saving', ...failureOf(error, this.#reader.store.locate('')) });
  }
}
