import { type Board, isSameBoard, LEVELS, type Level } from '../../../core/board.ts';
import type { Cell } from '../../../core/grid.ts';
import { keyText } from '../../../messages/keys/index.ts';
import type { GameAction } from '../../../play/keys.ts';
import { type GameRequest, retryOf } from '../../../play/new-game.ts';
import type { Session } from '../../../play/session.ts';
import type { App } from '../app.ts';
import { mainKey, type Shortcut } from '../bars.ts';
import type { MouseInput } from '../device/input.ts';
import type { MouseUse } from '../device/terminal.ts';
import type { Frame } from '../frame.ts';
import type { Jobs } from '../jobs.ts';
import { shareCodePrompt } from '../pages/boards.ts';
import type { View } from '../view.ts';
import { Dealer } from './dealer.ts';
import { drawRound } from './draw-round.ts';
import { openPage } from './open-page.ts';
import { Round } from './round.ts';

const FOOTERS = {
  playing: ['open', 'flag', 'hint', 'new', 'menu', 'help', 'quit', 'odds', 'undo', 'pause'],
  won: ['new', 'review', 'share', 'stats', 'menu', 'help', 'quit', 'retry'],
  lost: ['new', 'retry', 'undo', 'review', 'menu', 'help', 'quit', 'share'],
} as const;

/** These work during a pause, and leave it as it is. */
const BEYOND_THE_BOARD: readonly GameAction[] = ['quit', 'menu', 'help', 'history', 'stats'];

/** An input method holds letter keys back, and hands over such characters in their place. */
const FROM_INPUT_METHOD = /[\p{sc=Han}\p{sc=Bopomofo}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** The game itself, and the way from one game to the next. */
export class GameView implements View {
  readonly dealer: Dealer;
  /** A left click flags, for terminals that keep the right button to themselves. */
  flagMode = false;
  readonly #app: App;
  #round: Round;
  /** An action that would throw the game away, and waits to be asked for a second time. */
  #unconfirmed: GameAction | undefined;
  /** Whether the clock was stopped for another screen, and not by the player. */
  #isPausedWhileHidden = false;
  #savedSecond = 0;

  constructor(app: App, session: Session, request: GameRequest) {
    this.#app = app;
    this.dealer = new Dealer(app, request);
    this.#round = this.#roundOf(session);
  }

  get session(): Session {
    return this.#round.session;
  }

  /** Work that is given up if the player goes elsewhere meanwhile. */
  get jobs(): Jobs {
    return this.#round.jobs;
  }

  get mouseUse(): MouseUse {
    return this.#round.helper.wantsOdds ? 'hover' : 'buttons';
  }

  /** Closes any other screen, and plays this game. */
  begin(session: Session, cursor?: Cell): void {
    const left = this.#round;
    left.halt();
    if (session !== left.session) this.#round = this.#roundOf(session);
    if (cursor !== undefined) this.#round.viewport.reveal(cursor);
    const isKept = left.isUnderWay && !isSameBoard(left.session.setup.board, session.setup.board);
    if (isKept) this.#round.remark ??= () => this.#app.text.gameIsKept;
    this.#unconfirmed = undefined;
    this.#app.reset(this);
  }

  /** Goes to a board, which is also where the next run begins. Picking that of the current game starts a new one. */
  async switchTo(board: Board): Promise<void> {
    const { session, dealer } = this;
    const found = await dealer.gameOn(board);
    this.#app.changeSettings({ board });
    this.begin(found === session ? dealer.next() : found);
  }

  draw(frame: Frame): void {
    const app = this.#app;
    const action = this.#unconfirmed;
    const ask = action === 'quit' ? app.text.confirmQuit : app.text.confirmLeaving;
    drawRound(frame, {
      app,
      round: this.#round,
      flagMode: this.flagMode,
      question: action && ask(mainKey(app.gameKeys, action, app.language)),
      shortcuts: this.#shortcuts(),
      onPick: (picked) => this.request(picked, true),
    });
  }

  tick(): number | undefined {
    const { elapsedMs, clockRunning } = this.session;
    const second = Math.floor(elapsedMs / 1000);
    if (second !== this.#savedSecond) this.#app.keeper.tick();
    this.#savedSecond = second;
    return clockRunning ? 1000 - (elapsedMs % 1000) : undefined;
  }

  key(key: string): void {
    const round = this.#round;
    if (key === 'escape' && (this.#unconfirmed || round.jobs.isSlow || round.session.laying)) {
      this.#unconfirmed = undefined;
      round.cancel();
      return;
    }
    if (FROM_INPUT_METHOD.test(key)) this.remark(() => this.#app.text.inputMethodIsOn);
    // A function key is out of the way of fingers that play, and those who race restart with F2.
    this.#press(this.#app.gameKeys.actionFor(key), /^f\d/.test(key));
  }

  mouse(input: MouseInput): void {
    const isPress = input.kind === 'press';
    if (isPress) this.#unconfirmed = undefined;
    if (isPress && this.#interrupt()) return;
    if (isPress) this.#app.notices.dismissShown();
    if (!this.session.paused) this.#round.mouse(input, this.flagMode);
  }

  paste(text: string): void {
    const prompt = shareCodePrompt(this.#app, this);
    prompt.paste(text);
    this.#app.open(prompt);
  }

  blur(): void {
    this.#round.gestures.cancel();
  }

  hide(): void {
    this.#round.halt();
    this.#isPausedWhileHidden = this.session.clockRunning;
    if (this.#isPausedWhileHidden) this.session.pause();
  }

  show(): void {
    const { setup, game } = this.session;
    // A mode picked in the menu applies at once, unless the mines are laid already.
    if (!game.layout && setup.deal?.mode !== this.dealer.mode)
      this.#round = this.#roundOf(this.dealer.next());
    if (this.#isPausedWhileHidden || !this.session.paused) this.#round.resume();
    this.#isPausedWhileHidden = false;
  }

  /** Says something under the board, until the next move. */
  remark(wording: Round['remark']): void {
    this.#round.remark = wording;
  }

  /** An action that would throw the game away must be deliberate, or be asked for twice. */
  request(action: GameAction, isDeliberate: boolean): void {
    const isRepeated = action === this.#unconfirmed;
    this.#unconfirmed = undefined;
    if (action !== 'quit') this.#app.notices.dismissShown();
    if (!isDeliberate && !isRepeated && this.#wouldLoseGame(action)) this.#unconfirmed = action;
    else this.#act(action);
  }

  #press(action: GameAction | undefined, isDeliberate: boolean): void {
    const isSwallowed = !(action && BEYOND_THE_BOARD.includes(action)) && this.#interrupt();
    if (action && !isSwallowed) this.request(action, isDeliberate);
    else this.#unconfirmed = undefined;
  }

  #act(action: GameAction): void {
    const app = this.#app;
    if (isLevel(action)) app.launchFirst(this.switchTo(LEVELS[action]));
    else if (action === 'new') this.begin(this.dealer.next());
    else if (action === 'retry') this.begin(retryOf(this.session));
    else if (action === 'daily') app.launchFirst(this.dealer.daily().then((daily) => this.begin(daily)));
    else if (action === 'flag-mode') this.flagMode = !this.flagMode;
    else if (action === 'quit') app.quit();
    else if (!openPage(action, app, this)) this.#round.act(action);
  }

  /** A key or click that ends a pause or stops the solver does nothing else: the player has not seen the board yet. */
  #interrupt(): boolean {
    const round = this.#round;
    if (round.session.paused) round.resume();
    else if (round.helper.isSolving) round.helper.stopSolver();
    else return false;
    return true;
  }

  #wouldLoseGame(action: GameAction): boolean {
    const { board, daily } = this.session.setup;
    if (!this.#round.isUnderWay) return false;
    if (action === 'quit') return !this.#app.keeper.isSaving;
    if (action === 'daily') return daily === undefined;
    if (isLevel(action)) return isSameBoard(LEVELS[action], board);
    return action === 'new' || action === 'retry';
  }

  #roundOf(session: Session): Round {
    const app = this.#app;
    app.keeper.track(session);
    this.dealer.follow(session);
    const round = new Round(app, session);
    const isBranch = session.events.findLast(({ action }) => action !== 'resume')?.action === 'branch';
    if (isBranch) round.remark = () => app.text.playingOn;
    else if (round.isUnderWay)
      round.remark = (language) => app.text.resumed(mainKey(app.gameKeys, 'new', language));
    return round;
  }

  #shortcuts(): Shortcut[] {
    const { gameKeys, language, text } = this.#app;
    const { status } = this.session.game;
    const arrows = (['left', 'down', 'up', 'right'] as const).map((action) =>
      mainKey(gameKeys, action, language),
    );
    const actions = FOOTERS[status].map(
      (action): Shortcut => ({
        key: mainKey(gameKeys, action, language),
        label: text.brief[action] ?? keyText[language].game[action],
        // A click on the footer is no move on the board.
        onClick:
          action === 'open' ? undefined : () => this.#press(action === 'flag' ? 'flag-mode' : action, false),
        isVital: action === 'help' || action === 'quit',
      }),
    );
    return status === 'playing' ? [{ key: arrows.join(''), label: text.move }, ...actions] : actions;
  }
}

function isLevel(action: GameAction): action is Level {
  return Object.hasOwn(LEVELS, action);
}
