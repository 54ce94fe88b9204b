import type { Cell } from '../../core/grid.ts';
import type { FLAG, HIDDEN, Position } from '../../core/position.ts';
import type { Conclusions } from '../../solver/proof/clues/tally.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import type { Skill } from '../../solver/proof/skill.ts';
import type { PuzzleWindow } from './window.ts';

interface Posed {
  readonly skill: Skill;
  /** The whole board. Its flags are all certain, and are given to the player. */
  readonly position: Position;
  readonly window: PuzzleWindow;
  /** Every unflagged cell in the window that is certain. */
  readonly answer: Conclusions;
}

/** Asks for all of the answer, or for any one safe cell of it. */
export interface LogicPuzzle extends Posed {
  readonly goal: 'all' | 'one-safe';
  /** They use only numbers that can be read in the window. The first is that of a safe cell. */
  readonly proofs: readonly Proof[];
}

/** Nothing is safe. Asks for the best guess, or for a cell of the 50/50 that nothing can settle. */
export interface GuessPuzzle extends Posed {
  readonly goal: 'best-guess' | 'fifty-fifty';
  /** The cells that are right to open. */
  readonly best: readonly Cell[];
  /** Each cell's chance of a mine. */
  readonly risks: Float64Array;
}

export type Puzzle = LogicPuzzle | GuessPuzzle;

export function cellsShowing({ cells }: Position, state: typeof FLAG | typeof HIDDEN): Cell[] {
  const found: Cell[] = [];
  for (let cell = cells.indexOf(state); cell >= 0; cell = cells.indexOf(state, cell + 1)) found.push(cell);
  return found;
}

/** The first of the proofs that settles a cell, as far as the step that does. */
export function proofOf(proofs: readonly Proof[], cell: Cell): Proof | undefined {
  for (const { steps } of proofs) {
    const last = steps.findIndex(
      ({ safe, mines, flagged }) => !flagged && (safe.includes(cell) || mines.includes(cell)),
    );
    if (last >= 0) return { cell, steps: steps.slice(0, last + 1) };
  }
  return undefined;
}
