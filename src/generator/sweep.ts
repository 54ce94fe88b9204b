import { coveredPosition, FLAG, type Position } from '../core/position.ts';
import { firstDirection, oppositeBit, SET_SIZE, sharedWith } from '../solver/count/directions.ts';
import type { Field, Site } from './field.ts';
import { type Mask, PAIR_STEPS, WHOLE_RING } from './ring.ts';

/** Where a site stands. From `CHECKED` up it is a live clue: an open cell beside an unknown one. */
const UNKNOWN = 0;
/** A proven mine, or the margin. */
const SHUT = 1;
/** An open cell with no unknown neighbour. */
const SPENT = 2;
/** Settles nothing, alone or in a pair, as far as its own changes go. */
const CHECKED = 3;
/** Settles nothing alone, and waits to be tried in pairs. */
const AWAITING_PAIRS = 4;
/** Has changed, and waits to be tried alone. */
const AWAITING_SINGLE = 5;

/** For each of `PAIR_STEPS`, the part of a clue's ring that the other clue does not see. */
const UNSHARED = Uint8Array.from(PAIR_STEPS, (step) => WHOLE_RING & ~sharedWith(...step));

/**
 * Plays a field by one clue or two at a time, at a cost in proportion to the cells it settles.
 *
 * It knows the mines, so it never counts. One clue settles its unknown cells exactly when they are all
 * alike. Two clues settle the cells that they do not share exactly when those of one are all mines and
 * those of the other are all safe. Neither test looks at a cell that it leaves unknown, so an unknown cell
 * can be flipped without spoiling any deduction made so far.
 */
export class Sweep {
  readonly field: Field;
  /** For each site, the mask of its neighbours that are neither open nor proven mines. */
  readonly unknownAround: Uint8Array;
  /** The open cells in the order opened, `opened` of them. */
  readonly trail: Int32Array;
  opened = 0;
  provenMines = 0;
  readonly #state: Uint8Array;
  readonly #firstState: Uint8Array;
  readonly #singles: Int32Array;
  #singleCount = 0;
  readonly #pairs: Int32Array;
  #pairCount = 0;
  readonly #isInPairs: Uint8Array;

  constructor(field: Field) {
    const sites = field.onBoard.length;
    this.field = field;
    this.unknownAround = new Uint8Array(sites);
    this.trail = new Int32Array(sites);
    this.#state = new Uint8Array(sites);
    this.#firstState = field.onBoard.map((onBoard) => (onBoard ? UNKNOWN : SHUT));
    this.#singles = new Int32Array(sites);
    this.#pairs = new Int32Array(sites);
    this.#isInPairs = new Uint8Array(sites);
  }

  get isFinished(): boolean {
    return this.opened === this.field.safeCells;
  }

  isUnknown(site: Site): boolean {
    return this.#state[site] === UNKNOWN;
  }

  isOpen(site: Site): boolean {
    return this.#state[site] >= SPENT;
  }

  isLiveClue(site: Site): boolean {
    return this.#state[site] >= CHECKED;
  }

  /** Covers everything and makes the first click. */
  restart(start: Site): void {
    this.#state.set(this.#firstState);
    this.unknownAround.set(this.field.cellsAround);
    this.#isInPairs.fill(0);
    this.opened = 0;
    this.provenMines = 0;
    this.#singleCount = 0;
    this.#pairCount = 0;
    this.settle(start);
  }

  /** Opens an unknown cell, or marks it as a proven mine, whichever the field says it is. */
  settle(site: Site): void {
    if (this.field.isMine[site]) {
      this.#state[site] = SHUT;
      this.provenMines++;
    } else {
      this.trail[this.opened++] = site;
      this.#wake(site);
    }
    const { ringOffsets } = this.field;
    const { unknownAround } = this;
    for (let direction = 0; direction < 8; direction++) {
      const other = site + ringOffsets[direction];
      unknownAround[other] ^= oppositeBit(direction);
      if (this.#isResting(other)) this.#wake(other);
    }
  }

  /** Flips an unknown cell in the field, and has the clues that see it tried again. */
  flip(site: Site): void {
    this.field.flip(site);
    for (const offset of this.field.ringOffsets) {
      if (this.#isResting(site + offset)) this.#wake(site + offset);
    }
  }

  /** Goes as far as one clue at a time can. */
  useSingles(): void {
    const { minesAround } = this.field;
    while (this.#singleCount > 0) {
      const clue = this.#singles[--this.#singleCount];
      const unknown = this.unknownAround[clue];
      const mines = unknown & minesAround[clue];
      if (mines === 0 || mines === unknown) {
        this.#state[clue] = SPENT;
        this.#settleAround(clue, unknown);
      } else {
        this.#state[clue] = AWAITING_PAIRS;
        if (!this.#isInPairs[clue]) this.#pairs[this.#pairCount++] = clue;
        this.#isInPairs[clue] = 1;
      }
    }
  }

  /** Goes as far as one or two clues at a time can. */
  usePairs(): void {
    do this.useSingles();
    while (this.useOnePair());
  }

  /** Takes one step of two clues, if there is one. Single clues must have gone as far as they can. */
  useOnePair(): boolean {
    while (this.#pairCount > 0) {
      const clue = this.#pairs[--this.#pairCount];
      this.#isInPairs[clue] = 0;
      if (this.#state[clue] !== AWAITING_PAIRS) continue;
      this.#state[clue] = CHECKED;
      if (!this.#useFirstPair(clue)) continue;
      // Its other partners are still to be tried.
      if (this.#isResting(clue)) this.#wake(clue);
      return true;
    }
    return false;
  }

  /** What a player would see who had come this far, and had flagged every proven mine. */
  position(): Position {
    const { field } = this;
    const position = coveredPosition(field);
    for (let first = 0; first < position.cells.length; first += field.width) {
      for (let cell = first, site = field.siteOf(first); cell < first + field.width; cell++, site++) {
        if (this.isOpen(site)) position.cells[cell] = SET_SIZE[field.minesAround[site]];
        else if (!this.isUnknown(site)) position.cells[cell] = FLAG;
      }
    }
    return position;
  }

  #useFirstPair(clue: Site): boolean {
    const { minesAround, pairOffsets } = this.field;
    const unknown = this.unknownAround[clue];
    const mines = minesAround[clue];
    for (let step = 0; step < UNSHARED.length; step++) {
      const partner = clue + pairOffsets[step];
      if (!this.isLiveClue(partner)) continue;
      const own = unknown & UNSHARED[step];
      const theirs = this.unknownAround[partner] & UNSHARED[UNSHARED.length - 1 - step];
      const ownMines = own & mines;
      const theirMines = theirs & minesAround[partner];
      const settles = (ownMines === own && theirMines === 0) || (ownMines === 0 && theirMines === theirs);
      if (!settles || (own | theirs) === 0) continue;
      this.#settleAround(clue, own);
      this.#settleAround(partner, theirs);
      return true;
    }
    return false;
  }

  #settleAround(clue: Site, cells: Mask): void {
    for (let left = cells; left; left &= left - 1)
      this.settle(clue + this.field.ringOffsets[firstDirection(left)]);
  }

  #isResting(site: Site): boolean {
    const state = this.#state[site];
    return state === CHECKED || state === AWAITING_PAIRS;
  }

  #wake(clue: Site): void {
    this.#state[clue] = AWAITING_SINGLE;
    this.#singles[this.#singleCount++] = clue;
  }
}
