import { type Cell, neighboursOf } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { FLAG, HIDDEN, isOpen } from '../../core/position.ts';
import type { Claim, Step } from '../../solver/proof/proof.ts';
import { type Puzzle, proofOf } from './puzzle.ts';
import { holds, isCutOff } from './window.ts';

/** The move that ended an attempt, as what it claimed of a cell. */
export interface Slip extends Claim {
  /** Whether the claim is certainly false, rather than just unproven. */
  readonly isCertain: boolean;
}

/**
 * One try at a puzzle. An opened cell shows no number, so what is certain stays the same throughout, and a
 * move is right exactly when it is certain: there are no real mines for a guess to be lucky about.
 */
export class Attempt {
  readonly puzzle: Puzzle;
  readonly opened = new Set<Cell>();
  readonly flagged = new Set<Cell>();
  slip: Slip | undefined;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  get isSolved(): boolean {
    if (this.slip) return false;
    return this.puzzle.goal === 'all' ? this.missing.length === 0 : this.opened.size > 0;
  }

  get isOver(): boolean {
    return this.isSolved || this.slip !== undefined;
  }

  /** The cells of the answer that have yet to be found, the safe ones first. */
  get missing(): Cell[] {
    const { safe, mines } = this.puzzle.answer;
    return [...safe, ...mines].filter((cell) => this.#isUntouched(cell));
  }

  /** The numbers of the next step to take, on the way to the first cell that is missing. */
  get nextClues(): readonly Cell[] {
    const { puzzle, missing } = this;
    if ('best' in puzzle) return [];
    const { steps } = proofOf(puzzle.proofs, missing[0]) ?? puzzle.proofs[0];
    const isAhead = ({ safe, mines, flagged }: Step): boolean =>
      !flagged && [...safe, ...mines].some((cell) => this.#isUntouched(cell));
    return steps.find(isAhead)?.clues ?? [];
  }

  /** Returns whether the move said anything. A right flag stays, so that a double tap cannot lift it. */
  play({ action, cell }: Move): boolean {
    const { position, window } = this.puzzle;
    if (this.isOver || !holds(position, window, cell)) return false;
    const isNumber = isOpen(position.cells[cell]);
    const isFlag = action !== 'open' && action !== 'chord';
    if (isFlag && isNumber) return false;
    const cells = (isNumber ? this.#chordTargets(cell) : [cell]).filter((each) => this.#isUntouched(each));
    for (const each of cells) this.#claim({ cell: each, isMine: isFlag });
    return cells.length > 0;
  }

  #claim(claim: Claim): void {
    const { puzzle } = this;
    const { safe, mines } = puzzle.answer;
    const toOpen = 'best' in puzzle ? puzzle.best : safe;
    const [right, opposite] = claim.isMine ? [mines, safe] : [toOpen, mines];
    if (right.includes(claim.cell)) (claim.isMine ? this.flagged : this.opened).add(claim.cell);
    else this.slip ??= { ...claim, isCertain: opposite.includes(claim.cell) };
  }

  #chordTargets(clue: Cell): Cell[] {
    const { position, window } = this.puzzle;
    const around = neighboursOf(position, clue);
    const flags = around.filter((cell) => position.cells[cell] === FLAG || this.flagged.has(cell));
    return flags.length === position.cells[clue] && !isCutOff(position, window, clue) ? around : [];
  }

  #isUntouched(cell: Cell): boolean {
    return this.puzzle.position.cells[cell] === HIDDEN && !this.opened.has(cell) && !this.flagged.has(cell);
  }
}
