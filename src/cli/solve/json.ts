import { type Cell, type Coordinates, coordinatesOf, type Size } from '../../core/grid.ts';
import { wordedFrames } from '../../library/explained.ts';
import type { Language } from '../../messages/language.ts';
import { describeStep } from '../../messages/proof/index.ts';
import type { Guess } from '../../solver/guess.ts';
import { hardestStep, type Proof } from '../../solver/proof/proof.ts';
import type { Solution } from '../../solver/solve.ts';

export function solutionToJson(size: Size, solution: Solution, language: Language): object {
  const { exact, safe, mines, probabilities, move, proof, guess } = solution;
  const { width, height } = size;
  return {
    exact,
    safe: cellsToJson(size, safe),
    mines: cellsToJson(size, mines),
    // An open cell's NaN is written as null.
    probabilities: Array.from({ length: height }, (_, row) => [
      ...probabilities.subarray(row * width, (row + 1) * width),
    ]),
    move: move ? moveToJson(size, guess ?? move) : null,
    skill: proof && hardestStep(proof).skill,
    steps: proof ? stepsToJson(size, proof, language) : [],
    frames: proof ? framesToJson(size, proof, language) : [],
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

export function cellsToJson(size: Size, cells: readonly Cell[]): Coordinates[] {
  return cells.map((cell) => coordinatesOf(size, cell));
}
