import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import type { Effort } from '../solver/guess.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import { Allowance } from '../solver/proof/allowance.ts';
import { isPlainSafe } from '../solver/proof/clues/plain-sight.ts';
import { isVast, proveNearby } from '../solver/proof/prove.ts';
import { type Advice, adviseOn } from './advice.ts';
import { fiftyFiftyPartner } from './fifty-fifty.ts';
import { type Judgement, PROVEN } from './verdict.ts';

// Work is counted in cells analysed; the other prices are what they cost in the same time.
const GAME_WORK = 40_000_000;
const ANALYSIS_WORK = 2000;
const NEARBY_PROOF_WORK = 2000;
const ADVICE_WORK = 50_000;
const GAVE_UP_WORK = 10_000_000;

/**
 * Judges the moves of one game. What was certain stays certain as cells open, so most moves need no
 * analysis. The whole game has one budget; past it, only the moves that are plainly safe get a verdict.
 */
export class Judge {
  readonly #budget = new Allowance(GAME_WORK);
  readonly #nearbyBudget = new Allowance(GAME_WORK);
  #safe = new Set<Cell>();
  #mines = new Set<Cell>();

  readonly #effort: Effort;

  /** `effort` goes into finding the best guess. */
  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** To be called when cells are covered again. */
  forget(): void {
    this.#safe = new Set();
    this.#mines = new Set();
  }

  /** `isLosing` moves are what a review is read for, and are judged even past the budget. */
  judge(position: Position, cells: readonly Cell[], isLosing: boolean): Judgement & Advice {
    if (cells.every((cell) => this.#isSurelySafe(position, cell))) return PROVEN;
    if (!this.#budget.spend(ANALYSIS_WORK + position.cells.length) && !isLosing)
      return { verdict: 'unknown', risk: null };
    const analysis = analyse(position);
    if (!analysis.exact) this.#budget.spend(GAVE_UP_WORK);
    this.#safe = new Set(analysis.safe);
    this.#mines = new Set(analysis.mines);
    const judgement = judgeOpening(position, cells, analysis);
    if (judgement.verdict === 'proven') return judgement;
    this.#budget.spend(ADVICE_WORK + position.cells.length);
    return { ...judgement, ...adviseOn(position, cells, judgement, analysis, this.#effort) };
  }

  #isSurelySafe(position: Position, cell: Cell): boolean {
    if (this.#safe.has(cell) || isPlainSafe(position, cell, this.#mines)) return true;
    if (!isVast(position) || !this.#nearbyBudget.spend(NEARBY_PROOF_WORK)) return false;
    const proof = proveNearby(position, { cell, isMine: false });
    for (const step of proof?.steps ?? []) {
      for (const safe of step.safe) this.#safe.add(safe);
      for (const mine of step.mines) this.#mines.add(mine);
    }
    return proof !== undefined;
  }
}

/** Judges the opening of some cells together, in a position that has an open cell. */
export function judgeOpening(position: Position, cells: readonly Cell[], analysis: Analysis): Judgement {
  const risky = cells.filter((cell) => !analysis.safe.includes(cell));
  if (risky.length === 0) return PROVEN;
  if (risky.some((cell) => analysis.mines.includes(cell))) return { verdict: 'blunder', risk: 1 };
  const alone = { risk: analysis.probabilities[risky[0]], certainMine: false, exact: true };
  const { risk, certainMine, exact } = risky.length === 1 ? alone : jointRisk(position, risky);
  if (certainMine) return { verdict: 'blunder', risk: 1 };
  if (!exact || !analysis.exact) return { verdict: 'unknown', risk };
  const partner = risky.length === 1 ? fiftyFiftyPartner(position, analysis, risky[0]) : undefined;
  if (partner !== undefined) return { verdict: 'forced-guess', risk, fiftyFifty: [risky[0], partner] };
  return { verdict: analysis.safe.length === 0 ? 'forced-guess' : 'needless-guess', risk };
}
