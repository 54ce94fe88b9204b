import { type Cell, fillNeighbours } from '../../../core/grid.ts';
import { isOpen, type Position } from '../../../core/position.ts';
import type { TalliesAt, Tally } from './tally.ts';

const UNSETTLED = 0;
const SAFE = 1;
const MINE = 2;

const around = new Int32Array(8);
const aroundClue = new Int32Array(8);

/** A position after every step of one number, from a caller who keeps that up to date as a game goes on. */
export interface AfterSingles {
  /** The covered cells that are settled, and whether each is a mine. */
  readonly settled: readonly Cell[];
  isMine(cell: Cell): boolean;
  /** The clues that still touch an unsettled cell. */
  readonly unsolved: readonly { readonly clue: Cell; readonly needs: number; readonly room: number }[];
}

/** A position with cells pencilled in. It takes every step of one number itself, and keeps no proof. */
export class ScratchBoard {
  /** The cells that were settled, in order. */
  readonly settled: Cell[] = [];
  readonly #position: Position;
  readonly #states: Uint8Array;
  /** For each clue, the mines that it still needs and the unsettled cells that it touches. */
  readonly #needs: Int8Array;
  readonly #room: Uint8Array;
  readonly #tallies = new Map<Cell, Tally>();
  /** The clues that may now settle their cells alone. */
  readonly #ripe: Cell[] = [];
  #changed: Cell[] = [];

  constructor(position: Position, start?: AfterSingles) {
    const { cells } = position;
    this.#position = position;
    this.#states = new Uint8Array(cells.length);
    this.#needs = new Int8Array(cells);
    this.#room = new Uint8Array(cells.length);
    if (start) this.#startFrom(start);
    else this.#startAfresh();
  }

  #startFrom({ settled, isMine, unsolved }: AfterSingles): void {
    for (const cell of settled) {
      this.#states[cell] = isMine(cell) ? MINE : SAFE;
      this.settled.push(cell);
    }
    for (const { clue, needs, room } of unsolved) {
      this.#needs[clue] = needs;
      this.#room[clue] = room;
      this.#changed.push(clue);
    }
  }

  #startAfresh(): void {
    const position = this.#position;
    const { cells } = position;
    for (let cell = 0; cell < cells.length; cell++) {
      if (isOpen(cells[cell])) continue;
      for (let index = fillNeighbours(position, cell, around) - 1; index >= 0; index--) {
        const clue = around[index];
        if (isOpen(cells[clue]) && this.#room[clue]++ === 0) this.#ripe.push(clue);
      }
    }
    this.#changed = this.#ripe.slice();
    this.#takeSingles();
  }

  isSettled(cell: Cell): boolean {
    return this.#states[cell] !== UNSETTLED;
  }

  isMine(cell: Cell): boolean {
    return this.#states[cell] === MINE;
  }

  /** Settles a cell, and all that follows from it one number at a time. */
  settle(cell: Cell, isMine: boolean): void {
    this.#pencil(cell, isMine);
    this.#takeSingles();
  }

  /** The unsolved clues that have changed since the last call. */
  takeChanged(): Set<Cell> {
    const changed = new Set(this.#changed.filter((clue) => this.#room[clue] > 0));
    this.#changed = [];
    return changed;
  }

  readonly tally = (clue: Cell): Tally => {
    const kept = this.#tallies.get(clue);
    if (kept?.cells.length === this.#room[clue]) return kept;
    const found: Cell[] = [];
    const cells: Cell[] = [];
    const count = fillNeighbours(this.#position, clue, aroundClue);
    for (let index = 0; index < count; index++) {
      const cell = aroundClue[index];
      if (this.isMine(cell)) found.push(cell);
      else if (!this.isSettled(cell) && !isOpen(this.#position.cells[cell])) cells.push(cell);
    }
    const tally = { clue, found, needs: this.#needs[clue], cells };
    this.#tallies.set(clue, tally);
    return tally;
  };

  readonly talliesAt: TalliesAt = (cell) => {
    const tallies: Tally[] = [];
    const count = fillNeighbours(this.#position, cell, around);
    for (let index = 0; index < count; index++) {
      if (this.#room[around[index]] > 0) tallies.push(this.tally(around[index]));
    }
    return tallies;
  };

  /** The other unsolved clues that are near enough to share a cell with this one. */
  cluesNear(clue: Cell): Cell[] {
    const { width, height } = this.#position;
    const [row, column] = [Math.floor(clue / width), clue % width];
    const [left, right] = [Math.max(0, column - 2), Math.min(width - 1, column + 2)];
    const near: Cell[] = [];
    for (let line = Math.max(0, row - 2); line <= Math.min(height - 1, row + 2); line++) {
      for (let other = line * width + left; other <= line * width + right; other++) {
        if (this.#room[other] > 0 && other !== clue) near.push(other);
      }
    }
    return near;
  }

  #takeSingles(): void {
    for (let clue = this.#ripe.pop(); clue !== undefined; clue = this.#ripe.pop()) {
      const needs = this.#needs[clue];
      if (this.#room[clue] === 0 || (needs > 0 && needs < this.#room[clue])) continue;
      for (let index = fillNeighbours(this.#position, clue, aroundClue) - 1; index >= 0; index--) {
        this.#pencil(aroundClue[index], needs > 0);
      }
    }
  }

  #pencil(cell: Cell, isMine: boolean): void {
    if (this.isSettled(cell) || isOpen(this.#position.cells[cell])) return;
    this.#states[cell] = isMine ? MINE : SAFE;
    this.settled.push(cell);
    for (let index = fillNeighbours(this.#position, cell, around) - 1; index >= 0; index--) {
      const clue = around[index];
      if (this.#room[clue] === 0) continue;
      if (isMine) this.#needs[clue]--;
      if (--this.#room[clue] === 0) continue;
      this.#ripe.push(clue);
      this.#changed.push(clue);
    }
  }
}
