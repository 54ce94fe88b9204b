import type { Cell } from '../core/grid.ts';
import { HIDDEN, type Position } from '../core/position.ts';
import { type Analysis, analyse } from './analyse.ts';
import { bestGuess, type Guess, type GuessOptions } from './guess.ts';
import type { Proof } from './proof/proof.ts';
import { prove } from './proof/prove.ts';

/** All that a position says. `move` is absent once every covered cell is a mine. */
export interface Solution extends Analysis {
  readonly move?: { readonly cell: Cell; readonly risk: number };
  /** Why the move is safe, if it is. */
  readonly proof?: Proof;
  /** Why the move is the best guess, if nothing is safe. */
  readonly guess?: Guess;
}

/** The certain cells, the odds and the next move. Marks count as covered cells, and change nothing. */
export function solve(marked: Position, options: GuessOptions = {}): Solution {
  const position = withoutMarks(marked);
  const analysis = analyse(position);
  const proof = analysis.safe.length > 0 ? prove(position, { analysis: () => analysis }) : undefined;
  if (proof) return { ...analysis, move: { cell: proof.cell, risk: 0 }, proof };
  const covered = position.cells.reduce((count, state) => count + Number(state === HIDDEN), 0);
  if (covered === position.mines) return analysis;
  const guess = bestGuess(position, analysis, options);
  return { ...analysis, move: { cell: guess.cell, risk: guess.risk }, guess };
}

export function withoutMarks<Marked extends Position>(position: Marked): Marked {
  const cells = new Uint8Array(position.cells);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = Math.min(cells[cell], HIDDEN);
  return { ...position, cells };
}
