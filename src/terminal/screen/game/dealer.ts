import { type Board, isSameBoard, type Mode } from '../../../core/board.ts';
import { dealtGame, type GameRequest, nextRequest } from '../../../play/new-game.ts';
import { gameFor, todaysGame } from '../../../play/resume.ts';
import type { Session } from '../../../play/session.ts';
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

  gameOn(board: Board): Promise<Session> {
    const { mode, logic } = this.#request;
    return gameFor({ board, mode, logic }, this.#app.keeper, this.#app.host);
  }

  /** Today's board for the level that is being played. */
  daily(): Promise<Session> {
    return todaysGame(this.#request.board, this.#app.keeper, this.#app.host);
  }
}
