import { DemineError } from '../core/errors.ts';
import type { GameResult } from './play-out.ts';

export interface WinRate {
  readonly games: number;
  readonly wins: number;
  /** From 0 to 1. */
  readonly winRate: number;
  /** Wilson's 95% interval for the true rate, which stays sensible with few games and at 0% and 100%. */
  readonly interval: readonly [low: number, high: number];
}

const Z_95 = 1.959963984540054;

export function winRateOf(wins: number, games: number): WinRate {
  const lowFor = (count: number): number => {
    if (count === 0) return 0;
    const spread = Z_95 * Math.sqrt((count * (games - count)) / games + Z_95 ** 2 / 4);
    return (count + Z_95 ** 2 / 2 - spread) / (games + Z_95 ** 2);
  };
  return { games, wins, winRate: wins / games, interval: [lowFor(wins), 1 - lowFor(games - wins)] };
}

/** How a rival did on the same boards. */
export interface Comparison {
  /** The rival's wins. */
  readonly wins: number;
  /** Our win rate less the rival's. */
  readonly difference: number;
  /** Agresti and Min's 95% interval for the true difference, which comes from the games that only one won. */
  readonly interval: readonly [low: number, high: number];
  /** How many games only we won, and how many only the rival. */
  readonly wonAlone: readonly [ours: number, theirs: number];
}

/** The wins of two players on the same boards, counted as they come. */
export class PairedTally {
  games = 0;
  wins = 0;
  #oursAlone = 0;
  #theirsAlone = 0;

  add(weWon: boolean, theyWon: boolean): void {
    this.games++;
    if (weWon) this.wins++;
    if (weWon && !theyWon) this.#oursAlone++;
    if (theyWon && !weWon) this.#theirsAlone++;
  }

  get comparison(): Comparison {
    const lead = this.#oursAlone - this.#theirsAlone;
    // Half a game is added to each of the four ways a pair can end, so that no interval is empty.
    const games = this.games + 2;
    const spread = Z_95 * Math.sqrt(this.#oursAlone + this.#theirsAlone + 1 - lead ** 2 / games);
    return {
      wins: this.wins - lead,
      difference: lead / this.games,
      interval: [Math.max((lead - spread) / games, -1), Math.min((lead + spread) / games, 1)],
      wonAlone: [this.#oursAlone, this.#theirsAlone],
    };
  }
}

export type WonOrLost = Pick<GameResult, 'game' | 'won'>;

/** Compares two players game by game. Throws `unpaired-games` unless they played the same games, in one order. */
export function compareGames(ours: Iterable<WonOrLost>, theirs: Iterable<WonOrLost>): Comparison {
  const tally = new PairedTally();
  const rival = theirs[Symbol.iterator]();
  const unpaired = (): DemineError => new DemineError('unpaired-games', { place: tally.games + 1 });
  for (const { game, won } of ours) {
    const { value } = rival.next();
    if (value?.game !== game) throw unpaired();
    tally.add(won, value.won);
  }
  if (tally.games === 0 || !rival.next().done) throw unpaired();
  return tally.comparison;
}
