import type { Counter } from '../count/counter.ts';
import { SET_SIZE } from '../count/directions.ts';
import { MINE, NOWHERE, SAFE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { mapRisks, type Odds, oddsAfter, settleCertain } from '../count/odds.ts';
import { byScore, type Candidate, candidatesAmong } from './candidates.ts';
import { outlookOf } from './outlook.ts';
import { TRUST_PAST_SAFE_CELL } from './weights.ts';

/** A cell that scores under this share of the best is not looked at more deeply. */
const CONTENDER = 0.97;
/** How many cells are tried as the guess after a guess. */
const FOLLOW_UPS = 4;
/** A number is followed further only if it is this likely, and this likely to leave nothing safe soon. */
const LEAST_CHANCE = 0.02;
const LEAST_STALL = 0.1;
/** Numbers that share less chance than this between them are not tried. */
const NEGLIGIBLE = 0.001;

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
  choose(unknown: readonly Spot[], odds: Odds, widths: readonly number[]): Spot {
    const { frontier, budget } = this.#counter;
    let contenders = candidatesAmong(this.#counter, odds, unknown, this.#exposure);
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
    for (const { spot, risk, safety } of candidates) {
      const worth = counter.suppose(() => {
        counter.frontier.settle(spot, SAFE);
        return this.#worthOfOpening(spot, odds, 1 - risk, depth, cut / safety);
      });
      if (worth > 0) scored.push({ spot, risk, safety, score: safety * worth });
      cut = Math.max(cut, margin * safety * worth - 1e-9);
    }
    return scored.filter(({ score }) => score >= cut).sort(byScore);
  }

  /**
   * The mean worth of the positions that opening a safe cell leads to, where `odds` gave it the chance `survival`
   * of being safe. It is 0 once it cannot reach `cut`, and for a guess that can show only one number.
   */
  #worthOfOpening(spot: Spot, odds: Odds, survival: number, depth: number, cut: number): number {
    const counter = this.#counter;
    const { frontier } = counter;
    const least = SET_SIZE[frontier.around(spot, MINE)];
    const most = least + SET_SIZE[frontier.around(spot, UNKNOWN)];
    let hope = 1;
    let unseen = 1;
    let numbers = 0;
    for (let number = least; number <= most && (unseen > NEGLIGIBLE || numbers < 2); number++) {
      if (hope < cut || counter.budget.left < 0) return 0;
      counter.suppose(() => {
        frontier.open(spot, number);
        const after = oddsAfter(counter, odds.census);
        if (!after?.exact) return;
        const chance = Math.exp(after.logLayouts - odds.logLayouts) / survival;
        hope -= chance * (1 - this.#worthOf(after, chance < LEAST_CHANCE ? 0 : depth - 1));
        unseen -= chance;
        numbers++;
      });
    }
    return numbers > 1 || survival === 1 ? hope : 0;
  }

  /** The worth of the position just weighed, looking `depth` more moves ahead. */
  #worthOf(odds: Odds, depth: number): number {
    const counter = this.#counter;
    mapRisks(counter, odds);
    settleCertain(counter, odds);
    const { worth, stall, safe } = outlookOf(counter, odds, this.#present);
    if (depth === 0 || stall < LEAST_STALL) return worth;
    if (safe !== NOWHERE) {
      return worth + TRUST_PAST_SAFE_CELL * (this.#worthOfOpening(safe, odds, 1, depth, 0) - worth);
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
