import type { Counter } from '../count/counter.ts';
import { mapAllRisks } from '../count/estimate.ts';
import { NOWHERE, type Spot, UNKNOWN } from '../count/frontier.ts';
import { type Odds, SAME_RISK, weigh } from '../count/odds.ts';
import { type Candidate, candidatesAmong } from './candidates.ts';
import { looksDead } from './dead-cell.ts';
import type { Limits } from './effort.ts';
import { Endgame } from './endgame.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { largestArea } from './largest-area.ts';
import { tabulate } from './layout-table.ts';
import { LookAhead } from './look-ahead.ts';
import { openRegion, type SealedRegion, sealedRegions } from './regions.ts';

/** Why a guess is the best one. */
export type GuessReason =
  | 'first'
  | 'safest'
  | 'look-ahead'
  | 'informative'
  | 'forestall'
  | 'largest-area'
  | 'unavoidable'
  | 'endgame'
  | 'region'
  | 'estimate';

export interface GuessChoice {
  readonly spot: Spot;
  readonly reason: GuessReason;
  /** The chance of winning, where the choice itself took searching the whole endgame. */
  readonly winChance?: number;
}

/** With more unknown cells than this, looking ahead is slow and the safest cell is very safe. */
export const MOST_UNKNOWN = 50_000;
/** A cell this much riskier than the safest cannot be saved by any 50/50 that it would settle. */
const HOPELESS_RISK = 0.2;
/** How many regions may run out of budget before searching is given up. */
const MOST_SEARCHES = 3;

/** Chooses guesses on one counter. The odds it is given must be the last weighed, and leave no cell certain. */
export class Guesser {
  readonly #counter: Counter;
  readonly #limits: Limits;
  readonly #endgame = new Endgame();
  readonly #fiftyFifties: FiftyFifties;
  readonly #lookAhead: LookAhead;

  constructor(counter: Counter, limits: Limits) {
    this.#counter = counter;
    this.#limits = limits;
    this.#fiftyFifties = new FiftyFifties(counter);
    this.#lookAhead = new LookAhead(counter, this.#fiftyFifties.exposure);
  }

  choose(odds: Odds): GuessChoice {
    const unknown = this.mapUnknown(odds);
    if (!odds.exact) return { spot: this.#safestOf(unknown), reason: 'estimate' };
    if (unknown.length > MOST_UNKNOWN) return { spot: this.#safestOf(unknown), reason: 'safest' };
    return this.proven(odds, unknown) ?? this.#mostPromising(odds, unknown);
  }

  /** Maps the risks, and lists the spots that have one. */
  mapUnknown(odds: Odds): Spot[] {
    const { state } = this.#counter.frontier;
    mapAllRisks(this.#counter, odds);
    const unknown: Spot[] = [];
    for (let spot = 0; spot < state.length; spot++) if (state[spot] === UNKNOWN) unknown.push(spot);
    return unknown;
  }

  /** A guess that is provably best, if one is found. */
  proven(odds: Odds, unknown: readonly Spot[]): GuessChoice | undefined {
    const unavoidable = this.#fiftyFifties.findUnavoidable(unknown);
    return unavoidable === NOWHERE ? this.#searchedOut(odds) : { spot: unavoidable, reason: 'unavoidable' };
  }

  /** The cells that looking ahead chooses among. The budget is then full for it. */
  candidates(odds: Odds, unknown: readonly Spot[], among = unknown): Candidate[] {
    const counter = this.#counter;
    counter.budget.left = this.#limits.lookAheadBudget / 2;
    this.#fiftyFifties.measure(unknown, odds, counter.risks[this.#safestOf(among)] + HOPELESS_RISK);
    counter.budget.left = this.#limits.lookAheadBudget;
    return candidatesAmong(counter, odds, among, this.#fiftyFifties.exposure);
  }

  /** The exact chance of winning by opening a spot and playing best after, if the search reaches that far. */
  winChance(odds: Odds, first: Spot): number | undefined {
    const budget = { left: this.#limits.searchBudget };
    const regions = this.#regionsOf(odds);
    if (!regions.every((region) => this.#isInReach(region))) return undefined;
    let chance = 1;
    for (const region of regions) {
      const table = tabulate(this.#counter.frontier, region, budget);
      if (!table) return undefined;
      const column = table.cells.indexOf(first);
      const wins =
        column < 0
          ? this.#endgame.solve(table, budget)?.wins
          : this.#endgame.winsByColumn(table, [column], budget)?.[0];
      if (wins === undefined) return undefined;
      chance *= wins / table.layouts;
    }
    return chance;
  }

  #safestOf(unknown: readonly Spot[]): Spot {
    const { risks } = this.#counter;
    return unknown.reduce((one, other) => (risks[other] < risks[one] - SAME_RISK ? other : one));
  }

  /** Best play in a region that can be searched to the end, if there is one. */
  #searchedOut(odds: Odds): GuessChoice | undefined {
    const regions = this.#regionsOf(odds);
    for (const region of regions.filter((each) => this.#isInReach(each)).slice(0, MOST_SEARCHES)) {
      const budget = { left: this.#limits.searchBudget };
      const table = tabulate(this.#counter.frontier, region, budget);
      const best = table && this.#endgame.solve(table, budget);
      if (!table || !best) continue;
      const spot = table.cells[best.column];
      if (regions.length > 1) return { spot, reason: 'region' };
      return { spot, reason: 'endgame', winChance: best.wins / table.layouts };
    }
    return undefined;
  }

  #mostPromising(odds: Odds, unknown: readonly Spot[]): GuessChoice {
    const counter = this.#counter;
    const safest = this.#safestOf(unknown);
    const area = largestArea(counter.frontier, unknown);
    const spot = this.#lookAhead.choose(this.candidates(odds, unknown, area), odds, this.#limits.widths);
    if (spot === NOWHERE) return { spot: safest, reason: 'safest' };
    // Looking ahead left the odds of its last supposition behind.
    weigh(counter, odds.census);
    mapAllRisks(counter, odds);
    return { spot, reason: this.#reasonFor(spot, unknown, area) };
  }

  /** Why the look-ahead's choice within an area is better than any safer cell. */
  #reasonFor(spot: Spot, unknown: readonly Spot[], area: readonly Spot[]): GuessReason {
    const { frontier, risks } = this.#counter;
    const { exposure } = this.#fiftyFifties;
    const isSafer = (other: Spot): boolean => risks[other] <= risks[spot] - SAME_RISK;
    const isRival = (other: Spot): boolean => isSafer(other) && !looksDead(frontier, other);
    if (!unknown.some(isSafer)) return 'safest';
    if (!unknown.some(isRival)) return 'informative';
    if (!area.some(isRival)) return 'largest-area';
    const safest = this.#safestOf(area);
    return (exposure[spot] - exposure[safest]) / 2 > risks[spot] - risks[safest] ? 'forestall' : 'look-ahead';
  }

  #isInReach(region: SealedRegion | undefined): region is SealedRegion {
    return region !== undefined && region.layouts <= this.#limits.layouts;
  }

  /** The sealed regions, then all the other cells as one more, which is undefined if it is out of reach. */
  #regionsOf(odds: Odds): (SealedRegion | undefined)[] {
    const sealed = sealedRegions(this.#counter, odds);
    const rest = openRegion(this.#counter, odds, sealed, this.#limits.layouts);
    return rest?.cells.length === 0 ? sealed : [...sealed, rest];
  }
}
