// A level for each skill, from how often and how fast its latest puzzles were solved.
import { difficultyOf, SKILLS, type Skill } from '../../solver/proof/skill.ts';
import { answersIn, type PracticeEntry } from './entries.ts';

export interface Standing {
  readonly skill: Skill;
  /** From 0, untried, to `TOP_LEVEL`. */
  readonly level: number;
  /** How many answers count, and how many of those were right. */
  readonly answers: number;
  readonly right: number;
  /** Of the right ones. */
  readonly medianMs?: number;
}

const LATEST = 20;

/** What each level from 1 up takes: answers, the share of them right, and the most time, in brisk times. */
const LADDER = [
  { answers: 1, share: 0, slowest: Infinity },
  { answers: 3, share: 0.6, slowest: Infinity },
  { answers: 6, share: 0.75, slowest: 4 },
  { answers: 10, share: 0.85, slowest: 2 },
  { answers: 15, share: 0.9, slowest: 1 },
];
export const TOP_LEVEL = LADDER.length;

/** The time in which someone who knows a skill by sight finds the move. */
export function briskMs(skill: Skill): number {
  const isUpTo = (hardest: Skill): boolean => difficultyOf(skill) <= difficultyOf(hardest);
  if (isUpTo('one-number')) return 2000;
  if (isUpTo('1-2-2-1')) return 3000;
  return isUpTo('corner') ? 5000 : 10_000;
}

/** In the order of `SKILLS`. The entries must be in the order of time. */
export function standingsOf(entries: readonly PracticeEntry[]): Standing[] {
  const all = answersIn(entries);
  return SKILLS.map((skill) => {
    const latest = all.filter((answer) => answer.skill === skill).slice(-LATEST);
    const times = latest
      .flatMap(({ right, timeMs }) => (right ? [timeMs] : []))
      .sort((one, other) => one - other);
    const medianMs: number | undefined = times[times.length >> 1];
    const reached = LADDER.filter(
      ({ answers, share, slowest }) =>
        latest.length >= answers &&
        times.length >= share * latest.length &&
        (medianMs ?? Infinity) <= slowest * briskMs(skill),
    );
    return { skill, level: reached.length, answers: latest.length, right: times.length, medianMs };
  });
}

/**
 * The skills most in need of practice, the weakest first. They are those that the player has met, and the
 * easiest that they have not, so that a beginner is never dealt a chain.
 */
export function weakestSkills(standings: readonly Standing[], count: number): Skill[] {
  const met = standings.filter(({ answers }) => answers > 0);
  const next = standings.filter(({ answers }) => answers === 0).slice(0, Math.max(1, count - met.length));
  // A skill that has not been tried is not known to be weak: it ranks behind those that go badly.
  const rank = ({ level, answers, right }: Standing): number =>
    answers === 0 ? 2.5 : level + right / answers / 2;
  return [...met, ...next]
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, count)
    .map(({ skill }) => skill);
}
