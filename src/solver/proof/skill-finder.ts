import type { Cell } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { type Analysis, analyse } from '../analyse.ts';
import { Allowance } from './allowance.ts';
import { Certainties } from './clues/certainties.ts';
import { cluesThatImply } from './clues/placements.ts';
import { type AfterSingles, ScratchBoard } from './clues/scratch-board.ts';
import type { Conclusions } from './clues/tally.ts';
import { type Claim, conclusionOf } from './proof.ts';
import { ChainFinder } from './rules/chain.ts';
import { pairCount } from './rules/count.ts';
import { cornerPattern, pairPattern, skillOfPattern } from './rules/patterns.ts';
import { difficultyOf, SKILLS, type Skill } from './skill.ts';

export interface SkillOptions {
  /** Gives the position's analysis, for a caller who keeps it. Skills up to `pair` never ask. */
  readonly analysis?: () => Analysis;
  /** Mines that the player has already found, and that take no skill again. They must be certain. */
  readonly knownMines?: Iterable<Cell>;
  /** Spares taking the steps of one number again. */
  readonly afterSingles?: AfterSingles;
}

/** The skill that the easiest proof of a covered cell needs, whether it is safe or a mine. */
export function skillOf(position: Position, cell: Cell, options?: SkillOptions): Skill {
  return new SkillFinder(position, options).skillOf(cell);
}

/** The work allowed for one round of chains, or for one supposition. */
const WORK = 400_000;
const CORNER = difficultyOf('corner');
const CHAIN = difficultyOf('chain');

/**
 * Answers many questions about one position. It reasons as a player would, turning to a harder skill only
 * when the easier ones have run dry, and no further than a question needs. Flags count as covered cells.
 */
export class SkillFinder {
  readonly #position: Position;
  readonly #analysis: () => Analysis;
  readonly #board: ScratchBoard;
  /** What each skill, by difficulty, has been seen to settle, and has not been used for yet. */
  readonly #waiting: Conclusions[][] = SKILLS.map(() => []);
  /** The hardest skill used so far. */
  #reached = 0;
  /** The difficulty of each cell that took more than single numbers. */
  readonly #difficulties = new Map<Cell, number>();
  #certain: Certainties | undefined;
  #settledAtLastChains = -1;

  constructor(position: Position, { analysis, knownMines = [], afterSingles }: SkillOptions = {}) {
    this.#position = position;
    this.#analysis = analysis ?? (() => analyse(position));
    this.#board = new ScratchBoard(position, afterSingles);
    for (const mine of knownMines) this.#board.settle(mine, true);
  }

  skillOf(cell: Cell): Skill {
    if (this.#reasonUpTo(CORNER - 1, cell)) return this.#settledBy(cell);
    const isMine = this.#certainties().cells.get(cell);
    if (isMine === undefined) return 'guess';
    if (this.#reasonUpTo(CHAIN, cell)) return this.#settledBy(cell);
    return cluesThatImply(this.#board.talliesAt, { cell, isMine }, new Allowance(WORK))
      ? 'supposition'
      : 'total';
  }

  /** Every covered cell that this skill and the easier ones settle, in reading order. */
  provableWith(hardest: Skill): Conclusions {
    const limit = difficultyOf(hardest);
    const board = this.#board;
    this.#reasonUpTo(Math.min(limit, CHAIN));
    const certain = limit > CHAIN ? this.#certainties().cells : undefined;
    const cells = [...(certain?.keys() ?? board.settled)]
      .filter((cell) => hardest === 'total' || difficultyOf(this.skillOf(cell)) <= limit)
      .sort((one, other) => one - other);
    const isMine = (cell: Cell): boolean => certain?.get(cell) ?? board.isMine(cell);
    return { safe: cells.filter((cell) => !isMine(cell)), mines: cells.filter(isMine) };
  }

  #settledBy(cell: Cell): Skill {
    return SKILLS[this.#difficulties.get(cell) ?? 0];
  }

  /** Returns whether the goal is settled. An open cell needs no reasoning. */
  #reasonUpTo(limit: number, goal?: Cell): boolean {
    const board = this.#board;
    while (goal === undefined || !(board.isSettled(goal) || isOpen(this.#position.cells[goal]))) {
      this.#findPairs();
      if (this.#easiestWaiting() >= CORNER && limit >= CORNER) this.#findChains();
      const easiest = this.#easiestWaiting();
      if (easiest > limit) return false;
      this.#use(easiest);
    }
    return true;
  }

  #easiestWaiting(): number {
    const easiest = this.#waiting.findIndex((found) => found.length > 0);
    return easiest < 0 ? SKILLS.length : easiest;
  }

  #use(difficulty: number): void {
    const board = this.#board;
    const before = board.settled.length;
    for (const { safe, mines } of this.#waiting[difficulty].splice(0)) {
      for (const cell of safe) board.settle(cell, false);
      for (const cell of mines) board.settle(cell, true);
    }
    if (board.settled.length > before) this.#reached = Math.max(this.#reached, difficulty);
    for (const cell of board.settled.slice(before)) this.#difficulties.set(cell, this.#reached);
  }

  #findPairs(): void {
    const board = this.#board;
    const changed = board.takeChanged();
    for (const clue of changed) {
      const tally = board.tally(clue);
      for (const other of board.cluesNear(clue)) {
        const count = other < clue && changed.has(other) ? undefined : pairCount(tally, board.tally(other));
        if (count?.slack !== 0) continue;
        const pattern = pairPattern(this.#position, board.tally, count);
        this.#waiting[difficultyOf(skillOfPattern(pattern, 'pair'))].push(count);
      }
    }
  }

  #findChains(): void {
    const board = this.#board;
    if (this.#settledAtLastChains === board.settled.length) return;
    this.#settledAtLastChains = board.settled.length;
    const finder = new ChainFinder(board.talliesAt, this.#certainties(), new Allowance(WORK));
    for (const [cell, isMine] of this.#certainties().cells) {
      const claim: Claim = { cell, isMine };
      const chain = board.isSettled(cell) ? undefined : finder.chainTo(claim);
      if (chain)
        this.#waiting[cornerPattern(this.#position, chain) ? CORNER : CHAIN].push(conclusionOf(claim));
    }
  }

  #certainties(): Certainties {
    this.#certain ??= new Certainties(this.#analysis());
    return this.#certain;
  }
}
