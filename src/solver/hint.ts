import { type Cell, centreOf, checkCell } from '../core/grid.ts';
import { FLAG, isOpen, type Position } from '../core/position.ts';
import { bestGuess, type Effort, type Guess } from './guess.ts';
import type { Proof } from './proof/proof.ts';
import { analyseOnce, prove } from './proof/prove.ts';
import { findWrongFlag } from './wrong-flag.ts';

/** What to do next. `cell` is the cell to open, or for `wrong-flag` the flag to lift. */
export type Hint =
  /** Nothing is open yet. `isStart` says that the board names this cell as its start. */
  | { readonly kind: 'first'; readonly cell: Cell; readonly isStart: boolean }
  | { readonly kind: 'wrong-flag' | 'safe'; readonly cell: Cell; readonly proof: Proof }
  /** `guess` if no cell is safe, and `unsettled` if the solver's budget ran out before it found one. */
  | { readonly kind: 'guess' | 'unsettled'; readonly cell: Cell; readonly guess: Guess };

export interface HintOptions {
  /** The player's last move. Of several hints that are as easy, the nearest is given. */
  readonly near?: Cell;
  /** The cell that the board is meant to be started from. */
  readonly start?: Cell;
  /** How hard to look for the best guess. */
  readonly effort?: Effort;
}

/** The hint for a game in progress. Flags are never evidence, but a proof is easier for those that are right. */
export function findHint(
  position: Position,
  options: HintOptions = {},
  analysis = analyseOnce(position),
): Hint {
  const { start, effort, near = centreOf(position) } = options;
  checkCell(position, near);
  if (!position.cells.some(isOpen)) {
    return { kind: 'first', cell: start ?? centreOf(position), isStart: start !== undefined };
  }
  const proof = findWrongFlag(position, near, analysis) ?? prove(position, { near, analysis });
  if (proof)
    return { kind: position.cells[proof.cell] === FLAG ? 'wrong-flag' : 'safe', cell: proof.cell, proof };
  const guess = bestGuess(position, analysis(), { effort });
  return { kind: analysis().exact ? 'guess' : 'unsettled', cell: guess.cell, guess };
}
