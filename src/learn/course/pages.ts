import type { Disguise, PuzzleOrder } from '../puzzles/find.ts';
import { BASICS, CLICKS, type Exercise } from './exercises.ts';
import type { Lesson, TaughtByExample } from './lessons.ts';

/** One step of a lesson. */
export type LessonPage =
  { readonly exercise: Exercise } | { readonly example: TaughtByExample } | { readonly problem: PuzzleOrder };

const PROBLEMS: readonly Disguise[] = ['plain', 'plain', 'usual', 'disguised'];

/** Everyone gets the same pages, so that each can be checked. */
export function pagesOf(lesson: Lesson): LessonPage[] {
  if (lesson === 'basics') return BASICS.map((exercise) => ({ exercise }));
  if (lesson === 'clicks') return CLICKS.map((exercise) => ({ exercise }));
  const problems = PROBLEMS.map((disguise, index) => ({
    problem: { topic: lesson, seed: 'lesson', index, disguise },
  }));
  return [{ example: lesson }, ...problems];
}
