import type { Board } from '../core/board.ts';
import type { Cell } from '../core/grid.ts';
import { NOWHERE, type Spot } from './count/frontier.ts';
import { type Effort, LIMITS } from './guessing/effort.ts';
import { Guesser } from './guessing/guesser.ts';
import { Tracker } from './tracker.ts';

/** Games often begin alike, so guesses made with this few cells open are remembered, up to a limit. */
const OPENING_CELLS = 12;
const MOST_OPENINGS = 20_000;

/**
 * The solver as a player of whole games. It makes the moves that `analyse` and `bestGuess` would, but keeps
 * what it knows from move to move. It is told the numbers of the cells it opens, and nothing else.
 */
export class Player {
  readonly #tracker: Tracker;
  readonly #guesser: Guesser;
  readonly #openings = new Map<string, Spot>();
  /** Each cell opened so far, followed by its number. */
  #seen: number[] = [];

  constructor(board: Board, effort: Effort) {
    this.#tracker = new Tracker(board);
    this.#guesser = new Guesser(this.#tracker.counter, LIMITS[effort]);
  }

  /** Whether it holds so little memory that it may be kept for another use. */
  get isSmall(): boolean {
    return this.#tracker.counter.isSmall;
  }

  newGame(): void {
    this.#tracker.newGame();
    this.#seen = [];
  }

  /** Takes in the number of a cell that was opened. */
  see(cell: Cell, number: number): void {
    this.#tracker.see(this.#tracker.counter.frontier.spotOf(cell), number);
    if (this.#seen.length <= 2 * OPENING_CELLS) this.#seen.push(cell, number);
  }

  /** A covered cell that is certainly safe, if there is one. */
  safeCell(): Cell | undefined {
    const spot = this.#tracker.safeSpot();
    return spot === NOWHERE ? undefined : this.#tracker.counter.frontier.cellOf(spot);
  }

  /** The best guess, once `safeCell` has found nothing. */
  guess(): Cell {
    const opening = this.#seen.length <= 2 * OPENING_CELLS ? this.#seen.join() : undefined;
    let spot = opening === undefined ? undefined : this.#openings.get(opening);
    spot ??= this.#guesser.choose(this.#tracker.odds).spot;
    if (opening !== undefined && this.#openings.size < MOST_OPENINGS) this.#openings.set(opening, spot);
    return this.#tracker.counter.frontier.cellOf(spot);
  }
}
