import type { Cell, Size } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { COLUMN_STEP, firstDirection, oppositeBit, ROW_STEP, SET_SIZE } from './directions.ts';

/** An index into the board with a margin round it, so that a step to a neighbour needs no bounds check. */
export type Spot = number;
/** A spot in the margin, which stands for "none". */
export const NOWHERE = 0;

export const UNKNOWN = 0;
/** Known to be safe, but its number has not been seen. */
export const SAFE = 1;
export const CLUE = 2;
export const MINE = 3;
const MARGIN = 4;

// A trail entry packs a spot, its links at the time, and whether it was opened or settled.
const SPOT_SHIFT = 9;
const OPENED = 256;

/** By state: an unknown cell marks the low window of nine bits, and a clue the high one. */
const WINDOW_BIT = Int32Array.of(1, 0, 1 << 9, 0, 0);
const OLDER_COLUMNS = 0b011011011_011011011;

/**
 * What is known of a board, as a graph that links each clue to the unknown cells it touches.
 * Every change goes on a trail, so a supposition can be tried and taken back at the cost of what it changed.
 */
export class Frontier {
  readonly size: Size;
  readonly stride: number;
  /** The distance in spots to the neighbour in each direction. */
  readonly steps: Int32Array;
  readonly state: Uint8Array;
  /** As sets of directions: a clue's unknown neighbours, and an unknown cell's clues. Otherwise empty. */
  readonly links: Uint8Array;
  /** The mines that a clue still needs among its unknown neighbours. */
  readonly need: Int8Array;
  /** Two entries for each settled cell: the one or two clues that settled it. */
  readonly causes: Int32Array;
  unknownCells = 0;
  minesLeft = 0;
  /** How many changes have been made; `rollBack` returns to an earlier value. */
  changes = 0;
  /** After `propagate` fails, the clue that cannot be met. */
  brokenClue: Spot = NOWHERE;
  readonly #trail: Int32Array;
  #propagated = 0;

  constructor({ width, height }: Size) {
    this.size = { width, height };
    this.stride = width + 2;
    this.steps = Int32Array.from(ROW_STEP, (rows, direction) => rows * this.stride + COLUMN_STEP[direction]);
    // Two rows above and below, because pairs of clues lie up to two cells apart.
    const spots = this.stride * (height + 4) + 2;
    this.state = new Uint8Array(spots).fill(MARGIN);
    this.links = new Uint8Array(spots);
    this.need = new Int8Array(spots);
    this.causes = new Int32Array(2 * spots);
    this.#trail = new Int32Array(2 * width * height);
  }

  spotOf(cell: Cell): Spot {
    return cell + 2 * Math.floor(cell / this.size.width) + 2 * this.stride + 2;
  }

  cellOf(spot: Spot): Cell {
    const offset = spot - 2 * this.stride - 2;
    return offset - 2 * Math.floor(offset / this.stride);
  }

  /** Starts afresh with every cell unknown. */
  clear(mines: number): void {
    const { width, height } = this.size;
    for (let row = 0, first = this.spotOf(0); row < height; row++, first += this.stride) {
      this.state.fill(UNKNOWN, first, first + width);
    }
    this.links.fill(0);
    this.unknownCells = width * height;
    this.minesLeft = mines;
    this.changes = 0;
    this.#propagated = 0;
  }

  /** Starts afresh from a position of this size. */
  load({ width, height, mines, cells }: Position): void {
    this.clear(mines);
    const { state, need } = this;
    for (let first = 0; first < cells.length; first += width) {
      for (let cell = first, spot = this.spotOf(first); cell < first + width; cell++, spot++) {
        const open = Number(isOpen(cells[cell]));
        state[spot] = open * CLUE;
        need[spot] = cells[cell];
        this.unknownCells -= open;
      }
    }
    for (let row = 0; row < height; row++) this.#linkRow(this.spotOf(row * width));
  }

  /** Decides an unknown cell. */
  settle(spot: Spot, state: typeof SAFE | typeof MINE): void {
    const { links, need, steps } = this;
    const mines = state === MINE ? 1 : 0;
    for (let rest = links[spot]; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      links[spot + steps[direction]] ^= oppositeBit(direction);
      need[spot + steps[direction]] -= mines;
    }
    this.#trail[this.changes++] = (spot << SPOT_SHIFT) | links[spot];
    links[spot] = 0;
    this.state[spot] = state;
    this.unknownCells--;
    this.minesLeft -= mines;
  }

  /** Decides some of a clue's unknown neighbours, on the word of that clue and perhaps a second. */
  settleAround(clue: Spot, directions: number, state: typeof SAFE | typeof MINE, partner: Spot): void {
    for (let rest = directions; rest; rest &= rest - 1) {
      const spot = clue + this.steps[firstDirection(rest)];
      this.causes[2 * spot] = clue;
      this.causes[2 * spot + 1] = partner;
      this.settle(spot, state);
    }
  }

  /** Turns a safe cell into a clue. */
  open(spot: Spot, number: number): void {
    const { state, links, steps } = this;
    let unknown = 0;
    let need = number;
    for (let direction = 0; direction < 8; direction++) {
      const other = spot + steps[direction];
      if (state[other] === MINE) need--;
      if (state[other] !== UNKNOWN) continue;
      unknown |= 1 << direction;
      links[other] |= oppositeBit(direction);
    }
    state[spot] = CLUE;
    links[spot] = unknown;
    this.need[spot] = need;
    this.#trail[this.changes++] = (spot << SPOT_SHIFT) | OPENED;
  }

  /** Settles all that single clues decide. False if a clue cannot be met. */
  propagate(): boolean {
    for (; this.#propagated < this.changes; this.#propagated++) {
      const entry = this.#trail[this.#propagated];
      const spot = entry >> SPOT_SHIFT;
      if (entry & OPENED && !this.#apply(spot)) return false;
      for (let rest = entry & 255; rest; rest &= rest - 1) {
        if (!this.#apply(spot + this.steps[firstDirection(rest)])) return false;
      }
    }
    return true;
  }

  /** The spot that a change settled or opened. */
  changedSpot(change: number): Spot {
    return this.#trail[change] >> SPOT_SHIFT;
  }

  /** The directions of the clues that a settled cell touched. */
  changedClues(change: number): number {
    return this.#trail[change] & 255;
  }

  rollBack(changes: number): void {
    const { links, need, steps, state } = this;
    while (this.changes > changes) {
      const entry = this.#trail[--this.changes];
      const spot = entry >> SPOT_SHIFT;
      const mines = state[spot] === MINE ? 1 : 0;
      // Opening made the links that the spot has now; settling broke those on the trail.
      for (let rest = links[spot] | (entry & 255); rest; rest &= rest - 1) {
        const direction = firstDirection(rest);
        links[spot + steps[direction]] ^= oppositeBit(direction);
        need[spot + steps[direction]] += mines;
      }
      links[spot] = entry & 255;
      state[spot] = entry & OPENED ? SAFE : UNKNOWN;
      if (state[spot] === UNKNOWN) this.unknownCells++;
      this.minesLeft += mines;
    }
    this.#propagated = Math.min(this.#propagated, changes);
  }

  /** The directions in which a spot's neighbours are in a state. */
  around(spot: Spot, state: number): number {
    let directions = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (this.state[spot + this.steps[direction]] === state) directions |= 1 << direction;
    }
    return directions;
  }

  /** Links a freshly loaded row, by sliding along it a 3×3 window of bits for the clues and another for the rest. */
  #linkRow(first: Spot): void {
    const { state, links, need, stride } = this;
    let windows = 0;
    for (let spot = first - 1; spot < first + this.size.width; spot++) {
      const column =
        WINDOW_BIT[state[spot + 1 - stride]] |
        (WINDOW_BIT[state[spot + 1]] << 3) |
        (WINDOW_BIT[state[spot + 1 + stride]] << 6);
      windows = ((windows >> 1) & OLDER_COLUMNS) | (column << 2);
      if (spot < first) continue;
      const others = state[spot] === CLUE ? windows : windows >> 9;
      links[spot] = (others & 0x0f) | ((others >> 1) & 0xf0);
      if (state[spot] === CLUE && (links[spot] | need[spot]) !== 0) {
        this.#trail[this.changes++] = (spot << SPOT_SHIFT) | OPENED;
      }
    }
  }

  #apply(clue: Spot): boolean {
    const need = this.need[clue];
    const unknown = this.links[clue];
    if (need < 0 || need > SET_SIZE[unknown]) {
      this.brokenClue = clue;
      return false;
    }
    if (need === 0) this.settleAround(clue, unknown, SAFE, NOWHERE);
    else if (need === SET_SIZE[unknown]) this.settleAround(clue, unknown, MINE, NOWHERE);
    return true;
  }
}
