import { type Cell, fillNeighbours } from '../core/grid.ts';
import { isOpen, type Position } from '../core/position.ts';
import type { AfterSingles } from '../solver/proof/clues/scratch-board.ts';

const UNKNOWN = 0;
const SAFE = 1;
const MINE = 2;

/**
 * The cells that numbers taken one at a time settle, kept up to date as a game goes on.
 * Most moves are among them, and so cost the solver nothing.
 */
export class PlainCells {
  readonly #position: Position;
  readonly #states: Uint8Array;
  /** For each cell, its neighbours that are known to be mines, and those that are not known either way. */
  readonly #minesAround: Uint8Array;
  readonly #unknownAround: Uint8Array;
  /** The settled cells in order, and how many there were before each `open`. */
  readonly #trail: Cell[] = [];
  readonly #marks: number[] = [];
  readonly #around = new Int32Array(8);
  readonly #aroundClue = new Int32Array(8);

  /** Takes the game's live position, with nothing open yet. */
  constructor(position: Position) {
    this.#position = position;
    this.#states = new Uint8Array(position.cells.length);
    this.#minesAround = new Uint8Array(position.cells.length);
    this.#unknownAround = this.#states.map((_, cell) => fillNeighbours(position, cell, this.#around));
  }

  isSettled(cell: Cell): boolean {
    return this.#states[cell] !== UNKNOWN;
  }

  /** Holds until the next `open` or `undo`. */
  afterSingles(): AfterSingles {
    const { cells } = this.#position;
    const settled: Cell[] = [];
    const unsolved: AfterSingles['unsolved'][number][] = [];
    for (const cell of this.#trail) {
      const room = this.#unknownAround[cell];
      if (!isOpen(cells[cell])) settled.push(cell);
      else if (room > 0) unsolved.push({ clue: cell, needs: cells[cell] - this.#minesAround[cell], room });
    }
    return { settled, isMine: (cell) => this.#states[cell] === MINE, unsolved };
  }

  /** Learns from the cells that a move has just opened. */
  open(cells: Int32Array): void {
    const trail = this.#trail;
    const clues: Cell[] = [];
    this.#marks.push(trail.length);
    for (const cell of cells) {
      clues.push(cell);
      if (this.#states[cell] === UNKNOWN) this.#settle(cell, SAFE, clues);
    }
    for (let clue = clues.pop(); clue !== undefined; clue = clues.pop()) this.#useClue(clue, clues);
  }

  /** Forgets all that the last `open` taught. */
  undo(): void {
    const around = this.#around;
    for (const cell of this.#trail.splice(this.#marks.pop() ?? this.#trail.length)) {
      for (let index = fillNeighbours(this.#position, cell, around) - 1; index >= 0; index--) {
        this.#unknownAround[around[index]]++;
        if (this.#states[cell] === MINE) this.#minesAround[around[index]]--;
      }
      this.#states[cell] = UNKNOWN;
    }
  }

  #useClue(clue: Cell, clues: Cell[]): void {
    const around = this.#aroundClue;
    const unknown = this.#unknownAround[clue];
    const needs = this.#position.cells[clue] - this.#minesAround[clue];
    if (unknown === 0 || (needs !== 0 && needs !== unknown)) return;
    const count = fillNeighbours(this.#position, clue, around);
    for (let index = 0; index < count; index++) {
      if (this.#states[around[index]] === UNKNOWN)
        this.#settle(around[index], needs === 0 ? SAFE : MINE, clues);
    }
  }

  /** Adds the numbers beside the cell to `clues`, since they may now settle more. */
  #settle(cell: Cell, state: number, clues: Cell[]): void {
    const { cells } = this.#position;
    const around = this.#around;
    this.#states[cell] = state;
    this.#trail.push(cell);
    for (let index = fillNeighbours(this.#position, cell, around) - 1; index >= 0; index--) {
      const other = around[index];
      this.#unknownAround[other]--;
      if (state === MINE) this.#minesAround[other]++;
      if (this.#unknownAround[other] > 0 && isOpen(cells[other])) clues.push(other);
    }
  }
}
