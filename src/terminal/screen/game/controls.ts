import { Gestures } from '../../../core/gestures.ts';
import { centreOf } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { type Presentation, presentHint } from '../../../messages/hint/index.ts';
import { cursorAfter, moveAt } from '../../../play/cursor.ts';
import { type GameAction, isFrameAction } from '../../../play/keys.ts';
import type { Round } from '../../../play/round.ts';
import type { Walkthrough } from '../../../play/walkthrough.ts';
import type { App } from '../app.ts';
import { Viewport } from '../board/viewport.ts';
import type { MouseInput } from '../device/input.ts';
import { Panel } from '../panel.ts';

/** The cursor, the mouse and the scrolling of one round. It turns keys and clicks into the round's methods. */
export class Controls {
  readonly round: Round;
  readonly viewport: Viewport;
  readonly gestures: Gestures;
  readonly panel = new Panel();
  /** The cursor would only be in the way of someone who plays with the mouse. */
  showsCursor = true;
  readonly #app: App;
  #followed: { revision?: number; focus?: object; hint?: object; frame?: object } = {};

  constructor(app: App, round: Round) {
    const { setup, lastCell, game } = round.session;
    this.#app = app;
    this.round = round;
    this.viewport = new Viewport(setup.board, lastCell ?? centreOf(setup.board));
    this.gestures = new Gestures(game);
  }

  get hint(): Presentation | undefined {
    const { adviser, session } = this.round;
    const pressed = adviser.hint;
    if (!pressed || pressed.walkthrough) return undefined;
    return presentHint(pressed.hint, pressed.press, session.setup.board, this.#app.language);
  }

  get walkthrough(): Walkthrough | undefined {
    return this.round.adviser.hint?.walkthrough;
  }

  /** Whether there is no more to give, so that the hint key turns the page. */
  get isAllSaid(): boolean {
    return this.round.ending !== undefined || this.round.adviser.hint?.press === 3;
  }

  /** Takes the cursor to whatever the round has newly pointed at. */
  follow(): void {
    const { focus, adviser, session, ending } = this.round;
    const { walkthrough } = this;
    const followed = this.#followed;
    this.#followed = { revision: session.revision, focus, hint: adviser.hint, frame: walkthrough?.frame };
    const isNewFrame = walkthrough && walkthrough.frame !== followed.frame;
    if (session.revision !== followed.revision || isNewFrame) this.panel.rewind();
    if (isNewFrame) this.#show(walkthrough);
    if (ending) this.gestures.cancel();
    const pointed = [
      focus !== followed.focus && focus?.cell,
      adviser.hint !== followed.hint && this.hint?.focus,
    ];
    const cell = pointed.find((each) => typeof each === 'number');
    if (cell === undefined) return;
    this.viewport.reveal(cell);
    this.showsCursor ||= !ending;
  }

  /** Carries out an action that is about this board. Any other is passed over. */
  act(given: GameAction): void {
    // Midway through a proof the cursor is out of sight, and Space must not open whatever it is on.
    const action =
      given === 'open' && this.walkthrough?.can('next-frame') && !this.showsCursor ? 'next-frame' : given;
    const { round, viewport } = this;
    const { session, adviser, ending } = round;
    const cursor = cursorAfter(action, session.game.position, viewport.cursor);
    const move = moveAt(action, session.game, viewport.cursor, this.#app.settings.questionMarks);
    this.showsCursor ||= cursor !== undefined || move !== undefined;
    if (cursor !== undefined) viewport.reveal(cursor);
    else if (move) this.#play(move, 'key');
    else if (action === 'undo' || action === 'redo') round.retrace(action);
    else if (action === 'hint') this.#hint();
    else if (isFrameAction(action)) this.#app.launchFirst(round.stepProof(action));
    else if (ending) return;
    else if (action === 'pause') this.#pause();
    else if (action === 'odds') adviser.wantsOdds = !adviser.wantsOdds;
    else if (action === 'solver') void adviser.runSolver();
  }

  mouse(input: MouseInput, flagMode: boolean): void {
    const { gestures, viewport, round } = this;
    if (input.kind === 'wheel') {
      viewport.wheel(input);
      return;
    }
    const cell = viewport.cellAt(input);
    if (cell !== undefined) {
      viewport.point(cell);
      this.showsCursor = input.kind === 'move' && round.adviser.wantsOdds && gestures.pressed.length === 0;
    }
    if (round.ending) return;
    gestures.options = { leftChord: true, flagMode, questionMarks: this.#app.settings.questionMarks };
    gestures.move(cell);
    if (input.kind === 'move') return;
    // A second press means that the release went to another window.
    if (input.kind === 'press' && gestures.isDown(input.button)) gestures.cancel();
    const move =
      input.kind === 'press'
        ? gestures.press(input.button, cell, input.shift)
        : gestures.release(input.button, cell);
    if (move) this.#play(move, 'pointer');
  }

  /** The cursor would hide a mark, so it comes back only at the end, on the cell to open. */
  #show({ areas, isAtEnd, cell }: Walkthrough): void {
    this.viewport.bringIntoView(areas);
    if (isAtEnd) this.viewport.point(cell);
    this.showsCursor = isAtEnd;
  }

  #pause(): void {
    this.gestures.cancel();
    this.round.pause();
  }

  #hint(): void {
    const turnsPage = this.walkthrough ? this.panel.hasMore : this.isAllSaid && this.panel.isPaged;
    if (turnsPage) this.panel.turn();
    else this.#app.launchFirst(this.round.askHint());
  }

  #play(move: Move, by: 'key' | 'pointer'): void {
    const isLaid = this.round.session.game.layout !== undefined;
    const made = this.round.play(move, by);
    if (!isLaid) this.#app.launchFirst(made);
  }
}
