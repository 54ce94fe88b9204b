// When each of the player's own mistakes comes back. The scheduler is FSRS; only its inputs are ours.
import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { type Answered, answersIn, type MistakeRef, type PracticeEntry } from './entries.ts';
import { briskMs } from './levels.ts';

export interface Scheduled {
  readonly mistake: MistakeRef;
  /** Milliseconds since 1970. */
  readonly dueAt: number;
  /** How often it has been asked. */
  readonly times: number;
}

/** Without fuzz, the same entries give the same dates in every tab and on every machine. */
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });

export function keyOf({ game, eventIndex }: MistakeRef): string {
  return `${game} ${eventIndex}`;
}

/** Every mistake that has been asked, the soonest due first. The entries must be in the order of time. */
export function scheduleOf(entries: readonly PracticeEntry[]): Scheduled[] {
  const cards = new Map<string, { mistake: MistakeRef; card: Card }>();
  for (const answer of answersIn(entries)) {
    const { mistake, at } = answer;
    if (!mistake) continue;
    const card = cards.get(keyOf(mistake))?.card ?? createEmptyCard<Card>(at);
    cards.set(keyOf(mistake), { mistake, card: scheduler.next(card, at, gradeOf(answer)).card });
  }
  return [...cards.values()]
    .map(({ mistake, card }) => ({ mistake, dueAt: card.due.getTime(), times: card.reps }))
    .sort((one, other) => one.dueAt - other.dueAt);
}

function gradeOf({ right, skill, timeMs }: Answered): Grade {
  if (!right) return Rating.Again;
  if (timeMs <= briskMs(skill)) return Rating.Easy;
  return timeMs <= 4 * briskMs(skill) ? Rating.Good : Rating.Hard;
}
