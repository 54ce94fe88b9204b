import { Gestures } from '../../../core/gestures.ts';
import { type Cell, centreOf } from '../../../core/grid.ts';
import type { Move, MoveResult } from '../../../core/move.ts';
import { scoreReplay } from '../../../core/score.ts';
import { describeRefusal, describeScore, gameText } from '../../../messages/game/index.ts';
import { describeLoss } from '../../../messages/loss/index.ts';
import { describeEarned } from '../../../messages/storage/index.ts';
import { cursorAfter, moveAt } from '../../../play/cursor.ts';
import type { GameAction } from '../../../play/keys.ts';
import type { Change, Session } from '../../../play/session.ts';
import type { App } from '../app.ts';
import type { Overlay } from '../board/tiles.ts';
import { Viewport } from '../board/viewport.ts';
import type { MouseInput } from '../device/input.ts';
import { Jobs } from '../jobs.ts';
import type { Wording } from '../notices.ts';
import { Panel } from '../panel.ts';
import { Helper } from './helper.ts';

/** What is said of a game that has ended. The verdict comes a moment after the score. */
interface Ending {
  readonly score: Wording;
  verdict?: Wording;
  lit?: Overlay['lit'];
}

/** One game on the screen: it turns keys and the mouse into moves, and keeps what there is to say about them. */
export class Round {
  readonly session: Session;
  readonly viewport: Viewport;
  readonly gestures: Gestures;
  readonly jobs: Jobs;
  readonly helper: Helper;
  readonly panel = new Panel();
  /** The cursor would only be in the way of someone who plays with the mouse. */
  showsCursor = true;
  /** A passing remark, such as why a move changed nothing. */
  remark: Wording | undefined;
  ending: Ending | undefined;
  readonly #app: App;
  #revision: number;

  constructor(app: App, session: Session) {
    const { board } = session.setup;
    this.#app = app;
    this.session = session;
    this.#revision = session.revision;
    this.viewport = new Viewport(board, session.lastCell ?? centreOf(board));
    this.gestures = new Gestures(session.game);
    this.jobs = new Jobs(app);
    this.helper = new Helper(app, session, this.jobs, (cell) => {
      this.viewport.reveal(cell);
      this.showsCursor = true;
    });
    session.subscribe((change) => this.#follow(change));
    // A start cell can clear a whole board.
    if (session.game.status !== 'playing') app.launch(this.#sumUp());
  }

  /** Whether there is a game to lose by starting another. */
  get isUnderWay(): boolean {
    return this.session.started && this.session.game.status === 'playing';
  }

  /** Carries out an action that is about this board. Any other is passed over. */
  act(action: GameAction): void {
    const { session, viewport, helper } = this;
    const cursor = cursorAfter(action, session.game.position, viewport.cursor);
    const move = moveAt(action, session.game, viewport.cursor, this.#app.settings.questionMarks);
    this.showsCursor ||= cursor !== undefined || move !== undefined;
    if (cursor !== undefined) viewport.reveal(cursor);
    else if (move) this.#play(move);
    else if (action === 'undo' || action === 'redo') this.#retrace(action);
    else if (action === 'hint') this.#hint();
    else if (action === 'pause') this.#pause();
    else if (action === 'odds' && !this.ending) helper.toggleOdds();
    else if (action === 'solver' && !this.ending) this.#app.launch(helper.runSolver());
  }

  mouse(input: MouseInput, flagMode: boolean): void {
    const { gestures, viewport } = this;
    if (input.kind === 'wheel') {
      viewport.wheel(input);
      return;
    }
    const cell = viewport.cellAt(input);
    if (cell !== undefined) {
      viewport.point(cell);
      this.showsCursor = input.kind === 'move' && this.helper.wantsOdds && gestures.pressed.length === 0;
    }
    if (this.ending) return;
    gestures.options = { leftChord: true, flagMode, questionMarks: this.#app.settings.questionMarks };
    gestures.move(cell);
    if (input.kind === 'move') return;
    // A second press means that the release went to another window.
    if (input.kind === 'press' && gestures.isDown(input.button)) gestures.cancel();
    const move =
      input.kind === 'press'
        ? gestures.press(input.button, cell, input.shift)
        : gestures.release(input.button, cell);
    if (move) this.#play(move);
  }

  /** Stops all that goes on by itself, except the clock. */
  halt(): void {
    this.helper.halt();
    this.gestures.cancel();
    this.jobs.cancel();
  }

  /** Gives up the slow work. Odds that have not come are no longer wanted. */
  cancel(): void {
    this.helper.wantsOdds = this.helper.odds !== undefined;
    this.halt();
    this.helper.resume();
  }

  resume(): void {
    this.session.resume();
    this.helper.resume();
    if (this.ending && !this.ending.verdict) this.#app.launch(this.#judge(this.ending));
  }

  #pause(): void {
    if (this.ending) return;
    this.halt();
    this.session.pause();
  }

  #hint(): void {
    if ((this.ending || this.helper.isHintWhole) && this.panel.isPaged) this.panel.turn();
    else if (!this.ending) this.#app.launchFirst(this.helper.askHint());
    this.remark = undefined;
  }

  #play(move: Move): void {
    const { session, jobs } = this;
    const app = this.#app;
    if (this.ending || session.laying) return;
    if (session.game.layout) app.launch(session.play(move));
    else
      app.launchFirst(jobs.run(gameText[app.language].layingMines, (control) => session.play(move, control)));
  }

  #retrace(action: 'undo' | 'redo'): void {
    this.#explain(this.session[action]());
    if (this.session.lastCell !== undefined) this.viewport.reveal(this.session.lastCell);
  }

  #explain({ refusal }: MoveResult, cell?: Cell): void {
    // A quick player's mouse makes many idle clicks, which need no explaining.
    const isPlainToSee =
      !this.showsCursor &&
      (refusal === 'already-open' || refusal === 'nothing-to-open' || refusal === 'not-open');
    if (refusal && !isPlainToSee)
      this.remark = (language) => describeRefusal(refusal, this.session.game, language, cell);
  }

  #follow(change: Change): void {
    const { session } = this;
    if (change.kind === 'laid') return;
    if ('cell' in change.event) this.#explain(change.result, change.event.cell);
    if (session.revision === this.#revision) return;
    this.#revision = session.revision;
    this.remark = this.#modeRemark(change);
    this.ending = undefined;
    this.panel.rewind();
    this.helper.followMove();
    if (session.game.status !== 'playing') this.#app.launch(this.#sumUp());
  }

  /** The first open is where it turns out that no-guess could not be met. */
  #modeRemark({ result }: { result: MoveResult }): Wording | undefined {
    const { game, modeFellShort, mode } = this.session;
    if (!modeFellShort || result.changed.length !== game.opened) return undefined;
    return (language) => gameText[language].modeFellShort(gameText[language].modes[mode]);
  }

  async #sumUp(): Promise<void> {
    const { replay } = this.session;
    if (!replay) return;
    const score = scoreReplay(replay);
    this.gestures.cancel();
    this.ending = { score: (language) => describeScore(score, language) };
    await this.#judge(this.ending);
  }

  async #judge(ending: Ending): Promise<void> {
    const { session } = this;
    if (session.game.status === 'won') {
      const earned = await this.#app.keeper.earned(session);
      ending.verdict = (language) => describeEarned(earned, language);
      return;
    }
    const loss = await this.jobs.run(gameText[this.#app.language].thinking, (control) =>
      this.helper.adviser.explainLoss(control),
    );
    if (!loss) return;
    ending.verdict = (language) => describeLoss(loss, session.setup.board, language);
    if (loss.safeCell !== undefined) ending.lit = { clues: [], mines: [], safe: [loss.safeCell] };
  }
}
