import type { Cell } from '../../../core/grid.ts';
import { FLAG, type Position } from '../../../core/position.ts';
import { Allowance } from '../allowance.ts';
import { cluesWithin, remoteness } from '../clues/nearness.ts';
import { essentialClues } from '../clues/plain-sight.ts';
import type { Known } from '../clues/tally.ts';
import type { Claim, Proof } from '../proof.ts';
import { dropSpares } from '../steps/drop-spares.ts';
import { writeSteps } from '../steps/write-steps.ts';
import { EasySteps } from './easy-steps.ts';
import { groupStep, totalStep } from './hard-steps.ts';
import { costOf, type Derivation, Ledger } from './ledger.ts';

/** The work allowed to each stage, so that one which runs out does not spoil the next. */
const STAGE_WORK = 400_000;
/** How many cells get a group proof, and a total proof, before the easiest of those is taken. */
const GROUP_RIVALS = 16;
const TOTAL_RIVALS = 6;

interface Candidate {
  readonly cell: Cell;
  readonly last: Derivation;
  /** Compared in order, and lower is better. */
  readonly rank: readonly number[];
}

/** Settles cells by ever harder steps, and keeps the easiest way to a goal: the target, or else any safe cell. */
export class Search {
  readonly #position: Position;
  readonly #near: Cell;
  readonly #target: Cell | undefined;
  readonly #ledger: Ledger;
  readonly #easy: EasySteps;
  #best: Candidate | undefined;

  constructor(position: Position, near: Cell, target: Cell | undefined, supposed: Known = new Map()) {
    this.#position = position;
    this.#near = near;
    this.#target = target;
    this.#ledger = new Ledger(position, supposed);
    this.#easy = new EasySteps(this.#ledger);
  }

  get isFound(): boolean {
    return this.#best !== undefined;
  }

  /** The flags beside the clues in view that no step has confirmed. Each that is confirmed may make a proof easier. */
  unprovenFlags(): Cell[] {
    const { cells } = this.#position;
    const flags = new Set<Cell>();
    for (const clue of this.#easy.clues) {
      for (const cell of this.#ledger.read(clue).cells) {
        if (cells[cell] === FLAG && !this.#ledger.known.has(cell)) flags.add(cell);
      }
    }
    return [...flags];
  }

  /** Brings clues into view, and tries them alone and in pairs. */
  lookAt(clues: readonly Cell[]): void {
    this.#easy.addClues(clues);
    this.#takeEasySteps();
  }

  lookAround(centre: Cell, reach: number): void {
    this.lookAt(cluesWithin(this.#position, centre, reach));
  }

  /** Brings the rest of the board into view, as a total step needs. */
  lookEverywhere({ witnesses, others } = essentialClues(this.#position)): void {
    this.lookAt([...witnesses, ...others].sort((one, other) => one - other));
  }

  /** Proves what it can of these mines from groups of clues, for later steps to use. */
  confirmMines(mines: readonly Cell[]): void {
    const allowance = new Allowance(STAGE_WORK);
    for (const cell of mines) {
      if (allowance.isSpent) return;
      if (this.#ledger.isSettled(cell) || cell === this.#target) continue;
      const step = groupStep(this.#ledger, { cell, isMine: true }, allowance);
      if (!step) continue;
      this.#commit([step]);
      this.#takeEasySteps();
    }
  }

  tryGroups(claims: readonly Claim[], work = STAGE_WORK): void {
    const allowance = new Allowance(work);
    let rivals = 0;
    for (const claim of claims) {
      const step = groupStep(this.#ledger, claim, allowance);
      if (step) this.#offer(step, claim.cell);
      if (allowance.isSpent || (step && ++rivals === GROUP_RIVALS)) return;
    }
  }

  /** Every clue of the board must be in view. */
  tryTotal(claims: readonly Claim[]): void {
    const allowance = new Allowance(STAGE_WORK);
    for (const claim of claims.slice(0, TOTAL_RIVALS)) {
      this.#offer(totalStep(this.#ledger, this.#easy.clues, claim, allowance), claim.cell);
      if (allowance.isSpent) return;
    }
  }

  proof(): Proof | undefined {
    if (!this.#best) return undefined;
    const { cell, last } = this.#best;
    const goal = { cell, isAnySafeCell: this.#target === undefined };
    const plan = dropSpares(this.#ledger, last, goal, new Allowance(STAGE_WORK));
    return { cell, steps: writeSteps(this.#ledger, plan, goal, new Allowance(STAGE_WORK)) };
  }

  #takeEasySteps(): void {
    for (let isProgress = true; isProgress; ) {
      isProgress = this.#commit(this.#easy.singles());
      // Pairs are tried when singles run dry, if they could still lead to an easier proof.
      if (isProgress || (this.isFound && this.unprovenFlags().length === 0)) continue;
      isProgress = this.#commit(this.#easy.pairs());
    }
  }

  /** Returns whether a new cell was settled. A goal is never settled, so that every way to it is compared. */
  #commit(steps: readonly Derivation[]): boolean {
    let isProgress = false;
    const settle = (step: Derivation, cell: Cell, isMine: boolean): void => {
      if (this.#target === undefined ? !isMine : cell === this.#target) this.#offer(step, cell);
      else if (this.#ledger.record(step, cell, isMine)) {
        this.#easy.noteSettled(cell);
        isProgress = true;
      }
    };
    for (const step of steps) {
      for (const cell of step.mines) settle(step, cell, true);
      for (const cell of step.safe) settle(step, cell, false);
    }
    return isProgress;
  }

  #offer(last: Derivation, cell: Cell): void {
    const distance = remoteness(this.#position, this.#near, cell);
    const rank = [costOf([...last.told, last]), distance, costOf([...last.before, last]), cell];
    const lead = this.#best?.rank.map((rival, index) => rival - rank[index]).find((gap) => gap !== 0);
    if (!this.#best || (lead ?? 0) > 0) this.#best = { cell, last, rank };
  }
}
