// What practice leaves behind. Everything else about progress is worked out from these entries.
import type { Skill } from '../../solver/proof/skill.ts';
import type { Lesson } from '../course/lessons.ts';

interface Stamped {
  /** Tells entries apart when two logs are merged. */
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}

interface Answer {
  readonly kind: 'answer';
  readonly skill: Skill;
  readonly right: boolean;
  /** The time to the first move: that of seeing it, without that of clicking the rest. */
  readonly timeMs: number;
  /** Where the puzzle came from, if it was the player's own mistake. */
  readonly mistake?: MistakeRef;
}

/** A move in a game of the history. */
export interface MistakeRef {
  readonly game: string;
  readonly eventIndex: number;
}

export type Unstamped =
  | Answer
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'run'; readonly score: number };

export type PracticeEntry = Stamped & Unstamped;
export type Answered = Stamped & Answer;

export function answersIn(entries: readonly PracticeEntry[]): Answered[] {
  return entries.filter((entry) => entry.kind === 'answer');
}

/** When each skill was first practised. */
export function practisedSince(entries: readonly PracticeEntry[]): Map<Skill, number> {
  const since = new Map<Skill, number>();
  for (const { skill, at } of answersIn(entries)) since.set(skill, Math.min(at, since.get(skill) ?? at));
  return since;
}

export function lessonsDone(entries: readonly PracticeEntry[]): Set<Lesson> {
  return new Set(entries.flatMap((entry) => (entry.kind === 'lesson' ? [entry.lesson] : [])));
}

export function bestScore(entries: readonly PracticeEntry[]): number | undefined {
  const scores = entries.flatMap((entry) => (entry.kind === 'run' ? [entry.score] : []));
  return scores.length === 0 ? undefined : scores.reduce((best, score) => Math.max(best, score));
}
