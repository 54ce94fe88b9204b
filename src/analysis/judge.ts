import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import { Allowance } from '../solver/proof/allowance.ts';
import { fiftyFiftyAt } from './fifty-fifty.ts';
import { sealedRegionAt } from './sealed-region.ts';
import { hasProof, SkillTracker } from './skill-tracker.ts';
import { type Judgement, PROVEN } from './verdict.ts';

// Work is counted in cells analysed; the other prices are what they cost in the same time.
const GAME_WORK = 40_000_000;
const ANALYSIS_WORK = 2000;
const ADVICE_WORK = 50_000;
const GAVE_UP_WORK = 10_000_000;

/**
 * Judges the moves of one game. What was certain stays certain as cells open, so most moves need no
 * analysis. The whole game has one budget; past it, only the moves that are plainly safe get a verdict.
 */
export class Judge {
  readonly position: Position;
  readonly skills: SkillTracker;
  readonly #budget = new Allowance(GAME_WORK);
  #safe = new Set<Cell>();
  #analysis: Analysis | undefined;
  #hasSeenLoss = false;

  /** Takes the game's live position, and must be told of each open, chord and undo of one. */
  constructor(position: Position) {
    this.position = position;
    this.skills = new SkillTracker(position, () => this.analysis());
  }

  open(cells: Int32Array): void {
    this.skills.open(cells);
    this.#analysis = undefined;
  }

  undo(): void {
    this.skills.undo();
    this.#safe = new Set();
    this.#analysis = undefined;
  }

  /** Of the position as it stands. */
  analysis(): Analysis {
    if (this.#analysis) return this.#analysis;
    const analysis = analyse(this.position);
    if (!analysis.exact) this.#budget.spend(GAVE_UP_WORK);
    this.#safe = new Set(analysis.safe);
    this.#analysis = analysis;
    return analysis;
  }

  /** The move that first hits a mine is what a review is read for, and is judged even past the budget. */
  judge(cells: readonly Cell[], hitsMine: boolean): Judgement {
    const { position, skills } = this;
    // A cell that has a proof and was no mine was proven safe, and its skill is wanted anyway.
    if (!hitsMine && cells.every((cell) => this.#safe.has(cell) || hasProof(skills.ofSafe(cell))))
      return PROVEN;
    const isLosing = hitsMine && !this.#hasSeenLoss;
    this.#hasSeenLoss ||= hitsMine;
    if (!this.#budget.spend(ANALYSIS_WORK + position.cells.length) && !isLosing)
      return { verdict: 'unknown', risk: null };
    const judgement = judgeOpening(position, cells, this.analysis());
    if (judgement.verdict !== 'proven') this.#budget.spend(ADVICE_WORK + position.cells.length);
    return judgement;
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
  const fiftyFifty = fiftyFiftyAt(position, analysis, risky[0]);
  // Cells of both sides would have been a blunder.
  if (fiftyFifty && risky.every((cell) => fiftyFifty.includes(cell)))
    return { verdict: 'forced-guess', risk, fiftyFifty };
  if (analysis.safe.length === 0) return { verdict: 'forced-guess', risk };
  const sealed = sealedRegionAt(position, analysis, risky[0]);
  return sealed && risky.every((cell) => sealed.includes(cell))
    ? { verdict: 'forced-guess', risk, sealed }
    : { verdict: 'needless-guess', risk };
}
