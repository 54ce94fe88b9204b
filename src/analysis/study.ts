// What there is to tell someone who is stuck in a position, or why no layout fits it.
import { type ErrorData, hasCode } from '../core/errors.ts';
import { type Cell, centreOf, neighboursOf } from '../core/grid.ts';
import { type PartialPosition, type Side, type Surrounded, seenCell, surround } from '../core/partial.ts';
import { FLAG, isOpen } from '../core/position.ts';
import { analyseAtDensity } from '../solver/analyse.ts';
import { type PartialSolution, sidesThatMustContinue, solveSurrounded } from '../solver/partial.ts';
import type { Proof } from '../solver/proof/proof.ts';
import { type ProveOptions, prove } from '../solver/proof/prove.ts';
import { findWrongFlag } from '../solver/wrong-flag.ts';

/** Its cells are those of the surrounded position. */
export type Answer =
  | { readonly kind: 'solved'; readonly solution: PartialSolution; readonly flags?: FlagTrouble }
  /** With `sides`, the numbers would fit if the board went on, at least there. */
  | { readonly kind: 'clash'; readonly clash: ErrorData['clues-clash']; readonly sides?: readonly Side[] }
  | { readonly kind: 'misfit'; readonly misfit: ErrorData['mine-total'] };

/** A flag that is on a safe cell, or else a number that has more flags round it than it allows. */
export type FlagTrouble =
  | { readonly kind: 'wrong'; readonly cells: readonly Cell[]; readonly proof?: Proof }
  | { readonly kind: 'too-many'; readonly clue: Cell; readonly cells: readonly Cell[] };

export interface StudyQuery {
  readonly position: PartialPosition;
  readonly density: number;
}

export function answerTo({ position, density }: StudyQuery): Answer {
  const surrounded = surround(position);
  try {
    const solution = solveSurrounded(surrounded, { density });
    if (!position.cells.includes(FLAG)) return { kind: 'solved', solution };
    const flags = wrongFlags(surrounded, solution, density) ?? tooManyFlags(surrounded);
    return {
      kind: 'solved',
      solution: flags ? solution : withFlagsTaken(surrounded, solution, density),
      flags,
    };
  } catch (error) {
    if (hasCode(error, 'mine-total')) return { kind: 'misfit', misfit: error.data };
    if (!hasCode(error, 'clues-clash')) throw error;
    return { kind: 'clash', clash: error.data, sides: sidesThatMustContinue(position) };
  }
}

/** The proof that a cell of the surrounded position is safe or a mine, if it is certainly either. */
export function proofOfCell({ position, density }: StudyQuery, target: Cell): Proof | undefined {
  return proveSurrounded(surround(position), density, { target });
}

function proveSurrounded(position: Surrounded, density: number, options: ProveOptions): Proof | undefined {
  if (!position.seen) return prove(position, options);
  const analysis = analyseAtDensity(position, density);
  return prove(position, { ...options, withoutTotal: true, analysis: () => analysis });
}

/** The player need not be told again of the mines that are flagged already. */
function withFlagsTaken(position: Surrounded, solution: PartialSolution, density: number): PartialSolution {
  if (!solution.proof) return solution;
  const among = (cell: Cell): boolean => seenCell(position, cell) !== undefined;
  const proof = proveSurrounded(position, density, { among, analysis: () => solution }) ?? solution.proof;
  return { ...solution, proof, move: { cell: proof.cell, risk: 0 } };
}

function wrongFlags(
  position: Surrounded,
  solution: PartialSolution,
  density: number,
): FlagTrouble | undefined {
  const cells = solution.safe.filter((cell) => position.cells[cell] === FLAG);
  if (cells.length === 0) return undefined;
  const easiest = position.seen ? undefined : findWrongFlag(position, centreOf(position), () => solution);
  return { kind: 'wrong', cells, proof: easiest ?? proveSurrounded(position, density, { target: cells[0] }) };
}

function tooManyFlags(position: Surrounded): FlagTrouble | undefined {
  const { cells } = position;
  const flagsRound = (cell: Cell): Cell[] =>
    neighboursOf(position, cell).filter((other) => cells[other] === FLAG);
  for (let flag = cells.indexOf(FLAG); flag >= 0; flag = cells.indexOf(FLAG, flag + 1)) {
    const clue = neighboursOf(position, flag).find(
      (cell) => isOpen(cells[cell]) && flagsRound(cell).length > cells[cell],
    );
    if (clue !== undefined) return { kind: 'too-many', clue, cells: flagsRound(clue) };
  }
  return undefined;
}
