import type { Board } from './board.ts';
import { checkChoice } from './errors.ts';
import { type Cell, checkCell, neighboursOf } from './grid.ts';
import { type Layout, numbersOf } from './layout.ts';
import { type MarkAction, MOVE_ACTIONS, type Move, type MoveResult, refused } from './move.ts';
import {
  canOpen,
  chordTargets,
  copyPosition,
  coveredPosition,
  FLAG,
  HIDDEN,
  isOpen,
  type Position,
  QUESTION,
} from './position.ts';

export type Status = 'playing' | 'won' | 'lost';

/** A move, and how long the two records were before it. It is small because a replay can hold a million. */
interface Step extends Move {
  readonly openedBefore: number;
  readonly replacedBefore: number;
}

const MARK_STATES: Record<MarkAction, number> = { flag: FLAG, question: QUESTION, unflag: HIDDEN };

/** The rules. A move costs time in proportion to the cells it changes. */
export class Game {
  /** What the player sees. It changes in place with each move. */
  readonly position: Position;
  #layout: Layout | undefined;
  #numbers: Uint8Array = new Uint8Array(0);
  /** Every open cell, in the order opened: both the flood's queue and the record for undo. */
  readonly #trail: Int32Array;
  #opened = 0;
  #flags = 0;
  #hits: Cell[] = [];
  /** Each mark that a move replaced or opened over, as its cell and then its state. */
  readonly #replaced: number[] = [];
  #steps: Step[] = [];
  #undone: Move[] = [];

  /** Given only a board, the game takes marks, but opens nothing until `lay` is called. */
  constructor(source: Board | Layout) {
    this.position = coveredPosition(source);
    this.#trail = new Int32Array(this.position.cells.length - source.mines);
    if ('mineAt' in source) this.lay(source);
  }

  get layout(): Layout | undefined {
    return this.#layout;
  }

  get status(): Status {
    if (this.#hits.length > 0) return 'lost';
    return this.safeLeft === 0 ? 'won' : 'playing';
  }

  /** The mines that the losing move opened. A chord can open several. */
  get hits(): readonly Cell[] {
    return this.#hits;
  }

  /** How many safe cells are open. */
  get opened(): number {
    return this.#opened;
  }

  /** How many safe cells are still covered. */
  get safeLeft(): number {
    return this.#trail.length - this.#opened;
  }

  /** Mines less flags, as the counter shows it: below zero with too many flags, and zero once won. */
  get minesLeft(): number {
    return this.status === 'won' ? 0 : this.position.mines - this.#flags;
  }

  /** The move that `undo` would take back. */
  get lastMove(): Move | undefined {
    const step = this.#steps.at(-1);
    return step && { action: step.action, cell: step.cell };
  }

  /** The move that `redo` would make again. */
  get nextMove(): Move | undefined {
    return this.#undone.at(-1);
  }

  lay(layout: Layout): void {
    if (this.#layout) throw new Error('The mines are already laid');
    this.#layout = layout;
    this.#numbers = numbersOf(layout);
  }

  /** Opens a cell on the player's behalf, as a move that cannot be undone. */
  start(cell: Cell): MoveResult {
    const result = this.play({ action: 'open', cell });
    this.#steps = [];
    return result;
  }

  play(move: Move): MoveResult {
    const result = this.#apply({ action: checkChoice('action', move.action, MOVE_ACTIONS), cell: move.cell });
    if (!result.refusal) this.#undone = [];
    return result;
  }

  undo(): MoveResult {
    const step = this.#steps.pop();
    if (!step) return refused('nothing-to-undo');
    const closed = this.#trail.slice(step.openedBefore, this.#opened);
    for (const cell of closed) this.position.cells[cell] = HIDDEN;
    this.#forEachReplaced(step, (cell, state) => this.#setMark(cell, state));
    this.#replaced.length = step.replacedBefore;
    this.#opened = step.openedBefore;
    this.#hits = [];
    const { action, cell } = step;
    this.#undone.push({ action, cell });
    return { changed: action in MARK_STATES ? Int32Array.of(cell) : closed };
  }

  redo(): MoveResult {
    const move = this.#undone.pop();
    return move ? this.#apply(move) : refused('nothing-to-redo');
  }

  /** A copy of what the player saw just before the last move. */
  previousPosition(): Position {
    const position = copyPosition(this.position);
    const step = this.#steps.at(-1);
    if (!step) return position;
    for (const cell of this.#trail.subarray(step.openedBefore, this.#opened)) position.cells[cell] = HIDDEN;
    this.#forEachReplaced(step, (cell, state) => {
      position.cells[cell] = state;
    });
    return position;
  }

  /** The mark that a right click would put on a cell. */
  nextMark(cell: Cell, questionMarks = false): MarkAction {
    const state = this.position.cells[cell];
    if (state === FLAG) return questionMarks ? 'question' : 'unflag';
    return state === QUESTION && questionMarks ? 'unflag' : 'flag';
  }

  flagsAround(cell: Cell): number {
    return neighboursOf(this.position, cell).filter((other) => this.position.cells[other] === FLAG).length;
  }

  chordTargets(cell: Cell): Cell[] {
    return chordTargets(this.position, cell);
  }

  #apply(move: Move): MoveResult {
    checkCell(this.position, move.cell);
    if (this.status !== 'playing') return refused('game-over');
    const state = this.position.cells[move.cell];
    if (move.action === 'chord') return isOpen(state) ? this.#chord(move) : refused('not-open');
    if (isOpen(state)) return refused('already-open');
    if (move.action === 'open') return state === FLAG ? refused('flagged') : this.#open(move, [move.cell]);
    if (state === MARK_STATES[move.action]) return refused('already-marked');
    this.#beginStep(move);
    this.#replaced.push(move.cell, state);
    this.#setMark(move.cell, MARK_STATES[move.action]);
    return { changed: Int32Array.of(move.cell) };
  }

  #chord(move: Move): MoveResult {
    const targets = this.chordTargets(move.cell);
    if (targets.length === 0) return refused('nothing-to-open');
    if (this.flagsAround(move.cell) !== this.position.cells[move.cell]) return refused('flag-count');
    return this.#open(move, targets);
  }

  #open(move: Move, targets: Cell[]): MoveResult {
    if (!this.#layout) throw new Error('No mines are laid yet');
    const step = this.#beginStep(move);
    for (const cell of targets) {
      if (this.#layout.mineAt[cell]) this.#hits.push(cell);
      else this.#uncover(cell);
    }
    this.#flood(step);
    return { changed: this.#trail.slice(step.openedBefore, this.#opened) };
  }

  #flood(step: Step): void {
    const { cells } = this.position;
    for (let next = step.openedBefore; next < this.#opened; next++) {
      const cell = this.#trail[next];
      if (cells[cell] === 0) this.#uncoverAround(cell);
    }
  }

  /** Walks the block in place: listing the neighbours first would double the time of a large flood. */
  #uncoverAround(zero: Cell): void {
    const { cells, width } = this.position;
    const column = zero % width;
    const left = column > 0 ? 1 : 0;
    const right = column < width - 1 ? 1 : 0;
    const bottom = Math.min(zero + width, cells.length - 1);
    for (let middle = zero < width ? zero : zero - width; middle <= bottom; middle += width) {
      for (let cell = middle - left; cell <= middle + right; cell++) {
        if (canOpen(cells[cell])) this.#uncover(cell);
      }
    }
  }

  #beginStep({ action, cell }: Move): Step {
    const step = { action, cell, openedBefore: this.#opened, replacedBefore: this.#replaced.length };
    this.#steps.push(step);
    return step;
  }

  #forEachReplaced(lastStep: Step, visit: (cell: Cell, state: number) => void): void {
    const replaced = this.#replaced;
    for (let at = lastStep.replacedBefore; at < replaced.length; at += 2)
      visit(replaced[at], replaced[at + 1]);
  }

  #uncover(cell: Cell): void {
    const { cells } = this.position;
    if (cells[cell] === QUESTION) this.#replaced.push(cell, QUESTION);
    cells[cell] = this.#numbers[cell];
    this.#trail[this.#opened++] = cell;
  }

  #setMark(cell: Cell, state: number): void {
    const { cells } = this.position;
    this.#flags += Number(state === FLAG) - Number(cells[cell] === FLAG);
    cells[cell] = state;
  }
}
