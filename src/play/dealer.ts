import { type Board, isSameBoard, LEVELS, levelOf } from '../core/board.ts';
import { isSameMines, type Layout } from '../core/layout.ts';
import type { Replay } from '../core/replay.ts';
import type { Host } from './host.ts';
import {
  branchOf,
  dailyGame,
  dealtGame,
  type GameRequest,
  givenGame,
  isSameRules,
  nextRequest,
  type Rules,
  retryOf,
  utcDay,
} from './new-game.ts';
import type { Session } from './session.ts';
import type { Keeper, UnfinishedGame } from './storage/keeper.ts';

/** The ways to a game. */
export type GameChoice =
  /** Another board like the last. */
  | { readonly kind: 'new' }
  | { readonly kind: 'retry' }
  /** A size, by default under the same rules. */
  | { readonly kind: 'board'; readonly board: Board; readonly rules?: Rules }
  /** Today's board of a level, by default the one being played. */
  | { readonly kind: 'daily'; readonly board?: Board }
  /** From a link, a code or a file. */
  | { readonly kind: 'given'; readonly layout: Layout }
  /** Without an id, the latest. */
  | { readonly kind: 'resume'; readonly id?: string }
  | { readonly kind: 'play-on'; readonly replay: Replay; readonly eventCount: number };

/** Which game comes next. Coming back to a board gives its unfinished game back. The dealer abandons none. */
export class Dealer {
  readonly #host: Host;
  readonly #keeper: Keeper;
  #request: GameRequest;

  constructor(request: GameRequest, host: Host, keeper: Keeper) {
    this.#request = request;
    this.#host = host;
    this.#keeper = keeper;
  }

  /** What the next new game is to be. */
  get request(): GameRequest {
    return this.#request;
  }

  get rules(): Rules {
    return rulesOf(this.#request);
  }

  /** A seed stays, so that a seeded run gives the same boards wherever it goes. */
  ask(board: Board, rules: Rules): void {
    const { seed, index } = this.#request;
    this.#request = { board, ...rules, seed, index };
  }

  /** Makes the next game like this one, wherever it came from. */
  follow({ setup }: Session): void {
    this.ask(setup.board, rulesOf(setup.deal ?? this.#request));
  }

  next(): Session {
    const request = this.#request;
    this.#request = nextRequest(request);
    return dealtGame(request, this.#host);
  }

  /** `current` is the game on the table. There is no game only where there was none to resume or retry. */
  async deal(choice: GameChoice, current?: Session): Promise<Session | undefined> {
    switch (choice.kind) {
      case 'new':
        return this.next();
      case 'retry':
        return current && retryOf(current);
      case 'board':
        return this.#gameOn(choice.board, choice.rules ?? this.rules);
      case 'daily':
        return this.#daily(choice.board ?? this.#request.board);
      case 'given':
        return this.#given(choice.layout);
      case 'resume':
        return this.#keeper.resume(choice.id);
      case 'play-on':
        return branchOf(choice.replay, choice.eventCount, this.#host);
    }
  }

  async #gameOn(board: Board, rules: Rules): Promise<Session> {
    this.ask(board, rules);
    const resumed = await this.#resumeWhere((game) => {
      const asked = rulesAskedOf(game);
      return asked !== undefined && isSameBoard(game, board) && isSameRules(asked, rules);
    });
    return resumed ?? this.next();
  }

  /** A custom size takes the first level's. */
  async #daily(board: Board): Promise<Session> {
    const level = levelOf(board) ?? 'beginner';
    const today = utcDay(this.#host.date());
    const resumed = await this.#resumeWhere(
      (game) => game.daily === today && isSameBoard(game, LEVELS[level]),
    );
    return resumed ?? dailyGame(level, this.#host);
  }

  async #given(layout: Layout): Promise<Session> {
    const resumed = await this.#resumeWhere(
      (game) => isSameMines(game.layout, layout) && game.origin !== 'branch',
    );
    return resumed ?? givenGame(layout, this.#host);
  }

  async #resumeWhere(isWanted: (game: UnfinishedGame) => boolean): Promise<Session | undefined> {
    const saved = (await this.#keeper.unfinished()).find(isWanted);
    return saved && this.#keeper.resume(saved.id);
  }
}

function rulesOf({ mode, logic, needs }: Rules): Rules {
  return { mode, logic, needs };
}

/** Only for the games that choosing their size brings back. A crowded board may not have met what was asked. */
function rulesAskedOf({ origin, deal, mode }: UnfinishedGame): Rules | undefined {
  if (origin === 'dealt') return deal;
  return origin === 'retry' && mode !== 'given' ? { mode } : undefined;
}
