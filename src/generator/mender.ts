import type { Random } from '../core/random.ts';
import { firstDirection, SET_SIZE } from '../solver/count/directions.ts';
import { mightWallOff } from './connect.ts';
import type { Site } from './field.ts';
import type { Mask } from './ring.ts';
import type { Sweep } from './sweep.ts';

/** How many clues compete for each mend. More find gentler changes, and take longer. */
const CANDIDATES = 12;

/** How many places are tried for the mines that are owed, each time that no clue can be filled. */
const PLACES_AHEAD = 12;

/**
 * Gets a stuck sweep going again by making one clue's unknown cells all safe or all mines.
 * It lifts mines when the field has too many and lays them when it has too few, so the density stays
 * even across the board and no heap of mines is left for the end. One mender serves one sweep of the board.
 */
export class Mender {
  readonly #sweep: Sweep;
  readonly #wantedMines: number;
  readonly #random: Random;
  /** The oldest live clues, so that no stuck place is left behind. */
  #candidates: Site[] = [];
  #nextInTrail = 0;

  constructor(sweep: Sweep, wantedMines: number, random: Random) {
    this.#sweep = sweep;
    this.#wantedMines = wantedMines;
    this.#random = random;
  }

  mend(): void {
    this.#refreshCandidates();
    const owed = this.#wantedMines - this.#sweep.field.mines;
    const wantsMore = owed > 0 || (owed === 0 && this.#random.below(2) === 0);
    if (wantsMore && this.#fillGentlest()) return;
    const clue = this.#gentlest(this.#candidates, (candidate) => this.#minesAt(candidate));
    this.#flipAround(clue, this.#minesAt(clue));
    if (owed > 0) this.#layAhead();
  }

  #refreshCandidates(): void {
    const sweep = this.#sweep;
    this.#candidates = this.#candidates.filter((clue) => sweep.isLiveClue(clue));
    while (this.#candidates.length < CANDIDATES && this.#nextInTrail < sweep.opened) {
      const clue = sweep.trail[this.#nextInTrail++];
      if (sweep.isLiveClue(clue)) this.#candidates.push(clue);
    }
  }

  /** The clue whose cells can be flipped with the least clumping, of mines or of safe cells. */
  #gentlest(clues: readonly Site[], cellsOf: (clue: Site) => Mask): Site {
    const { field } = this.#sweep;
    let gentlest = clues[0];
    let least = Number.POSITIVE_INFINITY;
    for (const clue of clues) {
      let clumping = 0;
      for (let left = cellsOf(clue); left; left &= left - 1) {
        const site = clue + field.ringOffsets[firstDirection(left)];
        clumping += SET_SIZE[field.isMine[site] ? field.safeAround(site) : field.minesAround[site]];
      }
      if (clumping >= least) continue;
      gentlest = clue;
      least = clumping;
    }
    return gentlest;
  }

  #fillGentlest(): boolean {
    for (let clues = this.#candidates; clues.length > 0; ) {
      const clue = this.#gentlest(clues, (candidate) => this.#safeAt(candidate));
      if (this.#fill(clue)) return true;
      clues = clues.filter((other) => other !== clue);
    }
    return false;
  }

  /** Changes nothing if a mine might wall safe cells off, because no clue could ever reach them. */
  #fill(clue: Site): boolean {
    const safe = this.#safeAt(clue);
    for (let left = safe; left; left &= left - 1) {
      const site = clue + this.#sweep.field.ringOffsets[firstDirection(left)];
      if (mightWallOff(this.#sweep, site)) {
        this.#flipAround(clue, safe & ~left);
        return false;
      }
      this.#sweep.flip(site);
    }
    return true;
  }

  /** Where fills cannot keep up, as on dense or thin boards, lays the mines that are owed beyond the clues. */
  #layAhead(): void {
    const sweep = this.#sweep;
    const { field } = sweep;
    for (let tries = 0; tries < PLACES_AHEAD && field.mines < this.#wantedMines; tries++) {
      const site = this.#random.below(field.isMine.length);
      const isAhead = sweep.isUnknown(site) && sweep.unknownAround[site] === field.cellsAround[site];
      if (isAhead && !field.isMine[site] && !mightWallOff(sweep, site)) sweep.flip(site);
    }
  }

  #flipAround(clue: Site, cells: Mask): void {
    const { ringOffsets } = this.#sweep.field;
    for (let left = cells; left; left &= left - 1) this.#sweep.flip(clue + ringOffsets[firstDirection(left)]);
  }

  #minesAt(clue: Site): Mask {
    return this.#sweep.unknownAround[clue] & this.#sweep.field.minesAround[clue];
  }

  #safeAt(clue: Site): Mask {
    return this.#sweep.unknownAround[clue] & this.#sweep.field.safeAround(clue);
  }
}
