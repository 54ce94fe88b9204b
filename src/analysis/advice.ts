import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { bestGuess, type Effort, type Guess } from '../solver/guess.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import type { Proof } from '../solver/proof/proof.ts';
import { prove, proveOneIsMine } from '../solver/proof/prove.ts';
import type { Judgement } from './verdict.ts';

/** What there was to know about a move that was not proven. */
export interface Advice {
  /** For a needless guess, the cell that was safe. */
  readonly safeCell?: Cell;
  /** For a needless guess, why `safeCell` was safe; for a blunder, why a mine was certain. */
  readonly proof?: Proof;
  /** Where nothing was safe, the best guess that there was. */
  readonly bestGuess?: Guess;
}

export function adviseOn(
  position: Position,
  cells: readonly Cell[],
  { verdict }: Judgement,
  analysis: Analysis,
  effort: Effort,
): Advice {
  if (verdict === 'blunder') return { proof: proveBlunder(position, cells, analysis) };
  if (verdict === 'forced-guess' && analysis.safe.length === 0)
    return { bestGuess: bestGuess(position, analysis, { effort }) };
  return verdict === 'needless-guess' ? safeAlternative(position, cells, analysis) : {};
}

/** The easiest safe cell, near those that were opened instead. */
export function safeAlternative(position: Position, cells: readonly Cell[], analysis: Analysis): Advice {
  const proof = prove(position, { near: cells[0], analysis: () => analysis });
  return { safeCell: proof?.cell, proof };
}

function proveBlunder(position: Position, cells: readonly Cell[], analysis: Analysis): Proof | undefined {
  const target = cells.find((cell) => analysis.mines.includes(cell));
  if (target !== undefined) return prove(position, { target, analysis: () => analysis });
  let culprits = cells;
  for (const spare of cells) {
    const others = culprits.filter((cell) => cell !== spare);
    if (jointRisk(position, others).certainMine) culprits = others;
  }
  return proveOneIsMine(position, culprits);
}
