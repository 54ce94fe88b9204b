// The solver as the library shows it: checked input, and results without the solver's inner workings.
import { checkChoice } from '../core/errors.ts';
import type { Cell, Size } from '../core/grid.ts';
import { type PartialPosition, type Surrounded, seenValues, surround } from '../core/partial.ts';
import { describeGuess } from '../messages/guess/index.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { Effort, Guess } from '../solver/guess.ts';
import { EFFORTS } from '../solver/guessing/effort.ts';
import { analyseSurrounded, solveSurrounded } from '../solver/partial.ts';
import { aDensity } from './boards.ts';
import { type Explained, explained, seenCells } from './explained.ts';
import { aPosition, someOptions } from './guards.ts';

export interface NextMove {
  readonly cell: Cell;
  /** The chance that the cell holds a mine. */
  readonly risk: number;
  /** For a guess, why it is the best: as a code, and in words. */
  readonly reason?: Guess['reason'];
  readonly text?: string;
  /** For a guess whose endings were all searched, the exact chance of winning. */
  readonly winChance?: number;
}

/** Its steps and frames prove `move` safe, and are empty when `move` is a guess. */
export interface Solution extends Analysis, Explained {
  /** `null` once every covered cell is a mine. */
  readonly move: NextMove | null;
}

export interface AnalyseOptions {
  /** For a position with no total, the share of mines that the odds suppose; 0.2 by default. */
  readonly density?: number | string;
}

export interface SolveOptions extends AnalyseOptions {
  /** How hard to think about a guess; `normal` by default. */
  readonly effort?: Effort;
  /** The language of the texts; English by default. */
  readonly language?: Language;
}

/** Every certain cell of a position, and each cell's chance of a mine. Flags count as covered cells. */
export function analyse(position: PartialPosition, options: AnalyseOptions | undefined): Analysis;
// `positions.map(analyse)` is typed by the last form.
export function analyse(position: PartialPosition): Analysis;
export function analyse(position: PartialPosition, options: AnalyseOptions = {}): Analysis {
  const surrounded = surround(aPosition(position));
  return asSeen(surrounded, analyseSurrounded(surrounded, densityOf(options)));
}

/** All that `analyse` gives, and the next move with its proof or, for a guess, its reason. */
export function solve(position: PartialPosition, options: SolveOptions = {}): Solution {
  const { effort, language = 'en' } = someOptions(options);
  checkLanguage(language);
  if (effort !== undefined) checkChoice('effort', effort, EFFORTS);
  const surrounded = surround(aPosition(position));
  const solution = solveSurrounded(surrounded, { effort, density: densityOf(options) });
  const { proof, guess } = solution;
  const move = guess ? guessedMove(guess, surrounded, language) : solution.move;
  return {
    ...asSeen(surrounded, solution),
    move: move ? { ...move, cell: seenCells(surrounded, [move.cell])[0] } : null,
    ...explained(proof, surrounded, language),
  };
}

export function guessedMove(guess: Guess, size: Size, language: Language): NextMove {
  const { cell, risk, reason, winChance } = guess;
  return { cell, risk, reason, text: describeGuess(guess, size, language), winChance };
}

function densityOf(options: AnalyseOptions): number | undefined {
  const { density } = someOptions(options);
  return density === undefined ? undefined : aDensity(density);
}

function asSeen(position: Surrounded, { exact, safe, mines, probabilities }: Analysis): Analysis {
  if (!position.seen) return { exact, safe, mines, probabilities };
  return {
    exact: false,
    safe: seenCells(position, safe),
    mines: seenCells(position, mines),
    probabilities: seenValues(position, probabilities),
  };
}
