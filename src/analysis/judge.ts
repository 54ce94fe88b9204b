import type { Cell } from '../core/grid.ts';
import { FLAG, type Position } from '../core/position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import { Allowance } from '../solver/proof/allowance.ts';
import { isVast, proveNearby } from '../solver/proof/prove.ts';
import type { Skill } from '../solver/proof/skill.ts';
import { SkillFinder } from '../solver/proof/skill-finder.ts';
import { fiftyFiftyAt } from './fifty-fifty.ts';
import { PlainCells } from './plain-cells.ts';
import { type Judgement, PROVEN } from './verdict.ts';

// Work is counted in cells analysed; the other prices are what they cost in the same time.
const GAME_WORK = 40_000_000;
const ANALYSIS_WORK = 2000;
const NEARBY_PROOF_WORK = 2000;
const SKILL_WORK = 4000;
const ADVICE_WORK = 50_000;
const GAVE_UP_WORK = 10_000_000;

/**
 * Judges the moves of one game. What was certain stays certain as cells open, so most moves need no
 * analysis. The whole game has one budget; past it, only the moves that are plainly safe get a verdict.
 */
export class Judge {
  readonly position: Position;
  readonly #plain: PlainCells;
  readonly #budget = new Allowance(GAME_WORK);
  readonly #nearbyBudget = new Allowance(GAME_WORK);
  readonly #skillBudget = new Allowance(GAME_WORK);
  #safe = new Set<Cell>();
  /** The mines that the player flagged by more than single numbers. */
  #found = new Set<Cell>();
  #analysis: Analysis | undefined;
  #finder: SkillFinder | undefined;
  #hasSeenLoss = false;

  /** Takes the game's live position, and must be told of each open, chord and undo of one. */
  constructor(position: Position) {
    this.position = position;
    this.#plain = new PlainCells(position);
  }

  open(cells: Int32Array): void {
    this.#plain.open(cells);
    this.#analysis = undefined;
    this.#finder = undefined;
  }

  undo(): void {
    this.#plain.undo();
    this.#safe = new Set();
    this.#found = new Set();
    this.#analysis = undefined;
    this.#finder = undefined;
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
    const { position } = this;
    // A cell that has a proof and was no mine was proven safe, so most of the rest need no analysis either.
    if (!hitsMine && cells.every((cell) => this.#hasProof(cell))) return PROVEN;
    const isLosing = hitsMine && !this.#hasSeenLoss;
    this.#hasSeenLoss ||= hitsMine;
    if (!this.#budget.spend(ANALYSIS_WORK + position.cells.length) && !isLosing)
      return { verdict: 'unknown', risk: null };
    const judgement = judgeOpening(position, cells, this.analysis());
    if (judgement.verdict !== 'proven') this.#budget.spend(ADVICE_WORK + position.cells.length);
    return judgement;
  }

  /** Whether numbers taken one at a time settle a cell. */
  isPlain(cell: Cell): boolean {
    return this.#plain.isSafe(cell) || this.#plain.isMine(cell);
  }

  /** The skill of a covered cell, be it safe or a mine. Past the budget, only that of a plain one is known. */
  skillOf(cell: Cell): Skill | 'unknown' {
    if (this.isPlain(cell)) return 'one-number';
    if (!this.#finder && !this.#skillBudget.spend(SKILL_WORK + this.position.cells.length)) return 'unknown';
    this.#finder ??= new SkillFinder(this.position, {
      analysis: () => {
        if (!this.analysis().exact) this.#skillBudget.spend(GAVE_UP_WORK);
        return this.analysis();
      },
      knownMines: [...this.#found].filter((mine) => this.position.cells[mine] === FLAG),
    });
    const skill = this.#finder.skillOf(cell);
    return skill === 'guess' && !this.analysis().exact ? 'unknown' : skill;
  }

  /** The skill of a mine that is being flagged. The moves that build on that flag do not take it again. */
  skillOfFlag(mine: Cell): Skill | 'unknown' {
    const skill = this.skillOf(mine);
    if (this.isPlain(mine) || skill === 'guess' || skill === 'unknown') return skill;
    this.#found.add(mine);
    this.#finder = undefined;
    return skill;
  }

  #hasProof(cell: Cell): boolean {
    if (this.#plain.isSafe(cell) || this.#safe.has(cell)) return true;
    if (!isVast(this.position)) return !['guess', 'unknown'].includes(this.skillOf(cell));
    if (!this.#nearbyBudget.spend(NEARBY_PROOF_WORK)) return false;
    const proof = proveNearby(this.position, { cell, isMine: false });
    for (const safe of proof?.steps.flatMap((step) => step.safe) ?? []) this.#safe.add(safe);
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
  const fiftyFifty = fiftyFiftyAt(position, analysis, risky[0]);
  // Cells of both sides would have been a blunder.
  if (fiftyFifty && risky.every((cell) => fiftyFifty.includes(cell)))
    return { verdict: 'forced-guess', risk, fiftyFifty };
  return { verdict: analysis.safe.length === 0 ? 'forced-guess' : 'needless-guess', risk };
}
