import type { PuzzleOrder } from '../puzzles/find.ts';
import { BASICS, CLICKS, type Exercise } from './exercises.ts';
import type { Lesson, TaughtByExample } from './lessons.ts';

/** One step of a lesson. */
export type LessonPage =
  { readonly exercise: Exercise } | { readonly example: TaughtByExample } | { readonly problem: PuzzleOrder };

/** The first is little more than the example, and the last is as a game would have it. */
const PROBLEMS: readonly Pick<PuzzleOrder, 'disguise' | 'plainestOf'>[] = [
  { disguise: 'plain', plainestOf: 8 },
  { disguise: 'usual', plainestOf: 3 },
  { disguise: 'usual' },
  { disguise: 'disguised' },
];

/** Everyone gets the same pages, so that each can be checked. */
export function pagesOf(lesson: Lesson): LessonPage[] {
  if (lesson === 'basics') return BASICS.map((exercise) => ({ exercise }));
  if (lesson === 'clicks') return CLICKS.map((exercise) => ({ exercise }));
  const problems = PROBLEMS.map((look, index) => ({
    problem: { topic: lesson, seed: 'lesson', index, ...look },
  }));
  return [{ example: lesson }, ...problems];
}
