// The solver as the library shows it: checked input, and results without the solver's inner workings.
import { checkChoice } from '../core/errors.ts';
import type { Cell, Size } from '../core/grid.ts';
import { type PartialPosition, type Surrounded, seenCell, seenValues, surround } from '../core/partial.ts';
import { describeGuess } from '../messages/guess/index.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { describeStep } from '../messages/proof/index.ts';
import type { Analysis } from '../solver/analyse.ts';
import type { Effort } from '../solver/guess.ts';
import { EFFORTS } from '../solver/guessing/effort.ts';
import { analyseSurrounded, solveSurrounded } from '../solver/partial.ts';
import type { Proof, Rule } from '../solver/proof/proof.ts';
import { aDensity } from './boards.ts';
import { aPosition, someOptions } from './guards.ts';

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
  const { move, proof, guess } = solution;
  const why = guess && { text: describeGuess(guess, surrounded, language), winChance: guess.winChance };
  return {
    ...asSeen(surrounded, solution),
    move: move ? { cell: seenCells(surrounded, [move.cell])[0], risk: move.risk, ...why } : null,
    steps: stepsOf(proof, surrounded, language),
  };
}

export function stepsOf(proof: Proof | undefined, grid: Surrounded | Size, language: Language): ProofStep[] {
  return (proof?.steps ?? []).map((step) => ({
    rule: step.rule,
    clues: seenCells(grid, step.clues),
    safe: seenCells(grid, step.safe),
    mines: seenCells(grid, step.mines),
    text: describeStep(step, grid, language),
  }));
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

function seenCells(grid: Surrounded | Size, cells: readonly Cell[]): Cell[] {
  return 'seen' in grid ? cells.flatMap((cell) => seenCell(grid, cell) ?? []) : [...cells];
}
