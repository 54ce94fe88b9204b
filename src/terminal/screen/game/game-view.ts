import { LEVELS, type Level } from '../../../core/board.ts';
import type { Cell } from '../../../core/grid.ts';
import { keyLabel, keyText } from '../../../messages/keys/index.ts';
import { screenText } from '../../../messages/screen/index.ts';
import type { GameChoice } from '../../../play/dealer.ts';
import { type GameAction, isDeliberateKey } from '../../../play/keys.ts';
import type { Table } from '../../../play/table.ts';
import type { App } from '../app.ts';
import { mainKey, type Shortcut } from '../bars.ts';
import { frameShortcuts } from '../board/frame-tiles.ts';
import type { MouseInput } from '../device/input.ts';
import type { MouseUse } from '../device/terminal.ts';
import type { Drawing } from '../drawing.ts';
import type { Wording } from '../notices.ts';
import { shareCodePrompt } from '../pages/boards.ts';
import type { View } from '../view.ts';
import { Controls } from './controls.ts';
import { drawRound } from './draw-round.ts';
import { openPage } from './open-page.ts';

const FOOTERS = {
  playing: ['open', 'flag', 'hint', 'new', 'menu', 'help', 'quit', 'odds', 'undo', 'pause'],
  won: ['new', 'review', 'missed', 'share', 'stats', 'menu', 'help', 'quit', 'retry'],
  lost: ['new', 'missed', 'retry', 'undo', 'review', 'menu', 'help', 'quit', 'share'],
} as const;

const DOUBLE_CLICK_MS = 500;

/** These work during a pause, and leave it as it is. */
const BEYOND_THE_BOARD: readonly GameAction[] = [
  'quit',
  'menu',
  'help',
  'history',
  'stats',
  'coach',
  'learn',
];

/** An input method holds letter keys back, and hands over such characters in their place. */
const FROM_INPUT_METHOD = /[\p{sc=Han}\p{sc=Bopomofo}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** The table, on the screen. */
export class GameView implements View {
  readonly table: Table;
  /** A left click flags, for terminals that keep the right button to themselves. */
  flagMode = false;
  readonly #app: App;
  #footerClickedAt = -Infinity;
  #latestControls: Controls | undefined;

  constructor(app: App) {
    this.#app = app;
    this.table = app.table;
    this.table.subscribe(() => this.#latestControls?.follow());
  }

  get mouseUse(): MouseUse {
    return this.table.round.adviser.wantsOdds ? 'hover' : 'buttons';
  }

  /** Closes any other screen, and plays this game. */
  async begin(choice: GameChoice, cursor?: Cell): Promise<void> {
    await this.table.begin(choice);
    if (cursor !== undefined) this.#controls.viewport.reveal(cursor);
    this.#app.reset(this);
  }

  draw(drawing: Drawing): void {
    const app = this.#app;
    const risk = this.table.unconfirmed;
    const ask = risk === 'quit' ? app.text.confirmQuit : app.text.confirmLeaving;
    drawRound(drawing, {
      app,
      controls: this.#controls,
      flagMode: this.flagMode,
      question: risk && ask(keyLabel(this.#yesKey, app.language)),
      shortcuts: this.#shortcuts(),
      onPick: (picked) => this.request(picked, true),
    });
  }

  tick(): number | undefined {
    const { elapsedMs, clockRunning } = this.table.session;
    return clockRunning ? 1000 - (elapsedMs % 1000) : undefined;
  }

  key(key: string): void {
    const { table } = this;
    const app = this.#app;
    if (key === 'escape' && (table.unconfirmed || table.jobs.slow || table.session.laying)) {
      table.withdrawQuestion();
      table.round.cancel();
      return;
    }
    if (key === 'escape' && this.#controls.walkthrough && !table.round.adviser.solverPlays) {
      table.round.adviser.dismissHint();
      return;
    }
    if (FROM_INPUT_METHOD.test(key)) {
      app.notices.dismissShown();
      app.notices.add(inputMethodIsOn);
    }
    const action = app.gameKeys.actionFor(key);
    const risk = table.unconfirmed;
    if (risk && key === this.#yesKey) this.request(risk, true);
    else if (!risk || action !== risk || isDeliberateKey(key)) this.#press(action, isDeliberateKey(key));
  }

  mouse(input: MouseInput): void {
    const isPress = input.kind === 'press';
    if (isPress) this.table.withdrawQuestion();
    if (isPress && this.#interrupt()) return;
    if (isPress) this.#app.notices.dismissShown();
    if (!this.table.session.paused) this.#controls.mouse(input, this.flagMode);
  }

  paste(text: string): void {
    const prompt = shareCodePrompt(this.#app, this);
    prompt.paste(text);
    this.#app.open(prompt);
  }

  blur(): void {
    this.#controls.gestures.cancel();
  }

  hide(): void {
    this.blur();
    this.table.presence = 'elsewhere';
  }

  show(): void {
    this.table.presence = 'here';
  }

  /** An action that would lose the game must be deliberate, or be confirmed. */
  request(action: GameAction, isDeliberate: boolean): void {
    const { table } = this;
    const isRisky = !isDeliberate && (action === 'new' || action === 'retry' || action === 'quit');
    if (action !== 'quit') this.#app.notices.dismissShown();
    if (isRisky && !table.confirm(action)) return;
    table.withdrawQuestion();
    this.#act(action);
  }

  /** A terminal cannot tell a held key from a second press, so the answer is a key that neither asks nor plays. */
  get #yesKey(): string {
    return (this.#app.gameKeys.actionFor('y') ?? 'share') === 'share' ? 'y' : 'ctrl+y';
  }

  get #controls(): Controls {
    const { round } = this.table;
    if (this.#latestControls?.round !== round) this.#latestControls = new Controls(this.#app, round);
    return this.#latestControls;
  }

  /** The second half of a double click is no answer to the question that the first half raised. */
  #clickFooter(action: GameAction): void {
    const now = this.#app.host.now();
    const isDouble = now - this.#footerClickedAt < DOUBLE_CLICK_MS;
    this.#footerClickedAt = now;
    if (!isDouble || this.table.unconfirmed !== action) this.#press(action, false);
  }

  #press(action: GameAction | undefined, isDeliberate: boolean): void {
    const isSwallowed = !(action && BEYOND_THE_BOARD.includes(action)) && this.#interrupt();
    if (action && !isSwallowed) this.request(action, isDeliberate);
    else this.table.withdrawQuestion();
  }

  #act(action: GameAction): void {
    const app = this.#app;
    if (isLevel(action)) app.launchFirst(this.begin({ kind: 'board', board: LEVELS[action] }));
    else if (action === 'new' || action === 'retry' || action === 'daily')
      app.launchFirst(this.begin({ kind: action }));
    else if (action === 'flag-mode') this.flagMode = !this.flagMode;
    else if (action === 'quit') app.quit();
    else if (!openPage(action, app, this)) this.#controls.act(action);
  }

  /** A key or click that ends a pause or stops the solver does nothing else: the player has not seen the board yet. */
  #interrupt(): boolean {
    const { round } = this.table;
    if (round.session.paused) round.resume();
    else if (round.adviser.solverPlays) round.adviser.stopSolver();
    else return false;
    return true;
  }

  #shortcuts(): Shortcut[] {
    const { gameKeys, language, text } = this.#app;
    const { status } = this.table.session.game;
    const arrows = (['left', 'down', 'up', 'right'] as const).map((action) =>
      mainKey(gameKeys, action, language),
    );
    const lesson = this.table.lessonAtHand && !this.table.offersLesson ? (['learn'] as const) : [];
    const actions = [...lesson, ...FOOTERS[status]].map(
      (action): Shortcut => ({
        key: mainKey(gameKeys, action, language),
        label: text.brief[action] ?? keyText[language].game[action],
        // A click on the footer is no move on the board.
        onClick:
          action === 'open' ? undefined : () => this.#clickFooter(action === 'flag' ? 'flag-mode' : action),
        isVital: action === 'help' || action === 'quit',
      }),
    );
    const { walkthrough } = this.#controls;
    if (walkthrough) return [...frameShortcuts(walkthrough, gameKeys, language), ...actions];
    return status === 'playing' ? [{ key: arrows.join(''), label: text.move }, ...actions] : actions;
  }
}

const inputMethodIsOn: Wording = (language) => screenText[language].inputMethodIsOn;

function isLevel(action: GameAction): action is Level {
  return Object.hasOwn(LEVELS, action);
}
