import type { ListedGame } from '../analysis/ranking.ts';
import { type Board, isSameBoard } from '../core/board.ts';
import type { Replay } from '../core/replay.ts';
import type { Lesson } from '../learn/course/lessons.ts';
import type { LearnStart } from '../learn/start.ts';
import type { Remark } from '../messages/game/index.ts';
import { hardestStep } from '../solver/proof/proof.ts';
import { Dealer, type GameChoice } from './dealer.ts';
import type { Host } from './host.ts';
import { Jobs } from './jobs.ts';
import { type GameRequest, isSameRules, type Rules } from './new-game.ts';
import { Observable } from './observable.ts';
import { Turns } from './pacing.ts';
import { Round } from './round.ts';
import type { Session } from './session.ts';
import type { Keeper, UnfinishedGame } from './storage/keeper.ts';
import type { Settings } from './storage/settings.ts';

/** What a front end hands to the flow. */
export interface Surroundings {
  readonly host: Host;
  readonly keeper: Keeper;
  /** No method of the flow rejects: whatever fails comes here. */
  onFailure(error: unknown): void;
}

export interface TableSurroundings extends Surroundings {
  /** Whether the solver's play is seen as it happens. In a pipe it is not. */
  readonly isWatched: boolean;
  /** Keeps the size and rules that the player chose, for the next run. */
  changeSettings(changes: Partial<Settings>): void;
}

/** What would lose the game on the table. Quitting does so only while the game cannot be saved. */
export type Risk = 'new' | 'retry' | 'quit';

/** The game is in sight, under another screen of ours, or in a window that is hidden. */
export type Presence = 'here' | 'elsewhere' | 'away';

const SAVE_CLOCK_MS = 1000;

/** The round that is being played, and the way from one to the next. A front end draws this. */
export class Table extends Observable {
  readonly jobs: Jobs;
  readonly dealer: Dealer;
  readonly #surroundings: TableSurroundings;
  readonly #keeper: Keeper;
  /** Choices take turns, so that of two quick ones the later stands. */
  readonly #choices = new Turns();
  readonly #closed = new AbortController();
  #round: Round | undefined;
  /** With the position that it was asked in, so that playing on is an answer. */
  #question: { readonly risk: Risk; readonly revision: number } | undefined;
  #presence: Presence = 'here';
  #isNewcomer = false;
  #hasPlayed = false;
  /** Whether the clock was stopped for another screen, and not by the player. */
  #isPausedForScreen = false;

  constructor(request: GameRequest, surroundings: TableSurroundings) {
    super();
    const { host, keeper, onFailure } = surroundings;
    this.#surroundings = surroundings;
    this.#keeper = keeper;
    this.jobs = new Jobs(host, { onChange: () => this.changed(), onFailure });
    this.dealer = new Dealer(request, host, keeper);
    void this.#saveClock();
    void this.jobs.launch(this.#noticeNewcomer());
  }

  /** Until a game is begun, a new one. It is dealt only when looked at, or it would use up a seed's board. */
  get round(): Round {
    this.#round ??= this.#roundOf(this.dealer.next());
    return this.#round;
  }

  /** What waits to be asked for a second time. */
  get unconfirmed(): Risk | undefined {
    const question = this.#question;
    return question && question.revision === this.session.revision ? question.risk : undefined;
  }

  get session(): Session {
    return this.round.session;
  }

  /**
   * Puts a game on the table, and tells whether there was one. The game before stays among the unfinished,
   * unless this is New or Retry while it is in play.
   */
  async begin(choice: GameChoice): Promise<boolean> {
    let session: Session | undefined;
    const meant = this.#round;
    this.#question = undefined;
    await this.jobs.launch(
      this.#choices.take(async () => {
        session = await this.dealer.deal(choice, this.#round?.session);
        // An earlier choice may have brought another game since, which the player has not meant to give up.
        const abandons = (choice.kind === 'new' || choice.kind === 'retry') && this.#round === meant;
        if (session) this.#place(session, choice, abandons);
      }),
    );
    return session !== undefined;
  }

  /** What Start means in a form for a new game: New if nothing was changed, and otherwise going to that size. */
  choiceFor(board: Board, rules: Rules): GameChoice {
    const { setup } = this.session;
    const isUnchanged =
      setup.deal && isSameBoard(board, setup.board) && isSameRules(rules, this.dealer.rules);
    return isUnchanged ? { kind: 'new' } : { kind: 'board', board, rules };
  }

  /** Whether to go ahead with what one key asked for. What would lose a game must be asked for twice. */
  confirm(risk: Risk): boolean {
    const wouldLose = this.round.isUnderWay && (risk !== 'quit' || !this.#keeper.isSaving);
    const mustAsk = wouldLose && this.unconfirmed !== risk;
    this.#question = mustAsk ? { risk, revision: this.session.revision } : undefined;
    this.changed();
    return !mustAsk;
  }

  /** For any other input: the player went on, and did not mean it. */
  withdrawQuestion(): void {
    if (!this.#question) return;
    this.#question = undefined;
    this.changed();
  }

  /** Keeps the game among the unfinished, as a menu in its place does, so that no New can abandon it. */
  async leave(): Promise<void> {
    this.#round?.close();
    this.#round = undefined;
    await this.#keeper.close();
  }

  /** Abandons an unfinished game. If it is on the table, a new one takes its place. */
  discard(id: string): Promise<void> {
    return this.jobs.launch(
      this.#choices.take(async () => {
        if (id === this.#round?.session.setup.id) this.#dealAnew();
        else await this.#keeper.discard(id);
      }),
    );
  }

  /** Applies to later games, and to this one if its mines are still to be laid. */
  changeRules(rules: Rules): void {
    const { board } = this.dealer.request;
    this.dealer.ask(board, rules);
    this.#surroundings.changeSettings(this.dealer.rules);
    if (this.#round && !this.session.game.layout) this.#dealAnew();
  }

  get presence(): Presence {
    return this.#presence;
  }

  /** The clock stands still under another screen until that goes, and in a hidden window until the player resumes. */
  set presence(presence: Presence) {
    const wasHere = this.#presence === 'here';
    this.#presence = presence;
    this.#question = undefined;
    if (presence !== 'here') {
      if (wasHere) this.#round?.halt();
      this.#pauseIfUnseen();
      return;
    }
    if (this.#isPausedForScreen || this.#round?.session.paused === false) this.round.resume();
    this.#isPausedForScreen = false;
    if (this.#isNewcomer) void this.jobs.launch(this.#noticeNewcomer());
  }

  /** This game, once it has ended. Before that a review would be a hint that nobody counts. */
  replayToReview(): Replay | undefined {
    const { game, replay } = this.session;
    if (game.status !== 'playing') return replay;
    this.round.say({ kind: 'no-review-yet' });
    return undefined;
  }

  /** "Find the move that you missed", once the game has ended. */
  missedToFind(): (LearnStart & { kind: 'missed' }) | undefined {
    const replay = this.replayToReview();
    return replay && { kind: 'missed', game: this.session.setup.id, replay };
  }

  /** Whether to offer the first lesson: on a first visit, until a cell is opened. */
  get offersLesson(): boolean {
    return this.#isNewcomer && !this.#hasPlayed && !this.#round?.session.begun && !this.#round?.adviser.hint;
  }

  /** The lesson on what the hint has named, or the one that is offered. */
  get lessonAtHand(): Lesson | undefined {
    const { hint, press = 0 } = this.#round?.adviser.hint ?? {};
    if (hint && press > 1 && hint.kind !== 'first')
      return 'proof' in hint ? hardestStep(hint.proof).skill : 'guess';
    return this.offersLesson ? 'basics' : undefined;
  }

  /** The last game that was won or lost, in this run or an earlier one. */
  async lastReplay(): Promise<Replay | undefined> {
    if (this.#round?.ending) return this.session.replay;
    const last = (await this.#keeper.history()).findLast((game) => game.outcome !== 'abandoned');
    return last && this.#keeper.replayOf(last.id);
  }

  unfinished(): Promise<UnfinishedGame[]> {
    return this.#keeper.unfinished();
  }

  /** Every game that has ended, imported ones too, or `undefined` if the reading was cancelled or failed. */
  history(): Promise<ListedGame[] | undefined> {
    return this.jobs.attempt(this.jobs.run('reading', ({ onProgress }) => this.#keeper.allGames(onProgress)));
  }

  /** Saves the game and ends all work. */
  close(): Promise<void> {
    this.#closed.abort();
    this.#round?.close();
    return this.#keeper.close();
  }

  #dealAnew(): void {
    this.#place(this.dealer.next(), { kind: 'new' }, true);
  }

  #place(session: Session, choice: GameChoice, abandons: boolean): void {
    const left = this.#round;
    if (left?.session.begun) this.#hasPlayed = true;
    if (session !== left?.session) {
      left?.close();
      if (left && abandons) void this.jobs.launch(this.#keeper.discard(left.session.setup.id));
      this.#round = this.#roundOf(session);
    }
    const { round } = this;
    const isOneKept = left !== undefined && left !== round && left.isUnderWay && !abandons;
    round.remark = greetingFor(session, choice, isOneKept);
    if (choice.kind === 'board')
      this.#surroundings.changeSettings({ board: choice.board, ...this.dealer.rules });
    if (choice.kind === 'daily') void this.jobs.launch(this.#tellIfWon(round));
    this.#isPausedForScreen = false;
    this.#pauseIfUnseen();
    this.changed();
  }

  #roundOf(session: Session): Round {
    const { keeper, isWatched } = this.#surroundings;
    keeper.track(session);
    this.dealer.follow(session);
    const onChange = (): void => {
      // The first open can come back from its worker after the player has looked away.
      this.#pauseIfUnseen();
      this.changed();
    };
    return new Round(session, { jobs: this.jobs, keeper, isWatched, onChange });
  }

  async #noticeNewcomer(): Promise<void> {
    this.#isNewcomer = await this.#keeper.isUnused();
  }

  async #tellIfWon(round: Round): Promise<void> {
    const { board, daily } = round.session.setup;
    const won = daily && (await this.#keeper.dailyResult(board, daily));
    if (won && !round.session.begun) round.remark = { kind: 'daily-won', timeMs: won.timeMs };
  }

  #pauseIfUnseen(): void {
    if (this.#presence === 'here' || !this.#round?.session.clockRunning) return;
    this.#isPausedForScreen = this.#presence === 'elsewhere';
    this.#round.pause();
  }

  async #saveClock(): Promise<void> {
    const { signal } = this.#closed;
    while (!signal.aborted) {
      this.#keeper.tick();
      await this.#surroundings.host.sleep(SAVE_CLOCK_MS, signal);
    }
  }
}

function greetingFor(session: Session, choice: GameChoice, isOneKept: boolean): Remark | undefined {
  if (choice.kind === 'play-on') return { kind: 'playing-on' };
  if (session.begun) return { kind: 'resumed' };
  return isOneKept ? { kind: 'kept' } : undefined;
}
