import { setImmediate } from 'node:timers/promises';
import { dealsOf } from '../../analysis/deal.ts';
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
  free: Promise<unknown>;
  queued: number;
}

/** Several copies of a bot. Each plays one game at a time, and starts when it is first needed. */
export class BotTeam {
  readonly #setup: BotSetup;
  readonly #seats: Seat[];
  #tracker: Tracker | undefined;
  #isClosed = false;

  constructor(setup: BotSetup, copies: number) {
    this.#setup = setup;
    this.#seats = Array.from({ length: copies }, () => ({ free: Promise.resolve(), queued: 0 }));
  }

  /** The boards are laid before their turn comes and reported after it, both while the bot thinks about another. */
  async play(batch: Batch): Promise<PlayedGame[]> {
    this.#tracker ??= new Tracker(batch);
    const games: BotGame[] = [];
    for (const deal of dealsOf(batch)) games.push(new BotGame(deal, this.#tracker));
    const seat = this.#seats.reduce((one, other) => (other.queued < one.queued ? other : one));
    seat.queued++;
    for (const game of games) seat.free = seat.free.then(() => this.#playOut(seat, game));
    await seat.free;
    seat.queued--;
    // This also lets Ctrl-C be heard in a run of games that end at their first click.
    await setImmediate();
    return games;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#seats.map(({ bot }) => bot?.close()));
  }

  async #playOut(seat: Seat, game: BotGame): Promise<void> {
    if (this.#isClosed) throw new DemineError('cancelled', {});
    const { game: number, view } = game;
    while (!game.isOver) {
      seat.bot ??= new BotProcess(this.#setup);
      const answer = await seat.bot.ask(JSON.stringify({ game: number, ...toRecord(view) }), number);
      const fault = follow(answer, game);
      if (fault)
        throw new DemineError('bot-answer', { game: number, command: this.#setup.command, answer, fault });
    }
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
