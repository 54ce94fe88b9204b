// Adds games up one at a time, keeping a few numbers for each and none of its moves.
import { SKILLS, type Skill } from '../../solver/proof/skill.ts';
import { type Cause, OTHER_CAUSES } from '../stretches.ts';
import type { CauseTiming, ClickRef, GameTiming } from './timing.ts';

export const CAUSES: readonly Cause[] = [...SKILLS, ...OTHER_CAUSES];

/** What a report needs to know of a game besides its timing. */
export interface GameRef {
  /** A history id, or a file's name. */
  readonly id: string;
  readonly endedAt: number;
}

/** One skill in one game. */
export interface SkillSample {
  readonly game: GameRef;
  readonly moves: number;
  readonly thoughtMs: number;
  /** The thought that a move took in this game, to measure the skill against. Absent if too few moves tell. */
  readonly paceMs: number | undefined;
  readonly longest: ClickRef | undefined;
  readonly lastMistake: ClickRef | undefined;
  /** The game's time, if a mistake in this skill lost it. */
  readonly lostMs: number | undefined;
}

/** A game's single numbers set its pace only if there were this many. */
const FEWEST_FOR_PACE = 3;
/** Durations below this are counted in a table, for the median; the rare longer ones are listed. */
const COUNTED_MS = 10_000;

export class CauseTally {
  moves = 0;
  timeMs = 0;
  travelMs = 0;
  mistakes = 0;
  losses = 0;
  readonly samples: SkillSample[] = [];
  readonly #counts = new Uint32Array(COUNTED_MS);
  readonly #longer: number[] = [];

  add({ durations, travelMs = 0, mistakes = 0, loss }: CauseTiming): void {
    for (const duration of durations) {
      this.timeMs += duration;
      if (duration < COUNTED_MS) this.#counts[duration]++;
      else this.#longer.push(duration);
    }
    this.moves += durations.length;
    this.travelMs += travelMs;
    this.mistakes += mistakes;
    if (loss) this.losses++;
  }

  get medianMs(): number | null {
    if (this.moves === 0) return null;
    return (this.#ranked((this.moves - 1) >> 1) + this.#ranked(this.moves >> 1)) / 2;
  }

  /** The duration with so many shorter ones before it. */
  #ranked(rank: number): number {
    let seen = 0;
    for (let duration = 0; duration < COUNTED_MS; duration++) {
      seen += this.#counts[duration];
      if (seen > rank) return duration;
    }
    return Float64Array.from(this.#longer).sort()[rank - seen];
  }
}

export class GamesTally {
  games = 0;
  /** Those with a move that the player made unaided. */
  unaidedGames = 0;
  assistedMs = 0;
  readonly causes = Object.fromEntries(CAUSES.map((cause) => [cause, new CauseTally()])) as Record<
    Cause,
    CauseTally
  >;

  get timeMs(): number {
    return CAUSES.reduce((sum, cause) => sum + this.causes[cause].timeMs, 0);
  }

  add(game: GameRef, { causes, assistedMs }: GameTiming): void {
    const before = this.timeMs;
    for (const cause of CAUSES) if (causes[cause]) this.causes[cause].add(causes[cause]);
    const gameMs = this.timeMs - before;
    const skills = SKILLS.filter((skill) => causes[skill]);
    this.games++;
    this.assistedMs += assistedMs;
    if (skills.length > 0) this.unaidedGames++;
    const singlePace = paceOf(causes, ['one-number']);
    for (const skill of skills) {
      const { durations, thoughtMs, longest, lastMistake, loss } = causes[skill] as CauseTiming;
      // Single numbers cannot be measured against themselves, but should never be slower than the patterns.
      const paceMs = skill === 'one-number' ? paceOf(causes, PATTERNS) : singlePace;
      const lostMs = loss === 'mistake' ? gameMs : undefined;
      this.causes[skill].samples.push({
        game,
        moves: durations.length,
        thoughtMs,
        paceMs,
        longest,
        lastMistake,
        lostMs,
      });
    }
  }
}

const PATTERNS = SKILLS.filter((skill) => skill !== 'one-number' && skill !== 'guess');

function paceOf(causes: GameTiming['causes'], skills: readonly Skill[]): number | undefined {
  let [moves, thoughtMs] = [0, 0];
  for (const skill of skills) {
    moves += causes[skill]?.durations.length ?? 0;
    thoughtMs += causes[skill]?.thoughtMs ?? 0;
  }
  return moves >= FEWEST_FOR_PACE ? thoughtMs / moves : undefined;
}
