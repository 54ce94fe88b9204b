import { type DealOptions, dealsOf } from '../../../src/analysis/deal.ts';
import { createRandom, type Random } from '../../../src/core/random.ts';
import { SAFE, type Spot } from '../../../src/solver/count/frontier.ts';
import type { Candidate } from '../../../src/solver/guessing/candidates.ts';
import { LIMITS } from '../../../src/solver/guessing/effort.ts';
import { Guesser } from '../../../src/solver/guessing/guesser.ts';
import { forEachOutcome } from '../../../src/solver/guessing/outcomes.ts';
import { outlookOf } from '../../../src/solver/guessing/outlook.ts';
import type { Outlook } from '../../../src/solver/guessing/score.ts';
import { PlayOuts } from './play-outs.ts';

export interface Outcome extends Outlook {
  readonly chance: number;
  /** Whether this is the number that the cell really had. */
  readonly isReal: boolean;
}

/** One candidate, played out. */
export interface Trial {
  readonly risk: number;
  readonly exposure: number;
  readonly outcomes: readonly Outcome[];
  /** The value of playing on from it; undefined for a mine. */
  readonly value?: number;
}

/** One guess of one game. */
export interface Sample {
  readonly logLayouts: number;
  readonly trials: readonly Trial[];
}

const TRIALS = 4;
/** Trials are drawn from this many of the candidates. */
const FIELD = 12;
/** Early guesses recur and take longest to play out, so only one in this many is sampled. */
const EARLY = { openCells: 2, oneIn: 4 };

/**
 * Plays games, and at each guess plays out several candidates on the same layout. Nothing here uses the weights,
 * so the samples depend on the seed alone.
 */
export function* selfPlay(options: DealOptions): Generator<Sample> {
  const playOuts = new PlayOuts(options);
  const { counter } = playOuts.tracker;
  const guesser = new Guesser(counter, LIMITS.fast);
  const random = createRandom(`${options.seed} trials`);
  for (const { layout, start } of dealsOf(options)) {
    playOuts.deal(layout);
    for (const field of fieldsOf(playOuts, guesser, counter.frontier.spotOf(start))) {
      const isEarly = counter.frontier.unknownCells >= layout.mineAt.length - EARLY.openCells;
      if (isEarly && random.below(EARLY.oneIn) > 0) continue;
      const { logLayouts } = playOuts.tracker.odds;
      const trials = tryOut(drawFrom(field, random), playOuts);
      if (trials.length > 1) yield { logLayouts, trials };
    }
  }
}

/** Plays by first impressions up to the endgame, and stops at each guess that the solver would look ahead for. */
function* fieldsOf(playOuts: PlayOuts, guesser: Guesser, start: Spot): Generator<Candidate[]> {
  let spot: Spot | undefined = start;
  while (spot !== undefined && playOuts.numberAt(spot) !== undefined) {
    playOuts.open(spot);
    if (playOuts.isWon) return;
    const { odds } = playOuts.tracker;
    if (!odds.exact || odds.logLayouts < Math.log(LIMITS.fast.layouts)) return;
    const unknown = guesser.mapUnknown(odds);
    spot = guesser.proven(odds, unknown)?.spot;
    if (spot !== undefined) continue;
    const field = guesser.candidates(odds, unknown).slice(0, FIELD);
    spot = field[0]?.spot;
    yield field;
  }
}

/** The first, then others. The lower of two draws favours the promising ones, and leaves the rest a chance. */
function drawFrom(field: readonly Candidate[], random: Random): Candidate[] {
  const rest = [...field];
  const drawn = rest.splice(0, 1);
  while (drawn.length < TRIALS && rest.length > 0) {
    drawn.push(...rest.splice(Math.min(random.below(rest.length), random.below(rest.length)), 1));
  }
  return drawn;
}

function tryOut(candidates: readonly Candidate[], playOuts: PlayOuts): Trial[] {
  const { counter, odds: before } = playOuts.tracker;
  const present = counter.frontier.changes;
  const studied = candidates.flatMap(({ spot, risk, exposure }) => {
    const outcomes: Outcome[] = [];
    const numbers = counter.suppose(() => {
      counter.frontier.settle(spot, SAFE);
      return forEachOutcome(counter, { spot, survival: 1 - risk, odds: before }, (odds, chance, number) => {
        const { liveCells, clearing, bestRisk, secondRisk } = outlookOf(counter, odds, present);
        outcomes.push({
          liveCells,
          clearing,
          bestRisk,
          secondRisk,
          chance,
          isReal: number === playOuts.numberAt(spot),
        });
        return true;
      });
    });
    return numbers > 1 ? [{ spot, risk, exposure, outcomes }] : [];
  });
  return studied.map(({ spot, risk, exposure, outcomes }) => {
    const value = playOuts.numberAt(spot) === undefined ? undefined : playOuts.valueOf(spot);
    return { risk, exposure, outcomes, value };
  });
}
