import type { Board } from '../core/board.ts';
import type { Cell } from '../core/grid.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { type Census, Counter, NO_CENSUS } from './count/counter.ts';
import { SAFE, type Spot } from './count/frontier.ts';
import { type Odds, oddsAfter, settleCertain } from './count/odds.ts';
import type { Effort } from './guessing/effort.ts';
import { Guesser } from './guessing/guesser.ts';

/** Games often begin alike, so guesses made with this few cells open are remembered, up to a limit. */
const OPENING_CELLS = 12;
const MOST_OPENINGS = 20_000;
/** Parts that moves have replaced stay in the diagram until it holds this many nodes. */
const MOST_NODES = 2_000_000;

/**
 * The solver as a player of whole games. It makes the moves that `analyse` and `bestGuess` would, but keeps
 * what it knows from move to move. It is told the numbers of the cells it opens, and nothing else.
 */
export class Player {
  readonly #mines: number;
  readonly #counter: Counter;
  readonly #guesser: Guesser;
  readonly #openings = new Map<string, Spot>();
  #census: Census = NO_CENSUS;
  #odds: Odds | undefined;
  /** The changes before this one hold no safe cell that has not been offered. */
  #offered = 0;
  /** Each cell opened so far, followed by its number. */
  #seen: number[] = [];

  constructor(board: Board, effort: Effort) {
    this.#mines = board.mines;
    this.#counter = new Counter(board);
    this.#guesser = new Guesser(this.#counter, effort);
  }

  /** Whether it holds so little memory that it may be kept for another use. */
  get isSmall(): boolean {
    return this.#counter.isSmall;
  }

  newGame(): void {
    this.#counter.frontier.clear(this.#mines);
    this.#forget();
    this.#offered = 0;
    this.#seen = [];
  }

  /** Takes in the number of a cell that was opened. */
  see(cell: Cell, number: number): void {
    const { frontier } = this.#counter;
    const spot = frontier.spotOf(cell);
    if (frontier.state[spot] !== SAFE) frontier.settle(spot, SAFE);
    frontier.open(spot, number);
    if (this.#seen.length <= 2 * OPENING_CELLS) this.#seen.push(cell, number);
  }

  /** A covered cell that is certainly safe, if there is one. */
  safeCell(): Cell | undefined {
    const { frontier } = this.#counter;
    do {
      while (this.#offered < frontier.changes) {
        const spot = frontier.changedSpot(this.#offered++);
        if (frontier.state[spot] === SAFE) return frontier.cellOf(spot);
      }
    } while (this.#deduce());
    return undefined;
  }

  /** The best guess, once `safeCell` has found nothing. */
  guess(): Cell {
    const opening = this.#seen.length <= 2 * OPENING_CELLS ? this.#seen.join() : undefined;
    let spot = opening === undefined ? undefined : this.#openings.get(opening);
    spot ??= this.#guesser.choose(this.#odds ?? this.#weigh()).spot;
    if (opening !== undefined && this.#openings.size < MOST_OPENINGS) this.#openings.set(opening, spot);
    return this.#counter.frontier.cellOf(spot);
  }

  /** Tries the cheapest reasoning first, and returns whether any settled a cell. */
  #deduce(): boolean {
    const { frontier, pairs } = this.#counter;
    const { changes } = frontier;
    frontier.propagate();
    if (frontier.changes > changes || pairs.advance()) return true;
    this.#odds = this.#weigh();
    settleCertain(this.#counter, this.#odds);
    return frontier.changes > changes;
  }

  #weigh(): Odds {
    const counter = this.#counter;
    if (counter.diagram.nodes > MOST_NODES) this.#forget();
    counter.budget.left = DEFAULT_BUDGET;
    const odds = oddsAfter(counter, this.#census);
    if (!odds) throw new Error('The player was shown numbers that no layout fits');
    this.#census = odds.census;
    return odds;
  }

  #forget(): void {
    this.#counter.forget();
    this.#census = NO_CENSUS;
    this.#odds = undefined;
  }
}
