import { checkChoice } from '../core/errors.ts';
import type { Progress } from '../core/notice.ts';
import type { Replay } from '../core/replay.ts';
import { EFFORTS, type Effort } from '../solver/guessing/effort.ts';
import { Tracker } from '../solver/tracker.ts';
import { type DealOptions, type DealtBoard, dealsOf, replayOfOpens } from './deal.ts';
import {
  type GameResult,
  type PlayedGame,
  playBySolver,
  playByStrategy,
  playerFor,
  type Strategy,
} from './play-out.ts';
import { type WinRate, winRateOf } from './win-rate.ts';

export interface SimulateOptions extends DealOptions {
  /** How hard the solver thinks about a guess; `normal` by default. */
  readonly effort?: Effort;
  /** Plays in the solver's place. */
  readonly strategy?: Strategy;
}

export interface EachOptions extends SimulateOptions {
  /** Whether each result comes with its replay. */
  readonly replays?: boolean;
}

export interface SimulatedGame extends GameResult {
  /** Present if `replays` was asked for. */
  readonly replay?: Replay;
}

/** Plays games on the calling thread and counts the wins. */
export function simulate(options: SimulateOptions, onProgress?: Progress): WinRate {
  const deals = dealsOf(options);
  const play = wayToPlay(options);
  let games = 0;
  let wins = 0;
  for (const deal of deals) {
    if (play(deal).won) wins++;
    games++;
    onProgress?.(games / options.games);
  }
  return winRateOf(wins, games);
}

/** The same games one by one, each played when it is asked for. */
export function simulateEach(options: EachOptions): Generator<SimulatedGame> {
  const deals = dealsOf(options);
  const play = wayToPlay(options);
  return (function* () {
    for (const deal of deals) {
      const { game, won, guesses, opens } = play(deal);
      const result = { game, won, guesses };
      yield options.replays ? { ...result, replay: replayOfOpens(deal, opens) } : result;
    }
  })();
}

export interface BatchOptions extends DealOptions {
  readonly effort: Effort;
  /** The moves cross back between threads only if they are wanted. */
  readonly keepsOpens: boolean;
}

/** A share of a run, for a worker thread. */
export function playBatch(options: BatchOptions): PlayedGame[] {
  const deals = dealsOf(options);
  const play = wayToPlay(options);
  return Array.from(deals, (deal) => (options.keepsOpens ? play(deal) : { ...play(deal), opens: [] }));
}

function wayToPlay(options: SimulateOptions): (deal: DealtBoard) => PlayedGame {
  const { strategy } = options;
  const effort = checkChoice('effort', options.effort ?? 'normal', EFFORTS);
  if (strategy) {
    const tracker = new Tracker(options);
    return (deal) => playByStrategy(strategy, deal, tracker);
  }
  const player = playerFor(options, effort);
  return (deal) => playBySolver(player, deal);
}
