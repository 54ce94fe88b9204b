import { setImmediate } from 'node:timers/promises';
import { type DealtBoard, dealsOf } from '../../analysis/deal.ts';
import { BotGame, type PlayedGame } from '../../analysis/play-out.ts';
import type { BotErrors } from '../../core/bot-errors.ts';
import { DemineError } from '../../core/errors.ts';
import { cellAt, isOnBoard } from '../../core/grid.ts';
import { parseBotAnswer } from '../../formats/text/bot-answer.ts';
import { toRecord } from '../../formats/text/record.ts';
import { BotProcess, type BotSetup } from '../../node/bot-process.ts';
import { Tracker } from '../../solver/tracker.ts';
import type { Batch } from './order.ts';

/** One copy of a bot, and the end of the queue of batches that it has been given. */
interface Seat {
  bot?: BotProcess;
  tracker?: Tracker;
  free: Promise<unknown>;
  queued: number;
}

/** Several copies of a bot. Each plays one game at a time, and starts when it is first needed. */
export class BotTeam {
  readonly #setup: BotSetup;
  readonly #seats: Seat[];
  #isClosed = false;

  constructor(setup: BotSetup, copies: number) {
    this.#setup = setup;
    this.#seats = Array.from({ length: copies }, () => ({ free: Promise.resolve(), queued: 0 }));
  }

  play(batch: Batch): Promise<PlayedGame[]> {
    const seat = this.#seats.reduce((one, other) => (other.queued < one.queued ? other : one));
    const played = seat.free.then(() => this.#playBatch(seat, batch)).finally(() => seat.queued--);
    seat.free = played;
    seat.queued++;
    return played;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#seats.map(({ bot }) => bot?.close()));
  }

  async #playBatch(seat: Seat, batch: Batch): Promise<PlayedGame[]> {
    // A game can end at its first click, and a run of those must not keep Ctrl-C from being heard.
    await setImmediate();
    const games: PlayedGame[] = [];
    for (const deal of dealsOf(batch)) games.push(await this.#playGame(seat, deal));
    return games;
  }

  async #playGame(seat: Seat, deal: DealtBoard): Promise<PlayedGame> {
    if (this.#isClosed) throw new DemineError('cancelled', {});
    seat.tracker ??= new Tracker(deal.layout);
    const game = new BotGame(deal, seat.tracker);
    while (!game.isOver) {
      seat.bot ??= new BotProcess(this.#setup);
      const answer = await seat.bot.ask(
        JSON.stringify({ game: deal.game, ...toRecord(game.view) }),
        deal.game,
      );
      const fault = follow(answer, game);
      if (!fault) continue;
      const { command } = this.#setup;
      throw new DemineError('bot-answer', { game: deal.game, command, answer, fault });
    }
    return game.result;
  }
}

/** Plays the turn that an answer asks for, or says why it cannot be played. */
function follow(answer: string, game: BotGame): BotErrors['bot-answer']['fault'] | undefined {
  const { view } = game;
  const places = parseBotAnswer(answer);
  if (!places) return 'shape';
  if (!places.every((place) => isOnBoard(view, ...place))) return 'off-board';
  return game.takeTurn(places.map((place) => cellAt(view, ...place))) ? undefined : 'nothing-covered';
}
