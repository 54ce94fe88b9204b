import { type Cell, type Coordinates, coordinatesOf, type Size } from '../../core/grid.ts';
import { wordedFrames } from '../../library/explained.ts';
import type { Language } from '../../messages/language.ts';
import { describeStep } from '../../messages/proof/index.ts';
import { solveText } from '../../messages/solve/index.ts';
import type { Guess } from '../../solver/guess.ts';
import { hardestStep, type Proof, type Step } from '../../solver/proof/proof.ts';
import type { Solution } from '../../solver/solve.ts';

/** A total on a vast board can rest on a hundred thousand steps of one number. Past this many they are one step. */
const MOST_PLAIN_STEPS = 5000;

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
  const plain = steps.findIndex(({ rule }) => rule !== 'single');
  if (plain <= MOST_PLAIN_STEPS) return eachToJson(size, steps, language);
  return [
    summedToJson(size, steps.slice(0, plain), language),
    ...eachToJson(size, steps.slice(plain), language),
  ];
}

function summedToJson(size: Size, steps: readonly Step[], language: Language): object {
  const [clues, safe, mines] = (['clues', 'safe', 'mines'] as const).map((list) =>
    cellsToJson(
      size,
      steps.flatMap((step) => step[list]),
    ),
  );
  return { rule: 'group', clues, safe, mines, text: solveText[language].summed(safe.length + mines.length) };
}

function eachToJson(size: Size, steps: readonly Step[], language: Language): object[] {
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
