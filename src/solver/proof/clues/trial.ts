import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import type { Claim } from '../proof.ts';
import type { Tally } from './tally.ts';

/** A clue while cells are being filled in. */
interface Room {
  readonly spots: Spot[];
  minesLeft: number;
  safeLeft: number;
}

interface Spot {
  readonly rooms: Room[];
  isFilled: boolean;
}

/** Places mines by trial and error among a few clues, which some placement must fit. */
export class Trial {
  readonly #rooms: readonly Room[];
  readonly #spots = new Map<Cell, Spot>();
  readonly #allowance: Allowance;

  constructor(tallies: readonly Tally[], allowance: Allowance) {
    this.#allowance = allowance;
    this.#rooms = tallies.map(({ needs, cells }) => {
      const room: Room = { spots: [], minesLeft: needs, safeLeft: cells.length - needs };
      for (const cell of cells) {
        const spot = this.#spotAt(cell);
        spot.rooms.push(room);
        room.spots.push(spot);
      }
      return room;
    });
  }

  /** Whether a placement fits the clues and the claim. Out of allowance, the answer is yes. */
  fits({ cell, isMine }: Claim): boolean {
    return this.#fitsWith(this.#spotAt(cell), isMine);
  }

  #spotAt(cell: Cell): Spot {
    let spot = this.#spots.get(cell);
    if (!spot) {
      spot = { rooms: [], isFilled: false };
      this.#spots.set(cell, spot);
    }
    return spot;
  }

  #fitsWith(spot: Spot, isMine: boolean): boolean {
    let hasRoom = true;
    for (const room of spot.rooms) if ((isMine ? --room.minesLeft : --room.safeLeft) < 0) hasRoom = false;
    spot.isFilled = true;
    const fits = hasRoom && this.#fitsRest();
    spot.isFilled = false;
    for (const room of spot.rooms) isMine ? room.minesLeft++ : room.safeLeft++;
    return fits;
  }

  #fitsRest(): boolean {
    const next = this.#tightestBegun()?.spots.find(({ isFilled }) => !isFilled);
    return !next || !this.#allowance.spend(2) || this.#fitsWith(next, false) || this.#fitsWith(next, true);
  }

  /** Clues that no filled cell touches can keep the placement that fitted before. */
  #tightestBegun(): Room | undefined {
    let tightest: Room | undefined;
    let leastChoice = Infinity;
    for (const room of this.#rooms) {
      const left = room.minesLeft + room.safeLeft;
      const choice = room.minesLeft * room.safeLeft;
      if (left === 0 || left === room.spots.length || choice >= leastChoice) continue;
      if (choice === 0) return room;
      tightest = room;
      leastChoice = choice;
    }
    return tightest;
  }
}
