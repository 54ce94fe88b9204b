// Adds games up one at a time, keeping a few numbers for each and none of its moves.
import { SKILLS } from '../../solver/proof/skill.ts';
import type { GameSummary } from '../statistics.ts';
import { CAUSES, type Cause } from '../stretches.ts';
import { RecentMoments } from './moments.ts';
import type { CauseTiming, GameTiming } from './timing.ts';

/** One skill in one game in which it came up. */
export interface SkillSample {
  readonly endedAt: number;
  readonly moves: number;
  readonly thoughtMs: number;
  /** The thought that a move took in this game, to measure the skill against. Absent if too few moves tell. */
  readonly paceMs: number | undefined;
}

/** A game's single numbers set its pace only if there were this many. */
const FEWEST_FOR_PACE = 3;
/** Durations below this are counted in a table, for the median; the rare longer ones are listed. */
const COUNTED_MS = 10_000;

const SKILL_CAUSES = new Set<Cause>(SKILLS);
const SINGLES = new Set<Cause>(['one-number']);
const PATTERNS = new Set<Cause>(SKILLS.filter((skill) => skill !== 'one-number' && skill !== 'guess'));

export class CauseTally {
  moves = 0;
  timeMs = 0;
  travelMs = 0;
  mistakes = 0;
  blunders = 0;
  losses = 0;
  /** The games that a mistake lost, and their time. */
  readonly thrownAway = { games: 0, timeMs: 0 };
  readonly samples: SkillSample[] = [];
  readonly longestWaits = new RecentMoments(false);
  readonly lastMistakes = new RecentMoments(true);
  readonly #counts = new Uint32Array(COUNTED_MS);
  readonly #longer: number[] = [];

  /** Returns the time that this added. */
  add({ durations, travelMs, mistakes, blunders, loss }: CauseTiming): number {
    let timeMs = 0;
    for (let index = 0; index < durations.length; index++) {
      const duration = durations[index];
      timeMs += duration;
      if (duration < COUNTED_MS) this.#counts[duration]++;
      else this.#longer.push(duration);
    }
    this.timeMs += timeMs;
    this.moves += durations.length;
    this.travelMs += travelMs;
    this.mistakes += mistakes;
    this.blunders += blunders;
    if (loss) this.losses++;
    return timeMs;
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
  readonly games: GameSummary[] = [];
  /** How many have a move that the player made unaided. */
  unaidedGames = 0;
  timeMs = 0;
  assistedMs = 0;
  readonly #causes = new Map(CAUSES.map((cause) => [cause, new CauseTally()]));

  of(cause: Cause): CauseTally {
    return this.#causes.get(cause) as CauseTally;
  }

  /** Moments name a game by its `id`, which for a file is the file's name. */
  add(game: GameSummary, { causes, assistedMs }: GameTiming): void {
    let gameMs = 0;
    for (const timing of causes) gameMs += this.of(timing.cause).add(timing);
    const skills = causes.filter(({ cause }) => SKILL_CAUSES.has(cause));
    this.games.push(game);
    this.timeMs += gameMs;
    this.assistedMs += assistedMs;
    if (skills.length > 0) this.unaidedGames++;
    const singlePace = paceOf(skills, SINGLES);
    for (const { cause, durations, thoughtMs, longest, lastMistake, loss } of skills) {
      // Single numbers cannot be measured against themselves, but should never be slower than the patterns.
      const paceMs = cause === 'one-number' ? paceOf(skills, PATTERNS) : singlePace;
      const tally = this.of(cause);
      const moves = durations.length;
      if (moves > 0) tally.samples.push({ endedAt: game.endedAt, moves, thoughtMs, paceMs });
      if (longest) tally.longestWaits.add(game, longest);
      if (lastMistake) tally.lastMistakes.add(game, lastMistake);
      if (loss !== 'mistake') continue;
      tally.thrownAway.games++;
      tally.thrownAway.timeMs += gameMs;
    }
  }
}

function paceOf(timings: readonly CauseTiming[], among: ReadonlySet<Cause>): number | undefined {
  let moves = 0;
  let thoughtMs = 0;
  for (const timing of timings) {
    if (!among.has(timing.cause)) continue;
    moves += timing.durations.length;
    thoughtMs += timing.thoughtMs;
  }
  return moves >= FEWEST_FOR_PACE ? thoughtMs / moves : undefined;
}
