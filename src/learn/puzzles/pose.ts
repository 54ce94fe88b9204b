// Cuts a fair puzzle out of a position.
import type { Cell } from '../../core/grid.ts';
import { FLAG, HIDDEN, isOpen, type Position } from '../../core/position.ts';
import type { Analysis } from '../../solver/analyse.ts';
import type { Conclusions } from '../../solver/proof/clues/tally.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import { analyseOnce, prove } from '../../solver/proof/prove.ts';
import type { Skill } from '../../solver/proof/skill.ts';
import { SkillFinder } from '../../solver/proof/skill-finder.ts';
import { cellsShowing, type LogicPuzzle, proofOf } from './puzzle.ts';
import { fitsPhone, holds, type PuzzleWindow, widened, windowHolding, withNeighbours } from './window.ts';

/** How much of the board is shown round the cells that matter. */
export interface Framing {
  /** The least width and height of the window. */
  readonly side: number;
  /** The share of the spare room that lies above and to the left. */
  readonly share: number;
}

/** Poses puzzles on one position, whose flags must all be certain. */
export class Poser {
  readonly #position: Position;
  readonly #analysis: () => Analysis;
  readonly #flags: readonly Cell[];
  readonly #skills: SkillFinder;

  constructor(position: Position) {
    this.#position = position;
    this.#analysis = analyseOnce(position);
    this.#flags = cellsShowing(position, FLAG);
    this.#skills = new SkillFinder(position, { analysis: this.#analysis, knownMines: this.#flags });
  }

  /** How many unflagged cells of the whole board are certain. */
  get certainCount(): number {
    const { safe, mines } = this.#analysis();
    return safe.length + mines.length - this.#flags.length;
  }

  /** The safe cells whose easiest proof needs this skill. */
  safeCellsOf(skill: Skill): Cell[] {
    return this.#skills.provableWith(skill).safe.filter((cell) => this.#skills.skillOf(cell) === skill);
  }

  /**
   * The puzzle round a safe cell, if a window that fits a phone can hold it. Each certain cell that comes into
   * view joins the answer, so it must need the same skill, and the window grows to hold its proof as well.
   */
  wholeAnswer(first: Cell, framing: Framing, mostAnswers: number): LogicPuzzle | undefined {
    const position = this.#position;
    const skill = this.#skills.skillOf(first);
    const proofs: Proof[] = [];
    const needed = skill === 'total' ? cellsShowing(position, HIDDEN) : [first];
    while (true) {
      const window = this.#windowFor(needed, framing);
      const answer = this.#answerIn(window);
      const cells = [...answer.safe, ...answer.mines];
      if (!fitsPhone(window) || cells.length > mostAnswers) return undefined;
      if (cells.some((cell) => this.#skills.skillOf(cell) !== skill)) return undefined;
      const unproven = [first, ...cells].find((cell) => !proofOf(proofs, cell));
      if (unproven === undefined) return { goal: 'all', skill, position, window, answer, proofs };
      const proof = this.#proofOf(unproven);
      if (!proof || !proofOf([proof], unproven)) return undefined;
      proofs.push(proof);
      needed.push(...this.#cellsBehind(proof));
    }
  }

  /** The puzzle of finding a safe cell, in the least window that holds this one's proof, however large. */
  anySafeCell(cell: Cell, framing: Framing): LogicPuzzle | undefined {
    const proof = this.#proofOf(cell);
    if (!proof) return undefined;
    const window = this.#windowFor([cell, ...this.#cellsBehind(proof)], framing);
    const skill = this.#skills.skillOf(cell);
    const position = this.#position;
    return { goal: 'one-safe', skill, position, window, answer: this.#answerIn(window), proofs: [proof] };
  }

  #proofOf(target: Cell): Proof | undefined {
    return prove(this.#position, { target, analysis: this.#analysis, knownMines: this.#flags });
  }

  /** All that a player must see to follow a proof. */
  #cellsBehind({ steps }: Proof): Cell[] {
    const position = this.#position;
    const told = steps.filter((step) => !step.flagged);
    const clues = told.flatMap((step) => step.clues).filter((clue) => isOpen(position.cells[clue]));
    const counted = told.some((step) => step.rule === 'total') ? cellsShowing(position, HIDDEN) : [];
    return [...withNeighbours(position, clues), ...counted];
  }

  #windowFor(cells: readonly Cell[], { side, share }: Framing): PuzzleWindow {
    return widened(this.#position, windowHolding(this.#position, cells), side, share);
  }

  #answerIn(window: PuzzleWindow): Conclusions {
    const position = this.#position;
    const { safe, mines } = this.#analysis();
    const isAsked = (cell: Cell): boolean => position.cells[cell] === HIDDEN && holds(position, window, cell);
    return { safe: safe.filter(isAsked), mines: mines.filter(isAsked) };
  }
}
