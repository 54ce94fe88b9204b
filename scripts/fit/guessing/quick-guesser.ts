import type { Counter } from '../../../src/solver/count/counter.ts';
import { type Frontier, NOWHERE, type Spot, UNKNOWN } from '../../../src/solver/count/frontier.ts';
import { mapRisks, type Odds } from '../../../src/solver/count/odds.ts';
import { looksDead } from '../../../src/solver/guessing/dead-cell.ts';
import { LIMITS } from '../../../src/solver/guessing/effort.ts';
import { Endgame } from '../../../src/solver/guessing/endgame.ts';
import { tabulate } from '../../../src/solver/guessing/layout-table.ts';
import { clearingChance, riskAt } from '../../../src/solver/guessing/outlook.ts';
import { openRegion } from '../../../src/solver/guessing/regions.ts';

export interface QuickGuess {
  readonly spot: Spot;
  readonly risk: number;
  /** Exact, where the endgame was searched. */
  readonly winChance?: number;
}

const MOST_LAYOUTS = 60;
/** A cell earns up to this much safety for each of two merits: it may clear its ring, and it is enclosed. */
const CLEARING_BONUS = 0.08;
const ENCLOSURE_BONUS = 0.03;
/** Hardly any cell earns more. */
const MOST_MERIT = 0.08;

/** The player of the play-outs. It does not look ahead, and so guesses many times faster than the solver. */
export class QuickGuesser {
  readonly #counter: Counter;
  readonly #endgame = new Endgame();
  #best = { spot: NOWHERE, score: 0 };

  constructor(counter: Counter) {
    this.#counter = counter;
  }

  choose(odds: Odds): QuickGuess {
    const counter = this.#counter;
    const { diagram } = counter;
    mapRisks(counter, odds);
    const searched = this.#searched(odds);
    if (searched) return searched;
    this.#best = { spot: NOWHERE, score: Number.NEGATIVE_INFINITY };
    for (const { firstBox, endBox } of odds.census.parts) {
      for (let index = diagram.cellStart[firstBox]; index < diagram.cellStart[endBox]; index++) {
        this.#consider(diagram.cells[index], odds);
      }
    }
    if (odds.interior > 0 && 1 - odds.interiorRisk + MOST_MERIT > this.#best.score)
      this.#considerInterior(odds);
    return { spot: this.#best.spot, risk: riskAt(counter, odds, this.#best.spot) };
  }

  /** Cells in the open are all much alike, so one stands for them. Each cell beside a wall is considered. */
  #considerInterior(odds: Odds): void {
    const { state, links, stride } = this.#counter.frontier;
    let hasOpenCell = false;
    for (let spot = 0; spot < state.length; spot++) {
      if (state[spot] !== UNKNOWN || links[spot] !== 0) continue;
      const isInTheOpen =
        (state[spot - 1] | state[spot + 1] | state[spot - stride] | state[spot + stride]) === UNKNOWN;
      if (!isInTheOpen || !hasOpenCell) this.#consider(spot, odds);
      hasOpenCell ||= isInTheOpen;
    }
  }

  #consider(spot: Spot, odds: Odds): void {
    const counter = this.#counter;
    const { frontier } = counter;
    const safety = 1 - riskAt(counter, odds, spot);
    if (safety + MOST_MERIT <= this.#best.score) return;
    const merit =
      CLEARING_BONUS * clearingChance(counter, odds, spot) + ENCLOSURE_BONUS * enclosureOf(frontier, spot);
    if (safety + merit <= this.#best.score) return;
    const score = looksDead(frontier, spot) ? safety - 1 : safety + merit;
    if (score > this.#best.score) this.#best = { spot, score };
  }

  #searched(odds: Odds): QuickGuess | undefined {
    const counter = this.#counter;
    const budget = { left: LIMITS.fast.searchBudget };
    const region = openRegion(counter, odds, [], MOST_LAYOUTS);
    const table = region && tabulate(counter.frontier, region, budget);
    const best = table && this.#endgame.solve(table, budget);
    if (!table || !best) return undefined;
    const spot = table.cells[best.column];
    return { spot, risk: riskAt(counter, odds, spot), winChance: best.wins / table.layouts };
  }
}

/** The fewer of a cell's neighbours are in the interior, the more its number says about the frontier. */
function enclosureOf({ state, links, steps }: Frontier, spot: Spot): number {
  let enclosure = 1;
  for (let direction = 0; direction < 8; direction++) {
    const other = spot + steps[direction];
    if (state[other] === UNKNOWN && links[other] === 0) enclosure *= 0.7;
  }
  return enclosure;
}
