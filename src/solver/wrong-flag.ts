import type { Cell } from '../core/grid.ts';
import { FLAG, type Position } from '../core/position.ts';
import type { Analysis } from './analyse.ts';
import { nearestFirst } from './proof/clues/nearness.ts';
import { isPlainMine } from './proof/clues/plain-sight.ts';
import { hardestStep, type Proof } from './proof/proof.ts';
import { isVast, prove, proveNearby } from './proof/prove.ts';
import { difficultyOf } from './proof/skill.ts';

/** How many wrong flags are proved before the easiest is taken. */
const RIVALS = 4;
/** On a vast board, how many doubtful flags are examined, the nearest first. */
const EXAMINED = 48;

/** A proof that a flagged cell is safe, if there is one. */
export function findWrongFlag(position: Position, near: Cell, analysis: () => Analysis): Proof | undefined {
  const doubtful = doubtfulFlags(position);
  if (doubtful.length === 0) return undefined;
  if (isVast(position)) {
    for (const flag of nearestFirst(position, doubtful, near, EXAMINED)) {
      const proof = proveNearby(position, { cell: flag, isMine: false });
      if (proof) return proof;
    }
    return undefined;
  }
  const wrong = analysis().safe.filter((cell) => position.cells[cell] === FLAG);
  const proofs = nearestFirst(position, wrong, near, RIVALS).flatMap(
    (target) => prove(position, { target, analysis }) ?? [],
  );
  const skill = (proof: Proof): number => difficultyOf(hardestStep(proof).skill);
  const told = (proof: Proof): number => proof.steps.filter((step) => !step.flagged).length;
  return proofs.sort((one, other) => skill(one) - skill(other) || told(one) - told(other))[0];
}

function doubtfulFlags(position: Position): Cell[] {
  const { cells } = position;
  const doubtful: Cell[] = [];
  for (let flag = cells.indexOf(FLAG); flag >= 0; flag = cells.indexOf(FLAG, flag + 1)) {
    if (!isPlainMine(position, flag)) doubtful.push(flag);
  }
  return doubtful;
}
