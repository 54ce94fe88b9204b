import type { Board } from '../../../src/core/board.ts';
import { type Layout, numbersOf } from '../../../src/core/layout.ts';
import { NOWHERE, type Spot } from '../../../src/solver/count/frontier.ts';
import { scramble } from '../../../src/solver/count/storage.ts';
import { Tracker } from '../../../src/solver/tracker.ts';
import { QuickGuesser } from './quick-guesser.ts';

/** Roughly the chance of winning after one more guess. Any figure keeps a value unbiased; a near one cuts noise. */
function usualChance(mines: number, cells: number): number {
  return 0.8 * Math.exp((-0.025 * mines * mines) / cells);
}

/**
 * Plays one layout out from many guesses. Lines of play often meet, and are then played only once. A line's value
 * is its win or loss less the luck of each guess, which has the same mean and much less noise.
 */
export class PlayOuts {
  readonly tracker: Tracker;
  readonly #guesser: QuickGuesser;
  /** By spot: its number, or -1 for a mine. */
  readonly #shows: Int8Array;
  /** By a fingerprint of the open cells. */
  readonly #known = new Map<number, number>();
  #fingerprint = 0;
  #safeLeft = 0;

  constructor(board: Board) {
    this.tracker = new Tracker(board);
    this.#guesser = new QuickGuesser(this.tracker.counter);
    this.#shows = new Int8Array(this.tracker.counter.risks.length);
  }

  get isWon(): boolean {
    return this.#safeLeft === 0;
  }

  deal(layout: Layout): void {
    const { frontier } = this.tracker.counter;
    for (const [cell, number] of numbersOf(layout).entries()) {
      this.#shows[frontier.spotOf(cell)] = layout.mineAt[cell] ? -1 : number;
    }
    this.tracker.newGame();
    this.#known.clear();
    this.#fingerprint = 0;
    this.#safeLeft = layout.mineAt.length - layout.mines;
  }

  /** Undefined for a mine. */
  numberAt(spot: Spot): number | undefined {
    return this.#shows[spot] < 0 ? undefined : this.#shows[spot];
  }

  /** Opens a safe cell, and all that follow from it. */
  open(first: Spot): void {
    for (let spot = first; spot !== NOWHERE; spot = this.tracker.safeSpot()) {
      this.tracker.see(spot, this.#shows[spot]);
      this.#fingerprint += scramble(spot);
      if (--this.#safeLeft === 0) return;
    }
  }

  /** The value of opening a safe cell and playing on. The position is left as it was. */
  valueOf(spot: Spot): number {
    const fingerprint = this.#fingerprint;
    const safeLeft = this.#safeLeft;
    const value = this.tracker.suppose(() => this.#after(spot));
    this.#fingerprint = fingerprint;
    this.#safeLeft = safeLeft;
    return value;
  }

  #after(spot: Spot): number {
    this.open(spot);
    if (this.isWon) return 1;
    const fingerprint = this.#fingerprint;
    const value = this.#known.get(fingerprint) ?? this.#guess();
    this.#known.set(fingerprint, value);
    return value;
  }

  #guess(): number {
    const { counter, odds } = this.tracker;
    const { spot, risk, winChance } = this.#guesser.choose(odds);
    if (winChance !== undefined) return winChance;
    const usual = usualChance(counter.frontier.minesLeft, counter.frontier.unknownCells);
    return (this.#shows[spot] < 0 ? usual : this.#after(spot)) - risk * usual;
  }
}
