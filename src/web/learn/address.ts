// `#learn/lesson/1-2`, `#learn/drill/1-2`, `#learn/practise`, `#learn/run` and `#learn/missed/GAME`.
import { LESSONS } from '../../learn/course/lessons.ts';
import type { LearnStart } from '../../learn/start.ts';
import { SKILLS } from '../../solver/proof/skill.ts';

export function pathOf(start: LearnStart | undefined): string[] {
  if (!start) return [];
  if (start.kind === 'lesson') return [start.kind, start.lesson];
  if (start.kind === 'drill') return [start.kind, start.skill];
  return start.kind === 'missed' ? [start.kind, start.game] : [start.kind];
}

/** A path that names nothing leads to the syllabus. */
export function startAt([kind, id]: readonly string[]): LearnStart | undefined {
  const [lesson, skill] = [LESSONS.find((each) => each === id), SKILLS.find((each) => each === id)];
  if (kind === 'lesson') return lesson && { kind, lesson };
  if (kind === 'drill') return skill && { kind, skill };
  if (kind === 'missed') return id ? { kind, game: id } : undefined;
  return kind === 'practise' || kind === 'run' ? { kind } : undefined;
}
