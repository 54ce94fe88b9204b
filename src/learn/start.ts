import type { Replay } from '../core/replay.ts';
import type { Skill } from '../solver/proof/skill.ts';
import type { Lesson } from './course/lessons.ts';

/** The ways into a sitting. */
export type LearnStart =
  /** `step` is where to take it up again, from 0. */
  | { readonly kind: 'lesson'; readonly lesson: Lesson; readonly step?: number }
  | { readonly kind: 'drill'; readonly skill: Skill }
  | { readonly kind: 'practise' | 'run' }
  /** The moves that a game missed. Without its replay, the game is looked up in the history. */
  | { readonly kind: 'missed'; readonly game: string; readonly replay?: Replay };

/** Without a lesson there is no start, which leads to the syllabus. */
export function lessonStart(lesson: Lesson | undefined): LearnStart | undefined {
  return lesson && { kind: 'lesson', lesson };
}
