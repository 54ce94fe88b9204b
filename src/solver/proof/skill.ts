/** The kinds of deduction, from the easiest up. The ids are stable, and the list may grow. */
export const SKILLS = [
  'one-number',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduction',
  'hole',
  'triangle',
  'pair',
  'corner',
  'chain',
  'supposition',
  'total',
  'guess',
] as const;
export type Skill = (typeof SKILLS)[number];

/** 0 for `one-number`, and more for each harder skill. */
export function difficultyOf(skill: Skill): number {
  return SKILLS.indexOf(skill);
}
