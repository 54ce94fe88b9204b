// Solving part of a board, or one whose total is unknown. A surrounded position allows any mines beyond the
// edge and in any number, so what is certain in it is certain on the real board.
import { hasCode } from '../core/errors.ts';
import type { Cell } from '../core/grid.ts';
import {
  ASSUMED_DENSITY,
  type PartialPosition,
  SIDES,
  type Side,
  type Surrounded,
  seenCell,
  surround,
} from '../core/partial.ts';
import { type Analysis, analyse, analyseAtDensity } from './analyse.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { SAME_RISK } from './count/odds.ts';
import { takeCensus } from './count/survey.ts';
import type { Guess, GuessOptions } from './guess.ts';
import { prove } from './proof/prove.ts';
import { type Solution, solve, withoutMarks } from './solve.ts';

export interface PartialOptions extends GuessOptions {
  /** With no total, the chance of a mine that the odds suppose; below 1. */
  readonly density?: number;
}

export interface PartialSolution extends Solution {
  /** Present if the odds rest on this density, and not on a total. */
  readonly density?: number;
}

/** As `analyse`, but the certain cells are only those that were seen. */
export function analyseSurrounded(position: Surrounded, density = ASSUMED_DENSITY): Analysis {
  return position.seen ? withinSeen(position, analyseAtDensity(position, density)) : analyse(position);
}

/** As `solve`, but the move and the certain cells are among those that were seen. */
export function solveSurrounded(marked: Surrounded, options: PartialOptions = {}): PartialSolution {
  if (!marked.seen) return solve(marked, options);
  const density = options.density ?? ASSUMED_DENSITY;
  const position = withoutMarks(marked);
  const whole = analyseAtDensity(position, density);
  const analysis = { ...withinSeen(position, whole), density };
  if (analysis.safe.length > 0) {
    const proof = prove(position, {
      among: (cell) => seenCell(position, cell) !== undefined,
      withoutTotal: true,
      analysis: () => whole,
    });
    return { ...analysis, move: { cell: proof?.cell ?? analysis.safe[0], risk: 0 }, proof };
  }
  const guess = safestGuess(position, analysis);
  return guess ? { ...analysis, move: { cell: guess.cell, risk: guess.risk }, guess } : analysis;
}

/**
 * For numbers that clash: nothing if they would clash in any part of a board too, and otherwise the sides
 * at which the board must then go on. There may be none, if either of two would do.
 */
export function sidesThatMustContinue(position: PartialPosition): Side[] | undefined {
  const fits = (continues: readonly Side[]): boolean => {
    try {
      takeCensus(surround({ ...position, continues }), DEFAULT_BUDGET / SIDES.length);
      return true;
    } catch (error) {
      if (hasCode(error, 'clues-clash')) return false;
      throw error;
    }
  };
  return fits(SIDES) ? SIDES.filter((side) => !fits(SIDES.filter((other) => other !== side))) : undefined;
}

function withinSeen(position: Surrounded, analysis: Analysis): Analysis {
  const isSeen = (cell: Cell): boolean => seenCell(position, cell) !== undefined;
  return { ...analysis, safe: analysis.safe.filter(isSeen), mines: analysis.mines.filter(isSeen) };
}

/** Looking ahead needs a total, so the guess is just the safest cell. */
function safestGuess(position: Surrounded, { probabilities, exact }: Analysis): Guess | undefined {
  let guess: Guess | undefined;
  for (const [cell, risk] of probabilities.entries()) {
    const isSafer = guess ? risk < guess.risk - SAME_RISK : risk < 1;
    if (isSafer && seenCell(position, cell) !== undefined)
      guess = { cell, risk, reason: exact ? 'safest' : 'estimate' };
  }
  return guess;
}
