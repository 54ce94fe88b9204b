// The line-by-line game: from the menu to a game and back, until the player leaves.
import type { Notice } from '../../core/notice.ts';
import { cellLabelOf } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeNotice } from '../../messages/storage/index.ts';
import { dealtGame, type GameRequest, modeToAsk, nextRequest, retryOf } from '../../play/new-game.ts';
import { todaysGame, unlessBegun } from '../../play/resume.ts';
import type { Session } from '../../play/session.ts';
import { Keeper } from '../../play/storage/keeper.ts';
import { type Settings, saveSettings } from '../../play/storage/settings.ts';
import { chalkFor } from '../grid-content.ts';
import type { PlayOptions } from '../play-options.ts';
import { BoardView, type Voice } from './board-view.ts';
import { chooseBoard, chooseMode } from './choosers.ts';
import { Dialogue } from './dialogue.ts';
import { endingLines } from './ending.ts';
import { type Choice, chooseFromMenu, type MenuState } from './menu.ts';
import { Round } from './round.ts';

const TICK_MS = 500;

export async function playPlain(options: PlayOptions, announce: boolean): Promise<void> {
  const { streams, language } = options;
  const dialogue = await Dialogue.open(streams, { redraw: !announce, onSuspend: () => game.suspend() });
  const game = new PlainGame(options, { dialogue, language, announce, chalk: chalkFor(streams) });
  try {
    await game.run();
  } finally {
    dialogue.close();
  }
}

class PlainGame {
  readonly #options: PlayOptions;
  readonly #voice: Voice;
  readonly #keeper: Keeper;
  readonly #onNotice = (notice: Notice): void =>
    this.#voice.dialogue.notify(describeNotice(notice, this.#voice.language));
  #request: GameRequest;
  #session: Session | undefined;
  #ended: MenuState['ended'];

  constructor(options: PlayOptions, voice: Voice) {
    this.#options = options;
    this.#voice = voice;
    this.#keeper = new Keeper(options.store, options.host, this.#onNotice);
    this.#request = options.request;
  }

  async run(): Promise<void> {
    const { first, notices } = this.#options;
    for (const notice of notices) this.#onNotice(notice);
    const ticker = setInterval(() => this.#keeper.tick(), TICK_MS);
    try {
      let choice = first && (await this.#play(await unlessBegun(first, this.#keeper)));
      while (choice?.action !== 'quit') choice = await this.#follow(choice ?? (await this.#menu()));
    } finally {
      clearInterval(ticker);
      await this.#keeper.close();
    }
  }

  /** Stops the clock for Ctrl-Z, and returns what starts it again. */
  suspend(): () => void {
    const running = this.#session?.clockRunning ? this.#session : undefined;
    running?.pause();
    return () => running?.resume();
  }

  async #menu(): Promise<Choice> {
    const saved = await this.#keeper.unfinished();
    const ended = this.#ended;
    this.#ended = undefined;
    return chooseFromMenu({ request: this.#request, saved, ended }, this.#voice);
  }

  /** Acts on a choice. What it returns is the next one; without one, the menu asks. */
  async #follow(choice: Choice): Promise<Choice | undefined> {
    const last = this.#session;
    switch (choice.action) {
      case 'new': {
        const request = this.#request;
        this.#request = nextRequest(request);
        return this.#play(dealtGame(request, this.#options.host));
      }
      case 'resume': {
        const session = await this.#keeper.resume(choice.id);
        return session && this.#play(session);
      }
      case 'retry':
        return last && this.#play(retryOf(last));
      case 'undo':
        return last && this.#undoLoss(last);
      case 'board':
        return this.#changeBoard();
      case 'mode':
        return this.#changeMode();
      default:
        return choice;
    }
  }

  async #play(
    session: Session,
    greeting = plainText[this.#voice.language].howToStart,
  ): Promise<Choice | undefined> {
    this.#session = session;
    this.#keeper.track(session);
    const view = new BoardView(session, this.#voice);
    const round = new Round(view, this.#voice, this.#options.settings.questionMarks);
    const leave = await round.play([greeting]);
    if (leave === 'ended') {
      this.#ended = {
        view,
        lines: [...round.lastWords, ...(await endingLines(session, this.#keeper, this.#voice))],
      };
      return undefined;
    }
    session.pause();
    return leave === 'menu' ? undefined : { action: leave };
  }

  #undoLoss(session: Session): Promise<Choice | undefined> {
    session.undo();
    const cell = cellLabelOf(session.setup.board, session.lastCell ?? 0);
    return this.#play(session, gameText[this.#voice.language].undone(cell));
  }

  async #changeBoard(): Promise<Choice | undefined> {
    const board = await chooseBoard(this.#voice);
    if (board === 'daily')
      return this.#play(await todaysGame(this.#request.board, this.#keeper, this.#options.host));
    if (!board) return undefined;
    this.#request = { ...this.#request, board };
    await this.#save({ board });
    return { action: 'new' };
  }

  async #changeMode(): Promise<undefined> {
    const chosen = await chooseMode(this.#voice);
    if (!chosen) return;
    const mode = modeToAsk(chosen);
    this.#request = { ...this.#request, mode, logic: undefined };
    await this.#save({ mode });
  }

  #save(changes: Partial<Settings>): Promise<void> {
    return saveSettings(this.#options.store, changes, this.#onNotice);
  }
}
