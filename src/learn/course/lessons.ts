// The course: which lessons there are, and what each shows and asks.
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';

/** In the order of the course. Progress is stored under these ids. */
export const LESSONS = ['basics', ...SKILLS, 'fifty-fifty', 'clicks'] as const;
export type Lesson = (typeof LESSONS)[number];

/** The other lessons are played on a real board. */
export type TaughtByExample = Exclude<Lesson, 'basics' | 'clicks'>;

/** The skill that a lesson's problems practise, if they are puzzles. */
export function skillTaughtBy(lesson: Lesson): Skill | undefined {
  if (lesson === 'basics' || lesson === 'clicks') return undefined;
  return lesson === 'fifty-fifty' ? 'guess' : lesson;
}
