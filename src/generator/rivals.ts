import { firstDirection, SET_SIZE } from '../solver/count/directions.ts';
import type { Site } from './field.ts';
import type { Mask } from './ring.ts';
import type { Sweep } from './sweep.ts';

/** Flips that one search may try. It also bounds the depth of the recursion. */
const MOST_TRIES = 200;

/**
 * `safe`: `safeSite` is proven safe. `guess`: certainly no cell is safe.
 * `unsure`: the mine total or a long argument decides it, which is for the full solver.
 */
export type RivalsVerdict = 'safe' | 'guess' | 'unsure';

/**
 * Looks at a stuck sweep for rivals: other layouts that fit every open clue. A safe cell is proven safe
 * exactly when no rival has a mine on it. A rival is sought by laying that mine in the true layout and
 * putting right the clues it upsets, which touches a handful of cells where counting would touch them all.
 */
export class Rivals {
  /** The cell that the latest verdict of `safe` is about. */
  safeSite: Site = 0;
  readonly #sweep: Sweep;
  readonly #mostTries: number;
  /** For each clue, the mines that the rival gives it less those that it should have. */
  readonly #excess: Int8Array;
  /** For each site, the mask of its neighbours that the search has already decided on. */
  readonly #decidedAround: Uint8Array;
  /** The last call of `examine` that found a rival with this site flipped. */
  readonly #doubtedIn: Int32Array;
  #call = 0;
  /** The cells where the rival differs from the field. */
  readonly #flipped: Site[] = [];
  /** Every clue that those cells touch, with repeats. */
  readonly #upset = new Int32Array(8 * (MOST_TRIES + 1));
  #upsetCount = 0;
  #triesLeft = 0;
  /** The unknown cells that touch no clue. They make up for a rival that has more mines or fewer. */
  #innerMines = 0;
  #innerSafe = 0;
  #isInnerDoubted = false;
  #fitsClues = false;

  /** `mostTries` may only be lowered, for a caller who has no use for a long argument. */
  constructor(sweep: Sweep, mostTries = MOST_TRIES) {
    const sites = sweep.unknownAround.length;
    this.#sweep = sweep;
    this.#mostTries = mostTries;
    this.#excess = new Int8Array(sites);
    this.#decidedAround = new Uint8Array(sites);
    this.#doubtedIn = new Int32Array(sites);
  }

  examine(): RivalsVerdict {
    this.#call++;
    let finding: RivalsVerdict = 'guess';
    for (const site of this.#safeFrontier()) {
      if (this.#doubtedIn[site] === this.#call) continue;
      this.#triesLeft = this.#mostTries;
      this.#fitsClues = false;
      this.#decide(site);
      const hasRival = this.#completesWith(site);
      this.#decide(site);
      if (hasRival) continue;
      if (this.#fitsClues || this.#triesLeft <= 0) finding = 'unsure';
      else {
        this.safeSite = site;
        return 'safe';
      }
    }
    return this.#isInnerDoubted ? finding : 'unsure';
  }

  /** The safe unknown cells beside clues. Also counts the inner cells. */
  #safeFrontier(): Site[] {
    const sweep = this.#sweep;
    const { field } = sweep;
    const frontier: Site[] = [];
    const safe: Site[] = [];
    for (let index = sweep.opened - 1; index >= 0; index--) {
      const clue = sweep.trail[index];
      for (let left = sweep.unknownAround[clue] & ~this.#decidedAround[clue]; left; left &= left - 1) {
        const site = clue + field.ringOffsets[firstDirection(left)];
        this.#decide(site);
        frontier.push(site);
        if (!field.isMine[site]) safe.push(site);
      }
    }
    for (const site of frontier) this.#decide(site);
    this.#innerSafe = field.safeCells - sweep.opened - safe.length;
    this.#innerMines = field.mines - sweep.provenMines - (frontier.length - safe.length);
    this.#isInnerDoubted = this.#innerSafe === 0 || this.#innerMines > 0;
    return safe;
  }

  /** Marks a cell as decided, or takes that back. */
  #decide(site: Site): void {
    this.#sweep.field.toggleAround(this.#decidedAround, site);
  }

  /** Whether a rival has this cell flipped as well as those already. Leaves the search as it found it. */
  #completesWith(site: Site): boolean {
    const { isMine, ringOffsets } = this.#sweep.field;
    const change = isMine[site] ? -1 : 1;
    const upsetBefore = this.#upsetCount;
    for (let direction = 0; direction < 8; direction++) {
      const clue = site + ringOffsets[direction];
      if (!this.#sweep.isOpen(clue)) continue;
      this.#excess[clue] += change;
      this.#upset[this.#upsetCount++] = clue;
    }
    this.#flipped.push(site);
    const completes = this.#completes();
    this.#flipped.pop();
    while (this.#upsetCount > upsetBefore) this.#excess[this.#upset[--this.#upsetCount]] -= change;
    return completes;
  }

  /** Puts right the upset clue that leaves the least choice. */
  #completes(): boolean {
    let tightest = 0;
    let leastChoice = 8;
    for (let index = 0; index < this.#upsetCount; index++) {
      const clue = this.#upset[index];
      if (this.#excess[clue] === 0) continue;
      const choice = SET_SIZE[this.#remediesFor(clue)] - Math.abs(this.#excess[clue]);
      if (choice < 0) return false;
      if (choice >= leastChoice) continue;
      tightest = clue;
      leastChoice = choice;
    }
    return tightest ? this.#completesAround(tightest) : this.#accept();
  }

  #completesAround(clue: Site): boolean {
    const { ringOffsets } = this.#sweep.field;
    const remedies = this.#remediesFor(clue);
    let left = remedies;
    let completes = false;
    // A remedy that fails stays decided, as not flipped, while the later ones are tried.
    for (; left && !completes && this.#triesLeft-- > 0; left &= left - 1) {
      const site = clue + ringOffsets[firstDirection(left)];
      this.#decide(site);
      completes = this.#completesWith(site);
    }
    for (let tried = remedies & ~left; tried; tried &= tried - 1) {
      this.#decide(clue + ringOffsets[firstDirection(tried)]);
    }
    return completes;
  }

  /** The undecided cells whose flip would bring a clue nearer to its number. */
  #remediesFor(clue: Site): Mask {
    const mines = this.#sweep.field.minesAround[clue];
    const free = this.#sweep.unknownAround[clue] & ~this.#decidedAround[clue];
    return free & (this.#excess[clue] > 0 ? mines : ~mines);
  }

  /** Every clue is right again; the rival stands if the inner cells can bring its total right too. */
  #accept(): boolean {
    this.#fitsClues = true;
    let extraMines = 0;
    for (const site of this.#flipped) extraMines += this.#sweep.field.isMine[site] ? -1 : 1;
    if (extraMines > this.#innerMines || -extraMines > this.#innerSafe) return false;
    if (extraMines < 0) this.#isInnerDoubted = true;
    for (const site of this.#flipped) this.#doubtedIn[site] = this.#call;
    return true;
  }
}
