import { firstDirection, oppositeBit, SET_SIZE, seenFromCentre } from './directions.ts';
import { type Frontier, NOWHERE, type Spot } from './frontier.ts';

/** Which clue to finish next: the one nearest to done, or the first by rows or by columns. */
type Route = 'greedy' | 'rows' | 'columns';

/** With more clues than this half done at once, a part is beyond any budget. */
export const MOST_SLOTS = 60;
/** Above this much strain for each box, it pays to look for a better route. */
const EASY_STRAIN = 256;

/**
 * The order in which to count one part of the frontier. Cells that touch the same clues form a box, and
 * are decided together. A clue holds a slot from its first box to its last; the fewer slots are held at
 * once, the fewer cases the count has to tell apart.
 */
export class Plan {
  boxes = 0;
  /** The most slots held at once. */
  width = 0;
  readonly cells: Spot[] = [];
  /** Box `b` has the cells from `cellStart[b]` up to `cellStart[b + 1]`. Touches are listed likewise. */
  readonly cellStart: number[] = [0];
  readonly touchStart: number[] = [0];
  /** For each touch of a box on a clue: the clue's slot, */
  readonly slots: number[] = [];
  /** its need if this is its first box, or else 0, */
  readonly newNeeds: number[] = [];
  /** and how many of its cells lie in later boxes. */
  readonly rooms: number[] = [];

  readonly #frontier: Frontier;
  /** For each clue, the directions of its cells that are in no box yet. */
  readonly #pending: Uint8Array;
  readonly #slotOf: Uint8Array;
  readonly #holders = new Int32Array(MOST_SLOTS + 8);
  #held = 0;
  /** A rough measure of the count's cost. */
  #strain = 0;

  constructor(frontier: Frontier) {
    this.#frontier = frontier;
    this.#pending = new Uint8Array(frontier.links.length);
    this.#slotOf = new Uint8Array(frontier.links.length);
  }

  /** Plans for connected clues, the last of which should lie at an end. False if they are too tangled. */
  draw(clues: readonly Spot[]): boolean {
    const end = clues[clues.length - 1];
    let least = this.#follow('greedy', end);
    if (least <= EASY_STRAIN * this.boxes) return true;
    let best: [Route, Spot] = ['greedy', end];
    for (const route of ['rows', 'columns'] as const) {
      const start = clues.reduce((one, other) =>
        this.#rank(route, other) < this.#rank(route, one) ? other : one,
      );
      const strain = this.#follow(route, start);
      if (strain < least) [least, best] = [strain, [route, start]];
    }
    return Number.isFinite(least) && Number.isFinite(this.#follow(...best));
  }

  #follow(route: Route, start: Spot): number {
    for (let slot = 0; slot < this.width; slot++) this.#holders[slot] = NOWHERE;
    this.boxes = 0;
    this.width = 0;
    this.#held = 0;
    this.#strain = 0;
    this.#pending[start] = this.#frontier.links[start];
    for (let clue = start; clue !== NOWHERE; clue = this.#next(route)) {
      while (this.#pending[clue] !== 0) {
        this.#addBox(clue);
        if (this.width > MOST_SLOTS) return Number.POSITIVE_INFINITY;
      }
    }
    return this.#strain;
  }

  #next(route: Route): Spot {
    let best = NOWHERE;
    let bestRank = 0;
    for (let slot = 0; slot < this.width; slot++) {
      const clue = this.#holders[slot];
      if (clue === NOWHERE) continue;
      const rank = this.#rank(route, clue);
      if (best !== NOWHERE && rank >= bestRank) continue;
      best = clue;
      bestRank = rank;
    }
    return best;
  }

  #rank(route: Route, clue: Spot): number {
    if (route === 'greedy') return SET_SIZE[this.#pending[clue]];
    const { stride, links } = this.#frontier;
    return route === 'rows' ? clue : ((clue - 1) % stride) * links.length + clue;
  }

  /** Boxes a clue's first pending cell with all that touch the same clues. */
  #addBox(clue: Spot): void {
    const { links, steps } = this.#frontier;
    const pending = this.#pending[clue];
    const first = clue + steps[firstDirection(pending)];
    const clues = seenFromCentre(firstDirection(pending), links[first]);
    const firstTouch = this.touchStart[this.boxes];
    let touch = firstTouch;
    for (let rest = links[first]; rest; rest &= rest - 1)
      this.#touch(touch++, first + steps[firstDirection(rest)]);

    let end = this.cellStart[this.boxes];
    for (let rest = pending; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      const cell = clue + steps[direction];
      if (seenFromCentre(direction, links[cell]) !== clues) continue;
      this.cells[end++] = cell;
      this.#strikeOff(cell);
    }
    for (let each = firstTouch; each < touch; each++) this.#leave(each);
    this.boxes++;
    this.cellStart[this.boxes] = end;
    this.touchStart[this.boxes] = touch;
    this.#strain += this.#held < 30 ? 1 << this.#held : 2 ** this.#held;
  }

  #touch(touch: number, clue: Spot): void {
    const isNew = this.#holders[this.#slotOf[clue]] !== clue;
    if (isNew) {
      let slot = 0;
      while (this.#holders[slot] !== NOWHERE) slot++;
      this.#holders[slot] = clue;
      this.#slotOf[clue] = slot;
      this.#pending[clue] = this.#frontier.links[clue];
      this.#held++;
      this.width = Math.max(this.width, slot + 1);
    }
    this.slots[touch] = this.#slotOf[clue];
    this.newNeeds[touch] = isNew ? this.#frontier.need[clue] : 0;
  }

  #strikeOff(cell: Spot): void {
    const { links, steps } = this.#frontier;
    for (let rest = links[cell]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      this.#pending[cell + steps[direction]] ^= oppositeBit(direction);
    }
  }

  #leave(touch: number): void {
    const slot = this.slots[touch];
    this.rooms[touch] = SET_SIZE[this.#pending[this.#holders[slot]]];
    if (this.rooms[touch] > 0) return;
    this.#holders[slot] = NOWHERE;
    this.#held--;
  }
}
