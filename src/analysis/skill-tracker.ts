import type { Cell } from '../core/grid.ts';
import { FLAG, type Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { Allowance } from '../solver/proof/allowance.ts';
import { hardestStep } from '../solver/proof/proof.ts';
import { isVast, proveNearby } from '../solver/proof/prove.ts';
import { SKILLS, type Skill } from '../solver/proof/skill.ts';
import { SkillFinder } from '../solver/proof/skill-finder.ts';
import { PlainCells } from './plain-cells.ts';

// Work is counted in cells looked at; the other prices are what they cost in the same time.
const GAME_WORK = 40_000_000;
const SEARCH_WORK = 4000;
const GAVE_UP_WORK = 10_000_000;
const NEARBY_PROOFS = 20_000;

/** `unknown` if it was beyond the budget. */
export type FoundSkill = Skill | 'unknown';

export function hasProof(skill: FoundSkill): skill is Exclude<Skill, 'guess'> {
  return skill !== 'guess' && skill !== 'unknown';
}

/** Gives the skill of any covered cell as a game goes on, within one budget for the whole game. */
export class SkillTracker {
  readonly #position: Position;
  readonly #analysis: () => Analysis;
  readonly #plain: PlainCells;
  readonly #budget = new Allowance(GAME_WORK);
  readonly #nearbyProofs = new Allowance(NEARBY_PROOFS);
  /** The mines that the player flagged by more than single numbers. */
  #flagged = new Set<Cell>();
  /** What has been worked out for the position as it stands. */
  #skills = new Map<Cell, FoundSkill>();
  #finder: SkillFinder | undefined;

  /** Takes the game's live position, and must be told of each open, chord and undo of one. */
  constructor(position: Position, analysis: () => Analysis) {
    this.#position = position;
    this.#analysis = analysis;
    this.#plain = new PlainCells(position);
  }

  open(cells: Int32Array): void {
    this.#plain.open(cells);
    this.#forget();
  }

  undo(): void {
    this.#plain.undo();
    this.#flagged = new Set();
    this.#forget();
  }

  /** The skill of a cell that holds no mine. */
  ofSafe(cell: Cell): FoundSkill {
    return this.#skillOf(cell, false);
  }

  ofMine(cell: Cell): FoundSkill {
    return this.#skillOf(cell, true);
  }

  /** The skill of a mine that is being flagged. The moves that build on that flag do not take it again. */
  flag(mine: Cell): FoundSkill {
    const skill = this.ofMine(mine);
    if (this.#plain.isSettled(mine) || !hasProof(skill)) return skill;
    this.#flagged.add(mine);
    this.#forget();
    return skill;
  }

  /** The skill of the easiest of some safe cells. */
  easiestOf(safe: readonly Cell[]): FoundSkill {
    if (safe.some((cell) => this.#plain.isSettled(cell))) return 'one-number';
    const finder = this.#finderHere();
    const skills = new Set(finder ? safe.map((cell) => finder.skillOf(cell)) : []);
    return SKILLS.find((skill) => skills.has(skill)) ?? 'unknown';
  }

  #skillOf(cell: Cell, isMine: boolean): FoundSkill {
    if (this.#plain.isSettled(cell)) return 'one-number';
    const skill =
      this.#skills.get(cell) ??
      (isVast(this.#position) ? this.#searchNearby(cell, isMine) : this.#search(cell));
    this.#skills.set(cell, skill);
    return skill;
  }

  #search(cell: Cell): FoundSkill {
    const skill = this.#finderHere()?.skillOf(cell) ?? 'unknown';
    return skill === 'guess' && !this.#analysis().exact ? 'unknown' : skill;
  }

  /** A search of a vast board would cost each move the whole board. */
  #searchNearby(cell: Cell, isMine: boolean): FoundSkill {
    const proof = this.#nearbyProofs.spend(1) && proveNearby(this.#position, { cell, isMine });
    return proof ? hardestStep(proof).skill : 'unknown';
  }

  #finderHere(): SkillFinder | undefined {
    const position = this.#position;
    if (this.#finder || !this.#budget.spend(SEARCH_WORK + position.cells.length)) return this.#finder;
    const analysis = (): Analysis => {
      if (!this.#analysis().exact) this.#budget.spend(GAVE_UP_WORK);
      return this.#analysis();
    };
    const knownMines = [...this.#flagged].filter((mine) => position.cells[mine] === FLAG);
    this.#finder = new SkillFinder(position, {
      analysis,
      knownMines,
      afterSingles: this.#plain.afterSingles(),
    });
    return this.#finder;
  }

  #forget(): void {
    if (this.#skills.size > 0) this.#skills = new Map();
    this.#finder = undefined;
  }
}
