import { isSameGroup } from '../../../analysis/statistics.ts';
import { type Board, isSameBoard, LEVELS, levelOf, type Mode } from '../../../core/board.ts';
import { dailyGame, dealtGame, type GameRequest, nextRequest, utcDay } from '../../../play/new-game.ts';
import type { Session } from '../../../play/session.ts';
import type { UnfinishedGame } from '../../../play/storage/keeper.ts';
import type { App } from '../app.ts';

/** Which game comes next. A board that has an unfinished game gives that game back, so that browsing loses none. */
export class Dealer {
  readonly #app: App;
  #request: GameRequest;

  constructor(app: App, request: GameRequest) {
    this.#app = app;
    this.#request = request;
  }

  /** The mode to ask for. Without one, the best that can be met is taken. */
  get mode(): Mode | undefined {
    return this.#request.mode;
  }

  set mode(mode: Mode | undefined) {
    this.#request = { board: this.#request.board, mode };
  }

  /** Makes the next game like this one, wherever it came from. */
  follow({ setup: { board, deal } }: Session): void {
    const { mode, logic } = deal ?? this.#request;
    if (!isSameBoard(board, this.#request.board) || mode !== this.mode)
      this.#request = { board, mode, logic };
  }

  next(): Session {
    const request = this.#request;
    this.#request = nextRequest(request);
    return dealtGame(request, this.#app.host);
  }

  async gameOn(board: Board): Promise<Session> {
    const { mode, logic } = this.#request;
    const saved = await this.#resume((game) => isSameGroup(game, { ...board, mode: mode ?? 'no-guess' }));
    return saved ?? dealtGame({ board, mode, logic }, this.#app.host);
  }

  /** Today's board for the level that is being played. */
  async daily(): Promise<Session> {
    const { host } = this.#app;
    const level = levelOf(this.#request.board) ?? 'beginner';
    const saved = await this.#resume(
      (game) => game.daily === utcDay(host.date()) && isSameBoard(game, LEVELS[level]),
    );
    return saved ?? dailyGame(level, host);
  }

  async #resume(isWanted: (game: UnfinishedGame) => boolean): Promise<Session | undefined> {
    const { keeper } = this.#app;
    const saved = (await keeper.unfinished()).find(isWanted);
    return saved && keeper.resume(saved.id);
  }
}
