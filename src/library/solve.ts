// The solver as the library shows it: checked input, and results without the solver's inner workings.
import { checkChoice } from '../core/errors.ts';
import type { Cell, Size } from '../core/grid.ts';
import { checkPosition, type Position } from '../core/position.ts';
import { describeGuess } from '../messages/guess/index.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { describeStep } from '../messages/proof/index.ts';
import { type Analysis, analyse as analyseUnchecked } from '../solver/analyse.ts';
import type { Effort } from '../solver/guess.ts';
import { EFFORTS } from '../solver/guessing/effort.ts';
import type { Proof, Rule } from '../solver/proof/proof.ts';
import { solve as solveUnchecked } from '../solver/solve.ts';

/** One step of a proof. It follows from the open cells in `clues` and the cells that earlier steps settled. */
export interface ProofStep {
  readonly rule: Rule;
  readonly clues: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** The step in a sentence or two. */
  readonly text: string;
}

export interface NextMove {
  readonly cell: Cell;
  /** The chance that the cell holds a mine. */
  readonly risk: number;
  /** For a guess, why it is the best. */
  readonly text?: string;
  /** For a guess whose endings were all searched, the exact chance of winning. */
  readonly winChance?: number;
}

export interface Solution extends Analysis {
  /** `null` once every covered cell is a mine. */
  readonly move: NextMove | null;
  /** Proves `move` safe. Empty when `move` is a guess. */
  readonly steps: readonly ProofStep[];
}

export interface SolveOptions {
  /** How hard to think about a guess; `normal` by default. */
  readonly effort?: Effort;
  /** The language of the texts; English by default. */
  readonly language?: Language;
}

/** Every certain cell of a position, and each cell's chance of a mine. Flags count as covered cells. */
export function analyse(position: Position): Analysis {
  return analyseUnchecked(checkPosition(position));
}

/** All that `analyse` gives, and the next move with its proof or, for a guess, its reason. */
export function solve(position: Position, { effort, language = 'en' }: SolveOptions = {}): Solution {
  checkLanguage(language);
  if (effort !== undefined) checkChoice('effort', effort, EFFORTS);
  const { exact, safe, mines, probabilities, move, proof, guess } = solveUnchecked(checkPosition(position), {
    effort,
  });
  const why = guess && { text: describeGuess(guess, position, language), winChance: guess.winChance };
  return {
    exact,
    safe,
    mines,
    probabilities,
    move: move ? { ...move, ...why } : null,
    steps: stepsOf(proof, position, language),
  };
}

export function stepsOf(proof: Proof | undefined, size: Size, language: Language): ProofStep[] {
  return (proof?.steps ?? []).map((step) => {
    const { rule, clues, safe, mines } = step;
    return { rule, clues, safe, mines, text: describeStep(step, size, language) };
  });
}
