import type { Board } from '../core/board.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { type Census, Counter, NO_CENSUS } from './count/counter.ts';
import { NOWHERE, SAFE, type Spot, UNKNOWN } from './count/frontier.ts';
import { type Odds, oddsAfter, settleCertain } from './count/odds.ts';

/** Parts that moves have replaced stay in the diagram until it holds this many nodes. */
const MOST_NODES = 2_000_000;

/** Follows one game from number to number, and works out again only what each one changes. */
export class Tracker {
  readonly counter: Counter;
  readonly #mines: number;
  #census: Census = NO_CENSUS;
  /** The changes before this one hold no safe cell that has not been offered. */
  #offered = 0;
  #odds: Odds | undefined;

  constructor(board: Board) {
    this.#mines = board.mines;
    this.counter = new Counter(board);
  }

  /** The odds, once `safeSpot` has found nothing. */
  get odds(): Odds {
    return this.#odds ?? this.#weigh();
  }

  newGame(): void {
    this.counter.frontier.clear(this.#mines);
    this.#forget();
    this.#offered = 0;
  }

  /** Takes in the number of a cell that was opened. */
  see(spot: Spot, number: number): void {
    const { frontier } = this.counter;
    if (frontier.state[spot] !== SAFE) frontier.settle(spot, SAFE);
    frontier.open(spot, number);
  }

  /** A covered cell that is certainly safe, or `NOWHERE`. */
  safeSpot(): Spot {
    const { frontier } = this.counter;
    do {
      while (this.#offered < frontier.changes) {
        const spot = frontier.changedSpot(this.#offered++);
        if (frontier.state[spot] === SAFE) return spot;
      }
    } while (this.#deduce());
    return NOWHERE;
  }

  /** Whether the numbers seen so far prove a covered cell safe. */
  isSafe(spot: Spot): boolean {
    const { state } = this.counter.frontier;
    while (state[spot] === UNKNOWN && this.#deduce());
    return state[spot] === SAFE;
  }

  /** Runs `explore` from a position with no safe cell, then takes back all that it saw. */
  suppose<Result>(explore: () => Result): Result {
    const census = this.#census;
    const result = this.counter.suppose(explore);
    this.counter.pairs.skipToPresent();
    this.#census = census;
    this.#offered = this.counter.frontier.changes;
    this.#odds = undefined;
    return result;
  }

  /** Tries the cheapest reasoning first, and returns whether any settled a cell. */
  #deduce(): boolean {
    const { frontier, pairs } = this.counter;
    const { changes } = frontier;
    frontier.propagate();
    if (frontier.changes > changes || pairs.advance()) return true;
    this.#odds = this.#weigh();
    settleCertain(this.counter, this.#odds);
    return frontier.changes > changes;
  }

  #weigh(): Odds {
    const { counter } = this;
    if (counter.diagram.nodes > MOST_NODES) this.#forget();
    counter.budget.left = DEFAULT_BUDGET;
    const odds = oddsAfter(counter, this.#census);
    if (!odds) throw new Error('The player was shown numbers that no layout fits');
    this.#census = odds.census;
    return odds;
  }

  #forget(): void {
    this.counter.forget();
    this.#census = NO_CENSUS;
    this.#odds = undefined;
  }
}
