import type { Random } from '../core/random.ts';
import { mightWallOff } from './connect.ts';
import type { Spot } from './field.ts';
import { firstOf, type Mask, sizeOf } from './ring.ts';
import type { Sweep } from './sweep.ts';

/** How many clues compete for each mend. More find smaller changes, and take longer. */
const CANDIDATES = 8;

/**
 * Gets a stuck sweep going again by making one clue's unknown cells all safe or all mines.
 * It lifts mines when the field has too many and lays them when it has too few, so the density stays
 * even across the board and no heap of mines is left for the end. One mender serves one sweep of the board.
 */
export class Mender {
  readonly #sweep: Sweep;
  readonly #wantedMines: number;
  readonly #random: Random;
  /** The oldest live clues, so that no stuck place is left behind to be walled in. */
  #candidates: Spot[] = [];
  #nextInTrail = 0;

  constructor(sweep: Sweep, wantedMines: number, random: Random) {
    this.#sweep = sweep;
    this.#wantedMines = wantedMines;
    this.#random = random;
  }

  mend(): void {
    this.#refreshCandidates();
    const surplus = this.#sweep.field.mines - this.#wantedMines;
    const wantsMore = surplus < 0 || (surplus === 0 && this.#random.below(2) === 0);
    if (!(wantsMore && this.#fillCheapest())) this.#emptyCheapest();
  }

  #refreshCandidates(): void {
    const sweep = this.#sweep;
    this.#candidates = this.#candidates.filter((clue) => sweep.isLiveClue(clue));
    while (this.#candidates.length < CANDIDATES && this.#nextInTrail < sweep.opened) {
      const clue = sweep.trail[this.#nextInTrail++];
      if (sweep.isLiveClue(clue)) this.#candidates.push(clue);
    }
  }

  #emptyCheapest(): void {
    const clue = this.#candidates.reduce((best, other) =>
      sizeOf(this.#minesAt(other)) < sizeOf(this.#minesAt(best)) ? other : best,
    );
    this.#flipAround(clue, this.#minesAt(clue));
  }

  #fillCheapest(): boolean {
    for (let cost = 1; cost < 8; cost++) {
      for (const clue of this.#candidates) {
        if (sizeOf(this.#safeAt(clue)) === cost && this.#fill(clue)) return true;
      }
    }
    return false;
  }

  /** Changes nothing if a mine might wall safe cells off, because no clue could ever reach them. */
  #fill(clue: Spot): boolean {
    const safe = this.#safeAt(clue);
    for (let left = safe; left; left &= left - 1) {
      const spot = clue + this.#sweep.field.ringOffsets[firstOf(left)];
      if (mightWallOff(this.#sweep, spot)) {
        this.#flipAround(clue, safe & ~left);
        return false;
      }
      this.#sweep.flip(spot);
    }
    return true;
  }

  #flipAround(clue: Spot, cells: Mask): void {
    const { ringOffsets } = this.#sweep.field;
    for (let left = cells; left; left &= left - 1) this.#sweep.flip(clue + ringOffsets[firstOf(left)]);
  }

  #minesAt(clue: Spot): Mask {
    return this.#sweep.unknownAround[clue] & this.#sweep.field.minesAround[clue];
  }

  #safeAt(clue: Spot): Mask {
    return this.#sweep.unknownAround[clue] & ~this.#sweep.field.minesAround[clue];
  }
}
