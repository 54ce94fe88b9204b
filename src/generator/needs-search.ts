// No-guess boards that cannot be finished without a skill.
import type { Logic } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { type Cell, cellsMarkedIn } from '../core/grid.ts';
import type { Progress } from '../core/notice.ts';
import { FLAG } from '../core/position.ts';
import { analyseOnce } from '../solver/proof/prove.ts';
import type { Skill } from '../solver/proof/skill.ts';
import { SkillFinder } from '../solver/proof/skill-finder.ts';
import { hasShortChain } from './chain-glance.ts';
import { connectSafeCells } from './connect.ts';
import { drawsFor } from './effort.ts';
import { Field, type Site } from './field.ts';
import { Grader } from './grader.ts';
import { mayShow } from './hallmarks.ts';
import { checkNeed, logicFor, type Need } from './need.ts';
import { isHopeless, reporter } from './no-guess.ts';
import { repairOnce } from './repair.ts';
import type { Found, NoGuessRequest } from './request.ts';
import { Rivals } from './rivals.ts';
import { clearCellsFor, scatter } from './scatter.ts';
import { Sweep } from './sweep.ts';

// Work is counted in cells gone over by the sweep; the other prices are what they cost in the same time.
const WORK = 10_000_000;
const TRY_WORK = 60;
const NAMING_WORK = { fixed: 2000, perCell: 4 };

/** Times to lay the rest of the board afresh behind a place that needs the skill. */
const REDRAWS = 40;
const REPAIRS = 3;

/** A board that logic finishes, but not without this skill. */
export function findNeeding(
  skill: Need,
  wanted: Omit<NoGuessRequest, 'onTry'>,
  onProgress?: Progress,
): Found {
  const { board, start, cap } = wanted;
  clearCellsFor(board, 'no-guess', start);
  checkNeed(skill, cap);
  const request = { ...wanted, onTry: reporter(onProgress) };
  const found = isHopeless(board) || board.mines === 0 ? undefined : new NeedsSearch(request, skill).find();
  if (found) return found;
  throw new DemineError('no-board-needs', { ...board, skill });
}

/**
 * Draws layouts until a player who has every skill but one comes to a halt on one of them for the lack of it.
 * Nothing out of sight at that moment bears on it, so the rest is laid again until logic finishes the board.
 */
class NeedsSearch {
  readonly #request: NoGuessRequest;
  readonly #skill: Skill;
  readonly #field: Field;
  readonly #sweep: Sweep;
  readonly #grader: Grader;
  readonly #rivals: Rivals;
  readonly #start: Site;
  readonly #mineAt: Uint8Array;
  #workLeft = WORK;

  constructor(request: NoGuessRequest, skill: Skill) {
    const { board } = request;
    this.#request = request;
    this.#skill = skill;
    this.#field = new Field(board);
    this.#sweep = new Sweep(this.#field);
    this.#start = this.#field.siteOf(request.start);
    this.#grader = new Grader(this.#sweep, this.#start);
    this.#rivals = new Rivals(this.#sweep);
    this.#mineAt = new Uint8Array(board.width * board.height);
  }

  find(): Found | undefined {
    const { board, start, random } = this.#request;
    const clear = clearCellsFor(board, 'no-guess', start);
    while (this.#spend(TRY_WORK + this.#mineAt.length)) {
      scatter(this.#mineAt, board.mines, clear, random);
      this.#field.load(this.#mineAt);
      const logic = this.#haltsForSkill() && this.#layTheRest();
      if (!logic) continue;
      this.#field.save(this.#mineAt);
      return { mineAt: this.#mineAt, logic };
    }
    return undefined;
  }

  #spend(work: number): boolean {
    this.#request.onTry(work);
    this.#workLeft -= work;
    return this.#workLeft > 0;
  }

  /** Plays with every other skill, and tells whether that ends where only this one opens a cell. */
  #haltsForSkill(): boolean {
    const sweep = this.#sweep;
    const logic = logicFor(this.#skill);
    sweep.restart(this.#start);
    if (logic === 'single') return this.#needsSingles();
    while (true) {
      if (logic === 'pair') sweep.useSingles();
      else sweep.usePairs();
      if (sweep.isFinished) return false;
      if (!mayShow(sweep, this.#skill)) {
        if (sweep.useOnePair()) continue;
        return false;
      }
      const prospect = logic === 'any' ? this.#glance() : 'promising';
      if (prospect === 'opened') continue;
      if (
        prospect === 'barren' ||
        !this.#spend(NAMING_WORK.fixed + NAMING_WORK.perCell * this.#mineAt.length)
      )
        return false;
      const { bySkill, byOthers } = this.#safeCells();
      if (byOthers.length === 0) return bySkill.length > 0;
      for (const cell of byOthers) sweep.settle(this.#field.siteOf(cell));
    }
  }

  /** Spares most of the naming where pairs have run out: nothing is safe, or an easier skill plainly opens a cell. */
  #glance(): 'opened' | 'barren' | 'promising' {
    const rivals = this.#rivals;
    if (!this.#spend(this.#mineAt.length)) return 'barren';
    const verdict = rivals.examine();
    if (verdict !== 'safe') return verdict === 'unsure' && this.#skill === 'total' ? 'promising' : 'barren';
    const isEasier =
      this.#skill === 'total' ||
      (this.#skill === 'supposition' && hasShortChain(this.#sweep, rivals.safeSite));
    if (!isEasier) return 'promising';
    this.#sweep.settle(rivals.safeSite);
    return 'opened';
  }

  /** A number with no zero beside it is opened by no flood. */
  #needsSingles(): boolean {
    const { ringOffsets, minesAround } = this.#field;
    const sweep = this.#sweep;
    const isZero = (site: Site): boolean => sweep.isOpen(site) && minesAround[site] === 0;
    sweep.useSingles();
    return sweep.trail
      .subarray(0, sweep.opened)
      .some((site) => !isZero(site) && !ringOffsets.some((offset) => isZero(site + offset)));
  }

  /** The safe cells, sorted by whether their easiest proof needs the skill. `byOthers` may stop at the easy ones. */
  #safeCells(): { bySkill: Cell[]; byOthers: Cell[] } {
    const position = this.#sweep.position();
    const analysis = analyseOnce(position);
    const knownMines = cellsMarkedIn(position.cells.map((state) => Number(state === FLAG)));
    const finder = new SkillFinder(position, { analysis, knownMines });
    const sorted = (safe: readonly Cell[]): { bySkill: Cell[]; byOthers: Cell[] } => ({
      bySkill: safe.filter((cell) => finder.skillOf(cell) === this.#skill),
      byOthers: safe.filter((cell) => finder.skillOf(cell) !== this.#skill),
    });
    if (logicFor(this.#skill) === 'pair') {
      const byPairs = sorted(finder.provableWith('pair').safe);
      if (byPairs.byOthers.length > 0 || byPairs.bySkill.length === 0) return byPairs;
    }
    return sorted(analysis().safe);
  }

  /** Leaves the field with a no-guess layout that still needs the skill, and gives its logic, if it can. */
  #layTheRest(): Logic | undefined {
    const { board, cap, random } = this.#request;
    const field = this.#field;
    const mineAt = this.#mineAt;
    const unseen = this.#unseenCells();
    const mines = unseen.filter((cell) => mineAt[cell]).length;
    const rest = new Uint8Array(unseen.length);
    const isDrawn = drawsFor(board, cap) > 0;
    const tries = mines === 0 || mines === unseen.length ? 1 : isDrawn ? REDRAWS : REPAIRS;
    for (let left = tries; left > 0 && this.#spend(TRY_WORK + 2 * mineAt.length); left--) {
      scatter(rest, mines, [], random);
      for (const [index, cell] of unseen.entries()) mineAt[cell] = rest[index];
      field.load(mineAt);
      const logic = (isDrawn || this.#repair()) && this.#grader.logicNeeded(cap);
      if (logic && this.#haltsForSkill()) return logic;
    }
    return undefined;
  }

  /** Repair mends wherever two clues are stuck, so the need for a harder skill seldom outlasts it. */
  #repair(): boolean {
    const { board, cap, random } = this.#request;
    connectSafeCells(this.#field, this.#start);
    this.#sweep.restart(this.#start);
    return repairOnce(this.#sweep, board.mines, cap === 'any' ? 'pair' : cap, random);
  }

  /** The cells that no number touches. */
  #unseenCells(): Cell[] {
    const field = this.#field;
    const isUnseen = (site: Site): boolean =>
      this.#sweep.isUnknown(site) && !field.ringOffsets.some((offset) => this.#sweep.isOpen(site + offset));
    return [...this.#mineAt.keys()].filter((cell) => isUnseen(field.siteOf(cell)));
  }
}
