import type { Counter } from '../count/counter.ts';
import { NOWHERE, SAFE, type Spot } from '../count/frontier.ts';
import type { Odds } from '../count/odds.ts';
import { byScore, type Candidate, candidatesAmong } from './candidates.ts';
import { forEachOutcome, type Opening } from './outcomes.ts';
import { outlookOf } from './outlook.ts';
import { safetyOf, stallOf, worthOf } from './score.ts';
import { WEIGHTS } from './weights.ts';

/** A cell that scores under this share of the best is not looked at more deeply. */
const CONTENDER = 0.97;
/** How many cells are tried as the guess after a guess. */
const FOLLOW_UPS = 4;
/** A number is followed further only if it is this likely, and this likely to leave nothing safe soon. */
const LEAST_CHANCE = 0.02;
const LEAST_STALL = 0.1;
/** Looking past one safe cell ignores the others, so it overrules the first impression only this far. */
const TRUST_PAST_SAFE_CELL = 0.75;

/** Scores a guess by trying each number that it can show, and judging where that leads. */
export class LookAhead {
  readonly #counter: Counter;
  readonly #exposure: Float64Array;
  /** The frontier's `changes` in the real position. */
  #present = 0;
  /** The best cells away from the clues, which stand for all such cells in later guesses. */
  #interior: Spot[] = [];

  constructor(counter: Counter, exposure: Float64Array) {
    this.#counter = counter;
    this.#exposure = exposure;
  }

  /**
   * The best of the cells, or `NOWHERE` if none can tell anything. Each round looks one move further ahead
   * from fewer cells, and counts only if the budget sees it through.
   */
  choose(candidates: readonly Candidate[], odds: Odds, widths: readonly number[]): Spot {
    const { frontier, budget } = this.#counter;
    let contenders = candidates;
    this.#present = frontier.changes;
    this.#interior = contenders
      .map(({ spot }) => spot)
      .filter((spot) => frontier.links[spot] === 0)
      .slice(0, FOLLOW_UPS);
    for (let depth = 1; depth <= widths.length && contenders.length > 1; depth++) {
      const margin = depth < widths.length ? CONTENDER : 1;
      const scored = this.#rank(odds, contenders.slice(0, widths[depth - 1]), depth, margin);
      if (budget.left < 0) break;
      contenders = scored;
    }
    return contenders[0]?.spot ?? NOWHERE;
  }

  /** The candidates that score at least `margin` times the best, best first. */
  #rank(odds: Odds, candidates: readonly Candidate[], depth: number, margin: number): Candidate[] {
    const counter = this.#counter;
    const scored: Candidate[] = [];
    let cut = 0;
    for (const { spot, risk, exposure } of candidates) {
      const safety = safetyOf(risk, exposure, WEIGHTS);
      const worth = counter.suppose(() => {
        counter.frontier.settle(spot, SAFE);
        return this.#worthOfOpening({ spot, survival: 1 - risk, odds }, depth, cut / safety);
      });
      if (worth > 0) scored.push({ spot, risk, exposure, score: safety * worth });
      cut = Math.max(cut, margin * safety * worth - 1e-9);
    }
    return scored.filter(({ score }) => score >= cut).sort(byScore);
  }

  /**
   * The mean worth of the positions that opening a safe cell leads to. It is 0 once it cannot reach `cut`, and
   * for a guess that can show only one number.
   */
  #worthOfOpening(opening: Opening, depth: number, cut: number): number {
    if (cut > 1) return 0;
    let hope = 1;
    const numbers = forEachOutcome(this.#counter, opening, (odds, chance) => {
      hope -= chance * (1 - this.#worthOf(odds, chance < LEAST_CHANCE ? 0 : depth - 1));
      return hope >= cut;
    });
    return numbers > (opening.survival === 1 ? 0 : 1) ? hope : 0;
  }

  /** The worth of the outcome being supposed, looking `depth` more moves ahead. */
  #worthOf(odds: Odds, depth: number): number {
    const counter = this.#counter;
    const outlook = outlookOf(counter, odds, this.#present);
    const worth = worthOf(outlook, WEIGHTS);
    if (depth === 0 || stallOf(outlook, WEIGHTS) < LEAST_STALL) return worth;
    if (outlook.safe !== NOWHERE) {
      const past = this.#worthOfOpening({ spot: outlook.safe, survival: 1, odds }, depth, 0);
      return worth + TRUST_PAST_SAFE_CELL * (past - worth);
    }
    const followUps = candidatesAmong(counter, odds, this.#nextSpots(odds), this.#exposure);
    return this.#rank(odds, followUps.slice(0, FOLLOW_UPS), depth, 1)[0]?.score ?? worth;
  }

  #nextSpots({ census }: Odds): Spot[] {
    const { frontier, diagram } = this.#counter;
    const spots = this.#interior.filter((spot) => frontier.links[spot] === 0);
    for (const { firstBox, endBox } of census.parts) {
      for (let index = diagram.cellStart[firstBox]; index < diagram.cellStart[endBox]; index++) {
        spots.push(diagram.cells[index]);
      }
    }
    return spots;
  }
}
