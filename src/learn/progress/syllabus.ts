import { LESSONS, type Lesson } from '../course/lessons.ts';
import { bestScore, lessonsDone, type PracticeEntry } from './entries.ts';
import { type Standing, standingsOf } from './levels.ts';
import { scheduleOf } from './spacing.ts';

/** Where the player stands in the course. */
export interface Syllabus {
  readonly chapters: readonly Chapter[];
  /** The lesson to take next, until all are done. */
  readonly upNext?: Lesson;
  /** How many of the player's own mistakes are due again. */
  readonly due: number;
  readonly bestScore?: number;
}

export interface Chapter {
  readonly lesson: Lesson;
  readonly isDone: boolean;
  /** For a lesson that has a drill. */
  readonly standing?: Standing;
}

export function syllabusOf(entries: readonly PracticeEntry[], date: number): Syllabus {
  const done = lessonsDone(entries);
  const standings = standingsOf(entries);
  // Whoever skipped the first lessons does not need them, so the course goes on from the furthest.
  const furthest = LESSONS.findLastIndex((lesson) => done.has(lesson));
  return {
    chapters: LESSONS.map((lesson) => ({
      lesson,
      isDone: done.has(lesson),
      standing: standings.find(({ skill }) => skill === lesson),
    })),
    upNext: LESSONS.at(furthest + 1) ?? LESSONS.find((lesson) => !done.has(lesson)),
    due: scheduleOf(entries).filter(({ dueAt }) => dueAt <= date).length,
    bestScore: bestScore(entries),
  };
}
