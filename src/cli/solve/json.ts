import { type Cell, coordinatesOf, type Size } from '../../core/grid.ts';
import { type Surrounded, seenValues } from '../../core/partial.ts';
import { wordedFrames } from '../../library/explained.ts';
import type { Language } from '../../messages/language.ts';
import { describeStep } from '../../messages/proof/index.ts';
import type { Guess } from '../../solver/guess.ts';
import { hardestStep, type Proof } from '../../solver/proof/proof.ts';
import type { Solution } from '../../solver/solve.ts';
import { CellList, OddsTable } from './json-text.ts';

/** To be written by `jsonText`. */
export function solutionToJson(position: Surrounded, solution: Solution, language: Language): object {
  const { exact, safe, mines, probabilities, move, proof, guess } = solution;
  return {
    exact,
    safe: cellsToJson(position, safe),
    mines: cellsToJson(position, mines),
    probabilities: new OddsTable(position.seen ?? position, seenValues(position, probabilities)),
    move: move ? moveToJson(position, guess ?? move) : null,
    skill: proof && hardestStep(proof).skill,
    steps: proof ? stepsToJson(position, proof, language) : [],
    frames: proof ? framesToJson(position, proof, language) : [],
  };
}

export function stepsToJson(size: Size, { steps }: Proof, language: Language): object[] {
  return steps.map((step) => ({
    rule: step.rule,
    clues: cellsToJson(size, step.clues),
    safe: cellsToJson(size, step.safe),
    mines: cellsToJson(size, step.mines),
    pattern: step.pattern,
    text: describeStep(step, size, language),
  }));
}

export function framesToJson(size: Size, proof: Proof, language: Language): object[] {
  const placed = <Part extends { cell: Cell }>(part: Part): object => ({
    ...part,
    cell: coordinatesOf(size, part.cell),
  });
  return wordedFrames(proof, language).map((frame) => ({
    ...frame,
    clues: cellsToJson(size, frame.clues),
    reduced: frame.reduced.map(placed),
    regions: frame.regions.map((region) => ({ ...region, cells: cellsToJson(size, region.cells) })),
    safe: cellsToJson(size, frame.safe),
    mines: cellsToJson(size, frame.mines),
    supposing: frame.supposing.map(placed),
  }));
}

/** A safe move has only a cell and a risk. */
export function moveToJson(
  size: Size,
  { cell, risk, reason, winChance }: Pick<Guess, 'cell' | 'risk'> & Partial<Guess>,
): object {
  return { cell: coordinatesOf(size, cell), risk, reason, winChance };
}

export function cellsToJson(size: Size, cells: readonly Cell[]): CellList {
  return new CellList(size, cells);
}
