import type { Cell } from '../../../core/grid.ts';
import { FLAG, type Position } from '../../../core/position.ts';
import { Allowance } from '../allowance.ts';
import type { Certainties } from '../clues/certainties.ts';
import { cluesWithin, remoteness } from '../clues/nearness.ts';
import { essentialClues } from '../clues/plain-sight.ts';
import type { SettledCells } from '../clues/tally.ts';
import type { Claim, Proof } from '../proof.ts';
import { ChainFinder } from '../rules/chain.ts';
import { difficultyOf, SKILLS } from '../skill.ts';
import { EasySteps } from './easy-steps.ts';
import { chainStep, suppositionStep, totalFinder, totalSuppositionStep } from './hard-steps.ts';
import { costOf, type Derivation, difficultyUpTo, type FoundStep, Ledger, settledBy } from './ledger.ts';
import { stepsTo } from './route.ts';

/** The work allowed to each stage, so that one which runs out does not spoil the next. */
const STAGE_WORK = 400_000;
/** How many cells get a supposition, and a proof by the total, before the easiest of those is taken. */
const SUPPOSITION_RIVALS = 16;
const TOTAL_RIVALS = 6;

/** Which cells end a search, once they are settled. */
export interface Goal {
  /** Of several that are as easy, the nearest to this cell is taken. */
  readonly near: Cell;
  readonly isMet: (cell: Cell, isMine: boolean) => boolean;
}

interface Candidate {
  readonly cell: Cell;
  readonly last: Derivation;
  /** Compared in order, and lower is better. */
  readonly rank: readonly number[];
}

/** Settles cells by ever harder skills, and keeps the easiest way to the goal. */
export class ProofSearch {
  readonly #position: Position;
  readonly #goal: Goal;
  readonly #ledger: Ledger;
  readonly #easy: EasySteps;
  /** Steps that wait until those of easier skills have run dry. */
  #waiting: FoundStep[] = [];
  #best: Candidate | undefined;

  constructor(position: Position, goal: Goal, supposed: SettledCells = new Map()) {
    this.#position = position;
    this.#goal = goal;
    this.#ledger = new Ledger(position, supposed);
    this.#easy = new EasySteps(this.#ledger);
  }

  get isFound(): boolean {
    return this.#best !== undefined;
  }

  /** The flags beside the clues in view that no step has confirmed. Each that is confirmed may make a proof easier. */
  unprovenFlags(): Cell[] {
    const { cells } = this.#position;
    return this.#unsettledInView((cell) => cells[cell] === FLAG);
  }

  /** Brings clues into view, and tries them alone and in pairs. */
  lookAt(clues: readonly Cell[]): void {
    this.#easy.addClues(clues);
    this.#takeSteps();
  }

  lookAround(centre: Cell, reach: number): void {
    this.lookAt(cluesWithin(this.#position, centre, reach));
  }

  /** Brings the rest of the board into view, as a total step needs. */
  lookEverywhere({ witnesses, others } = essentialClues(this.#position)): void {
    this.lookAt([...witnesses, ...others].sort((one, other) => one - other));
  }

  /** Proves these flags right, where it can do so without the total, for later steps to use. */
  confirmFlags(flags: readonly Cell[], certain: Certainties): void {
    const allowance = new Allowance(STAGE_WORK);
    for (const cell of flags) {
      if (this.#ledger.isSettled(cell) || this.#goal.isMet(cell, true)) continue;
      const claim = { cell, isMine: true };
      const chain = new ChainFinder(this.#ledger.talliesAt, certain, allowance).chainTo(claim);
      const step = chain ? chainStep(this.#ledger, chain) : suppositionStep(this.#ledger, claim, allowance);
      if (!step) continue;
      this.#commit([this.#ledger.derive(step)]);
      this.#takeSteps();
    }
  }

  /** Seeks chains to the claims, and to the other certain cells in view, which may lead on to them. */
  tryChains(claims: readonly Claim[], certain: Certainties): void {
    const ledger = this.#ledger;
    const allowance = new Allowance(STAGE_WORK);
    for (let settled = -1; !this.isFound && ledger.known.size > settled; ) {
      settled = ledger.known.size;
      const finder = new ChainFinder(ledger.talliesAt, certain, allowance);
      const chains = this.#withCertainInView(claims, certain).flatMap((claim) => finder.chainTo(claim) ?? []);
      const steps = chains.map((chain) => chainStep(ledger, chain));
      this.#waiting.push(...steps.filter(({ clues }) => clues.length > 2));
      // One or two clues make a chain only where they were out of view.
      this.lookAt(steps.flatMap(({ clues }) => (clues.length > 2 ? [] : clues)));
    }
  }

  trySuppositions(claims: readonly Claim[], work = STAGE_WORK): void {
    const allowance = new Allowance(work);
    let rivals = 0;
    for (const claim of claims) {
      const step = suppositionStep(this.#ledger, claim, allowance);
      if (step) this.#offer(this.#ledger.derive(step), claim.cell);
      if (allowance.isSpent || (step && ++rivals === SUPPOSITION_RIVALS)) return;
    }
  }

  /** Sets the total against what the numbers need. Every clue of the board must be in view. */
  tryTotal(claims: readonly Claim[], certain: Certainties): void {
    const ledger = this.#ledger;
    const plain = ledger.plainlyKnown();
    // Mines that took harder steps may be fewer words as a part of the sum.
    for (const known of plain.size < ledger.known.size ? [plain, ledger.known] : [plain]) {
      const finder = totalFinder(ledger, this.#easy.clues, known, certain, new Allowance(STAGE_WORK));
      const shortest = (rivals: readonly Claim[]): FoundStep | undefined =>
        rivals
          .slice(0, TOTAL_RIVALS)
          .flatMap((claim) => finder.chainTo(claim) ?? [])
          .map((chain) => chainStep(ledger, chain))
          .sort((one, other) => one.effort - other.effort)[0];
      // The total may settle the goal more simply by way of another cell.
      const others = this.#withCertainInView([], certain).filter(
        ({ cell, isMine }) => !this.#goal.isMet(cell, isMine),
      );
      this.#waiting.push(...[claims, others].flatMap((rivals) => shortest(rivals) ?? []));
    }
    this.#takeSteps();
    this.tryChains(claims, certain);
  }

  /** The last resort, which proves any certain cell. Every clue of the board must be in view. */
  trySuppositionsOnTotal(claims: readonly Claim[]): void {
    const allowance = new Allowance(STAGE_WORK);
    for (const claim of claims.slice(0, TOTAL_RIVALS)) {
      const step = totalSuppositionStep(this.#ledger, this.#easy.clues, claim, allowance);
      this.#offer(this.#ledger.derive(step), claim.cell);
      if (allowance.isSpent) return;
    }
  }

  proof(): Proof | undefined {
    const best = this.#best;
    return best && { cell: best.cell, steps: stepsTo(this.#ledger, best.last, best.cell) };
  }

  #unsettledInView(isWanted: (cell: Cell) => boolean): Cell[] {
    const unsettled = new Set<Cell>();
    for (const clue of this.#easy.clues) {
      for (const cell of this.#ledger.read(clue).cells) {
        if (isWanted(cell) && !this.#ledger.known.has(cell)) unsettled.add(cell);
      }
    }
    return [...unsettled];
  }

  #withCertainInView(claims: readonly Claim[], certain: Certainties): Claim[] {
    const cells = new Set([
      ...claims.map(({ cell }) => cell),
      ...this.#unsettledInView((cell) => certain.cells.has(cell)),
    ]);
    return Array.from(cells, (cell) => ({ cell, isMine: certain.cells.get(cell) === true }));
  }

  /** Takes all the steps of one clue, then all of the easiest skill that has any, and so on while that can pay. */
  #takeSteps(): void {
    for (;;) {
      while (this.#commit(this.#easy.singles()));
      const toBeat =
        this.#best && this.unprovenFlags().length === 0 ? difficultyUpTo(this.#best.last) : SKILLS.length;
      if (toBeat === 0) return;
      const waiting = [...this.#waiting, ...this.#easy.pairs()];
      const easiest = waiting.reduce((least, { skill }) => Math.min(least, difficultyOf(skill)), toBeat);
      const isDue = ({ skill }: FoundStep): boolean => easiest < toBeat && difficultyOf(skill) === easiest;
      this.#waiting = waiting.filter((step) => !isDue(step));
      if (easiest === toBeat) return;
      const isNews = (step: FoundStep): boolean =>
        settledBy(step).some((cell) => !this.#ledger.known.has(cell));
      const due = waiting.filter((step) => isDue(step) && isNews(step));
      this.#commit(due.map((step) => this.#ledger.derive(step)));
    }
  }

  /** Returns whether a new cell was settled. A goal is never settled, so that every way to it is compared. */
  #commit(steps: readonly Derivation[]): boolean {
    let isProgress = false;
    const settle = (step: Derivation, cells: readonly Cell[], isMine: boolean): void => {
      let nearest: Cell | undefined;
      for (const cell of cells) {
        if (this.#goal.isMet(cell, isMine)) {
          if (nearest === undefined || this.#remoteness(cell) < this.#remoteness(nearest)) nearest = cell;
        } else if (this.#ledger.record(step, cell, isMine)) {
          this.#easy.noteSettled(cell);
          isProgress = true;
        }
      }
      if (nearest !== undefined) this.#offer(step, nearest);
    };
    for (const step of steps) {
      settle(step, step.mines, true);
      settle(step, step.safe, false);
    }
    return isProgress;
  }

  #remoteness(cell: Cell): number {
    return remoteness(this.#position, this.#goal.near, cell);
  }

  #offer(last: Derivation, cell: Cell): void {
    const rank = [costOf([...last.told, last]), this.#remoteness(cell), costOf([...last.before, last]), cell];
    const lead = this.#best?.rank.map((rival, index) => rival - rank[index]).find((gap) => gap !== 0);
    if (!this.#best || (lead ?? 0) > 0) this.#best = { cell, last, rank };
  }
}
