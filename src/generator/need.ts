// What a board can be asked to need. Menus and commands load this without the generator.
import { LOGICS, type Logic } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { difficultyOf, SKILLS, type Skill } from '../solver/proof/skill.ts';

export type Need = Exclude<Skill, 'guess'>;
export const NEEDS = SKILLS.filter((skill): skill is Need => skill !== 'guess');

/** The logic cap that a skill calls for. */
export function logicFor(skill: Skill): Logic {
  if (skill === 'one-number') return 'single';
  return difficultyOf(skill) <= difficultyOf('pair') ? 'pair' : 'any';
}

export function fitsCap(skill: Need, cap: Logic): boolean {
  return LOGICS.indexOf(logicFor(skill)) <= LOGICS.indexOf(cap);
}

export function checkNeed(skill: Need, cap: Logic): void {
  if (!fitsCap(skill, cap)) throw new DemineError('needs-more-logic', { skill, logic: cap });
}
