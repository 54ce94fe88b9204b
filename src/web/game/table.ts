import { Gestures } from '../../core/gestures.ts';
import type { Move, MoveResult } from '../../core/move.ts';
import type { ReplayEvent } from '../../core/replay.ts';
import { cellLabelOf } from '../../messages/figures.ts';
import { describeRefusal, describeResult, gameText } from '../../messages/game/index.ts';
import type { Language } from '../../messages/language.ts';
import { webText } from '../../messages/web/index.ts';
import { dealtGame } from '../../play/new-game.ts';
import { Turns } from '../../play/pacing.ts';
import type { Change, Session } from '../../play/session.ts';
import type { App } from '../app.ts';
import { type Scene, shownFace } from '../board/scene.ts';
import { BoardView } from '../board/view.ts';
import { forgetLink } from '../inbox.ts';
import { Job } from '../ui/job.tsx';
import { lightsFor } from '../ui/note.tsx';
import { Observable } from '../ui/observable.ts';
import { rememberForTab } from './begin.ts';
import { Coach } from './coach.ts';
import { gameInput } from './input.ts';

/** The game that is being played, and its board. */
export class Table {
  readonly board: BoardView;
  readonly laying: Job;
  /** Tells of mouse buttons going down and up, which changes too little to render the page for. */
  readonly buttons = new Observable();
  session: Session;
  coach: Coach;
  /** A click or a tap marks a cell, and a long press opens it. */
  flagMode = false;
  readonly #app: App;
  readonly #searches = new Turns();
  #gestures: Gestures;
  #unsubscribe: () => void;
  #isLive = false;
  #isInView = true;
  #pausedWhileAway = false;

  constructor(app: App) {
    const { board, mode } = app.preferences.shared;
    this.#app = app;
    this.board = new BoardView(gameInput(app));
    this.buttons.subscribe(() => this.board.redraw());
    this.laying = new Job(() => app.changed());
    this.session = dealtGame({ board, mode }, app.host);
    this.coach = new Coach(app, this.session);
    this.#gestures = new Gestures(this.session.game);
    this.#unsubscribe = this.#follow();
  }

  get gestures(): Gestures {
    const { shared, browser } = this.#app.preferences;
    const { flagMode } = this;
    this.#gestures.options = { leftChord: browser.leftChord, questionMarks: shared.questionMarks, flagMode };
    return this.#gestures;
  }

  get takesMoves(): boolean {
    return this.session.game.status === 'playing' && !this.session.paused;
  }

  get scene(): Scene {
    const { game, paused } = this.session;
    const size = game.position;
    if (paused) return { size, faceAt: () => 'hidden' };
    const { note, percents } = this.coach;
    return {
      size,
      faceAt: (cell) => shownFace(game, cell),
      lights: note && lightsFor(note(this.#app.language)),
      percents,
      pressed: () => (this.takesMoves ? this.#gestures.pressed : []),
    };
  }

  /** Puts a game on the table. The one before stays among the unfinished. */
  begin(session: Session, { isFromLink = false } = {}): void {
    this.#unsubscribe();
    this.laying.cancel();
    this.coach.stop();
    this.session = session;
    this.coach = new Coach(this.#app, session);
    this.#gestures = new Gestures(session.game);
    this.#pausedWhileAway = false;
    this.#unsubscribe = this.#follow();
    this.#noteForTab();
    if (!isFromLink) forgetLink();
    this.#app.show('play');
    this.#app.changed();
    const { lastCell } = session;
    if (lastCell !== undefined) this.board.placeCursor(session.game.position, lastCell);
  }

  /** Searches take turns, so that of two quick choices the later one stands. */
  beginWhenFound(find: () => Promise<Session | undefined>): void {
    this.#app.attempt(() =>
      this.#searches.take(async () => {
        const session = await find();
        if (session) this.begin(session);
      }),
    );
  }

  /** The player's own move, which takes the game back from the solver. */
  play(move: Move | undefined): void {
    const { session } = this;
    if (!move || !this.takesMoves || session.laying) return;
    this.coach.stopSolver();
    this.#app.alerts.clearFailure();
    if (session.game.layout) void session.play(move);
    else this.#app.attempt(() => this.laying.run((control) => session.play(move, control)));
  }

  retrace(way: 'undo' | 'redo'): void {
    const { session } = this;
    this.coach.stopSolver();
    const { refusal } = session[way]();
    if (refusal) this.#app.announce(describeRefusal(refusal, session.game, this.#app.language));
    else if (session.lastCell !== undefined) this.board.reveal(session.lastCell);
  }

  pause(): void {
    this.coach.stop();
    this.#gestures.cancel();
    this.session.pause();
  }

  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    if (isInView && this.#pausedWhileAway) this.session.resume();
    this.#pausedWhileAway &&= !isInView;
    this.pauseIfUnseen();
  }

  /** The clock stands still in a hidden tab until the player resumes, and behind a dialog or another view until that goes. */
  pauseIfUnseen(): void {
    if (!this.session.clockRunning || (this.#isInView && !document.hidden)) return;
    this.#pausedWhileAway = !this.#isInView;
    this.pause();
  }

  #follow(): () => void {
    this.#app.keeper.track(this.session);
    return this.session.subscribe((change) => this.#onChange(change));
  }

  #noteForTab(): void {
    this.#isLive = isLive(this.session);
    rememberForTab(this.#isLive ? this.session.setup.id : '');
  }

  #onChange(change: Change): void {
    const app = this.#app;
    const { session } = this;
    if (change.kind === 'laid') return;
    if (this.#isLive !== isLive(session)) this.#noteForTab();
    if (session.started) forgetLink();
    const words = describeEvent(change.event, change.result, session, app.language);
    if (words) app.announce(words);
    this.coach.keepUp();
    // The first open can come back from its worker after the player has looked away.
    this.pauseIfUnseen();
    app.changed();
  }
}

function isLive({ started, game }: Session): boolean {
  return started && game.status === 'playing';
}

/** What an event did, for those who cannot see it. */
function describeEvent(event: ReplayEvent, result: MoveResult, session: Session, language: Language): string {
  const { game } = session;
  if (event.action === 'pause') return webText[language].paused;
  if (event.action === 'undo' && game.nextMove) {
    return gameText[language].undone(cellLabelOf(game.position, game.nextMove.cell));
  }
  if (event.action === 'redo' && game.lastMove) return describeResult(game.lastMove, result, game, language);
  if (!('cell' in event) || event.action === 'start') return '';
  return describeResult({ action: event.action, cell: event.cell }, result, game, language);
}
