import { firstDirection, SET_SIZE, sharedWith } from './directions.ts';
import { CLUE, type Frontier, MINE, SAFE, type Spot } from './frontier.ts';

/** The 24 places where a clue can share cells with another, in reading order. */
const NEARBY = Array.from({ length: 25 }, (_, place) => [Math.floor(place / 5) - 2, (place % 5) - 2]).filter(
  ([rows, columns]) => rows !== 0 || columns !== 0,
);
const SHARED = Uint8Array.from(NEARBY, ([rows, columns]) => sharedWith(rows, columns));

/**
 * Settles cells from two overlapping clues. Counting would find them too, but this is cheaper,
 * and it cuts large parts of the frontier into pieces small enough to count.
 */
export class PairRule {
  readonly #frontier: Frontier;
  readonly #steps: Int32Array;
  /** Each clue's links when it was last compared, so that it is compared again only once they change. */
  readonly #compared: Uint8Array;
  #checked = 0;

  constructor(frontier: Frontier) {
    this.#frontier = frontier;
    this.#steps = Int32Array.from(NEARBY, ([rows, columns]) => rows * frontier.stride + columns);
    this.#compared = new Uint8Array(frontier.links.length);
  }

  clear(): void {
    this.#compared.fill(0);
    this.#checked = 0;
  }

  /** Takes every change so far as compared, which it is after rolling back to where nothing could be settled. */
  skipToPresent(): void {
    this.#compared.set(this.#frontier.links);
    this.#checked = this.#frontier.changes;
  }

  /** Goes on until it has settled something, and returns whether it has. The frontier must be propagated. */
  advance(): boolean {
    const frontier = this.#frontier;
    for (; this.#checked < frontier.changes; this.#checked++) {
      const spot = frontier.changedSpot(this.#checked);
      if (this.#compare(spot)) return true;
      for (let rest = frontier.changedClues(this.#checked); rest; rest &= rest - 1) {
        if (this.#compare(spot + frontier.steps[firstDirection(rest)])) return true;
      }
    }
    return false;
  }

  #compare(clue: Spot): boolean {
    const { links, state } = this.#frontier;
    if (links[clue] === 0 || links[clue] === this.#compared[clue]) return false;
    for (let place = 0; place < SHARED.length; place++) {
      const other = clue + this.#steps[place];
      if (state[other] !== CLUE || (links[clue] & SHARED[place]) === 0) continue;
      const own = links[clue] & ~SHARED[place];
      const others = links[other] & ~SHARED[SHARED.length - 1 - place];
      if ((own | others) === 0) continue;
      if (this.#force(clue, own, other, others) || this.#force(other, others, clue, own)) return true;
    }
    this.#compared[clue] = links[clue];
    return false;
  }

  /** If one clue needs as many more mines as it has cells to itself, they are mines and the other's are safe. */
  #force(high: Spot, highOnly: number, low: Spot, lowOnly: number): boolean {
    const frontier = this.#frontier;
    if (frontier.need[high] - frontier.need[low] < SET_SIZE[highOnly]) return false;
    frontier.settleAround(high, highOnly, MINE, low);
    frontier.settleAround(low, lowOnly, SAFE, high);
    return true;
  }
}
