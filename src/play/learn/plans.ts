// What each kind of sitting asks.
import { DemineError } from '../../core/errors.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { type LessonPage, pagesOf } from '../../learn/course/pages.ts';
import type { Missed } from '../../learn/mistakes.ts';
import type { PracticeEntry } from '../../learn/progress/entries.ts';
import { standingsOf, weakestSkills } from '../../learn/progress/levels.ts';
import { keyOf, scheduleOf } from '../../learn/progress/spacing.ts';
import type { Topic } from '../../learn/puzzles/find.ts';
import { TURNS } from '../../learn/puzzles/turn.ts';
import type { LearnStart } from '../../learn/start.ts';
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';
import type { Surroundings } from '../table.ts';
import type { TaskControl } from '../tasks.ts';

/** A moment of the player's own, and the game of the history that it is from. */
interface OwnMoment {
  readonly missed: Missed;
  readonly game: string;
}

export type Item = LessonPage | OwnMoment;

export interface SittingPlan {
  /** Infinite for a timed run. */
  readonly length: number;
  /** Whether positions with nothing safe may come unannounced. */
  readonly isMixed: boolean;
  itemAt(index: number): Item;
}

const SITTING_LENGTH = 10;
/** One puzzle in so many has nothing safe. */
const GUESS_ODDS = 6;
const WEAK_SKILLS = 3;
const MOST_DUE = 5;
const MOST_NEW = 3;
/** New mistakes are sought in the latest games, and in a few of the others by chance, so that all get a turn. */
const SEARCHED = { latest: 10, others: 10 };

export async function planFor(
  start: LearnStart,
  entries: readonly PracticeEntry[],
  surroundings: Surroundings,
  control: TaskControl,
): Promise<SittingPlan> {
  const { host, keeper } = surroundings;
  const seed = host.randomText();
  switch (start.kind) {
    case 'lesson':
      return planOf(pagesOf(start.lesson), false);
    case 'drill':
      return planOf(drillOn([start.skill], SITTING_LENGTH, seed), takesGuesses(start.skill));
    case 'run':
      return { length: Infinity, isMixed: true, itemAt: (index) => runItem(seed, index) };
    case 'missed': {
      const { game } = start;
      const replay = start.replay ?? (await keeper.replayOf(game));
      if (!replay) throw new DemineError('no-such-game', { value: game });
      const moments = await host.runner.run('missed', { replay }, control);
      return planOf(
        moments.map((missed) => ({ missed, game })),
        false,
      );
    }
    case 'practise': {
      const own = await ownMoments(entries, createRandom(seed), surroundings, control);
      const inGames = own.map(({ missed }) => missed.puzzle.skill);
      const skills = [...new Set([...weakestSkills(standingsOf(entries), WEAK_SKILLS), ...inGames])];
      return planOf([...own, ...drillOn(skills, SITTING_LENGTH - own.length, seed)], true);
    }
  }
}

function planOf(items: readonly Item[], isMixed: boolean): SittingPlan {
  return { length: items.length, isMixed, itemAt: (index) => items[index] };
}

/** Whoever is still learning to read one number is not asked to weigh odds. */
function takesGuesses(skill: Skill): boolean {
  return skill !== 'one-number';
}

function drillOn(skills: readonly Skill[], length: number, seed: string): Item[] {
  return Array.from({ length }, (_, index) => problemOf(skills[index % skills.length], seed, index));
}

/** Each two puzzles bring the next skill within reach, and the easiest drop out. */
function runItem(seed: string, index: number): Item {
  const reach = Math.min(SKILLS.indexOf('total'), index >> 1);
  const skill = SKILLS[Math.max(0, reach - createRandom(`skill ${seed}`, index).below(4))];
  return problemOf(skill, seed, index);
}

function problemOf(skill: Skill, seed: string, index: number): Item {
  const random = createRandom(seed, index);
  const isGuess = takesGuesses(skill) && random.below(GUESS_ODDS) === 0;
  const guess: Topic = skill === 'total' ? 'ending-guess' : 'guess';
  // A drill of guesses would otherwise say that nothing is ever safe.
  const other: Topic = skill === 'guess' ? 'pair' : guess;
  return {
    problem: {
      topic: isGuess ? other : skill,
      seed,
      index,
      disguise: random.below(3) ? 'usual' : 'disguised',
    },
  };
}

/** The mistakes that are due again, and then some that have not been asked yet. */
async function ownMoments(
  entries: readonly PracticeEntry[],
  random: Random,
  { host, keeper }: Surroundings,
  control: TaskControl,
): Promise<OwnMoment[]> {
  const momentsIn = async (game: string, eventIndex?: number): Promise<OwnMoment[]> => {
    const replay = await keeper.replayOf(game);
    const moments =
      replay && (await host.runner.run('missed', { replay, eventIndex, turn: random.below(TURNS) }, control));
    return (moments ?? []).map((missed) => ({ missed, game }));
  };
  const schedule = scheduleOf(entries);
  const due: OwnMoment[] = [];
  for (const { mistake, dueAt } of schedule) {
    if (dueAt > host.date() || due.length === MOST_DUE) break;
    due.push(...(await momentsIn(mistake.game, mistake.eventIndex)));
  }
  const asked = new Set(schedule.map(({ mistake }) => keyOf(mistake)));
  const fresh: OwnMoment[] = [];
  for (const game of gamesToSearch(
    (await keeper.allGames(control.onProgress)).map(({ id }) => id),
    random,
  )) {
    if (fresh.length >= MOST_NEW) break;
    const moments = await momentsIn(game);
    fresh.push(...moments.filter(({ missed: { eventIndex } }) => !asked.has(keyOf({ game, eventIndex }))));
  }
  return [...due, ...fresh.slice(0, MOST_NEW)];
}

/** `ids` has the oldest first. */
function gamesToSearch(ids: readonly string[], random: Random): Set<string> {
  const older = ids.slice(0, -SEARCHED.latest);
  const drawn = older.slice(0, SEARCHED.others).map(() => older[random.below(older.length)]);
  return new Set([...ids.slice(-SEARCHED.latest).reverse(), ...drawn]);
}
