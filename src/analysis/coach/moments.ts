import type { GameSummary } from '../statistics.ts';
import type { ClickRef } from './timing.ts';

/** A place in one of the player's games. */
export interface Moment {
  readonly game: string;
  readonly endedAt: number;
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly durationMs: number;
  readonly isMistake: boolean;
}

/** Moments come from so many of the latest games, which the player may still remember. */
const RECENT_GAMES = 50;

/** Is given a click of each game, in any order, and keeps those of the latest. */
export class RecentMoments {
  readonly #isMistake: boolean;
  #kept: { readonly game: GameSummary; readonly click: ClickRef }[] = [];

  constructor(isMistake: boolean) {
    this.#isMistake = isMistake;
  }

  add(game: GameSummary, click: ClickRef): void {
    if (this.#kept.push({ game, click }) > 4 * RECENT_GAMES) this.#dropOlder();
  }

  latestFirst(): Moment[] {
    this.#dropOlder();
    const isMistake = this.#isMistake;
    return this.#kept
      .map(({ game: { id: game, endedAt }, click: [eventIndex, timeMs, durationMs] }) => ({
        game,
        endedAt,
        eventIndex,
        timeMs,
        durationMs,
        isMistake,
      }))
      .reverse();
  }

  #dropOlder(): void {
    this.#kept = this.#kept.sort((one, other) => one.game.endedAt - other.game.endedAt).slice(-RECENT_GAMES);
  }
}
