// Guesses that no play elsewhere can spare, beyond the 50/50s that have just two arrangements.
import { type Cell, neighboursOf } from '../core/grid.ts';
import { isOpen, type Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';

/** An arrangement has a bit for each cell. No player sees that a larger region is sealed. */
const MOST_CELLS = 24;
const MOST_STEPS = 20_000;

/** So many mines lie among the cells of this mask. */
interface Demand {
  readonly mask: number;
  readonly mines: number;
}

/**
 * The uncertain cells round this one, in reading order, if nothing outside them can ever tell anything of them: they
 * hold a fixed number of mines, and every other cell that could be safe touches as many in each arrangement.
 */
export function sealedRegionAt(position: Position, analysis: Analysis, cell: Cell): Cell[] | undefined {
  const region = new Region(position, analysis);
  for (let joining = [cell]; joining.length > 0; ) {
    const arrangements = region.take(joining) && region.arrangements();
    if (!arrangements) return undefined;
    // Only the mine total can fix a count that the numbers leave open, and that binds all the uncertain cells.
    joining = varies(arrangements, ~0) ? region.uncertainCells() : region.witnessesTo(arrangements);
    if (joining.some((each) => !region.isUncertain(each))) return undefined;
  }
  return region.cells.toSorted((one, other) => one - other);
}

class Region {
  readonly cells: Cell[] = [];
  readonly #position: Position;
  readonly #safe: ReadonlySet<Cell>;
  readonly #mines: ReadonlySet<Cell>;
  readonly #clues = new Set<Cell>();

  constructor(position: Position, analysis: Analysis) {
    this.#position = position;
    this.#safe = new Set(analysis.safe);
    this.#mines = new Set(analysis.mines);
  }

  isUncertain(cell: Cell): boolean {
    return !isOpen(this.#position.cells[cell]) && !this.#safe.has(cell) && !this.#mines.has(cell);
  }

  /** Of the whole board. The list stops where it is too long for a region. */
  uncertainCells(): Cell[] {
    const found: Cell[] = [];
    for (let cell = 0; cell < this.#position.cells.length && found.length <= MOST_CELLS; cell++) {
      if (this.isUncertain(cell)) found.push(cell);
    }
    return found;
  }

  /** Adds these cells and all that share a number with them. `false` if that makes too many. */
  take(joining: readonly Cell[]): boolean {
    const position = this.#position;
    const waiting = new Set(joining);
    for (const cell of waiting) {
      if (this.cells.includes(cell)) continue;
      if (this.cells.push(cell) > MOST_CELLS) return false;
      for (const clue of neighboursOf(position, cell).filter((other) => isOpen(position.cells[other]))) {
        this.#clues.add(clue);
        for (const other of neighboursOf(position, clue)) if (this.isUncertain(other)) waiting.add(other);
      }
    }
    return true;
  }

  /** `undefined` if there are too many to list. */
  arrangements(): number[] | undefined {
    const position = this.#position;
    const demands = [...this.#clues].map((clue): Demand => {
      const found = neighboursOf(position, clue).filter((other) => this.#mines.has(other));
      return { mask: this.#maskAround(clue), mines: position.cells[clue] - found.length };
    });
    if (this.uncertainCells().length === this.cells.length)
      demands.push({ mask: 2 ** this.cells.length - 1, mines: position.mines - this.#mines.size });
    return arrangementsOf(this.cells.length, demands);
  }

  /** The covered cells outside whose number would depend on the arrangement. */
  witnessesTo(arrangements: readonly number[]): Cell[] {
    const beside = new Set(this.cells.flatMap((cell) => neighboursOf(this.#position, cell)));
    return [...beside].filter(
      (cell) =>
        !this.cells.includes(cell) && !this.#mines.has(cell) && varies(arrangements, this.#maskAround(cell)),
    );
  }

  #maskAround(centre: Cell): number {
    const around = neighboursOf(this.#position, centre);
    return this.cells.reduce((mask, cell, bit) => (around.includes(cell) ? mask | (1 << bit) : mask), 0);
  }
}

function arrangementsOf(cellCount: number, demands: readonly Demand[]): number[] | undefined {
  const found: number[] = [];
  let steps = 0;
  const place = (bit: number, mined: number): void => {
    const canBeMet = ({ mask, mines }: Demand): boolean => {
      const missing = mines - bitCount(mined & mask);
      return missing >= 0 && missing <= bitCount(mask >> bit);
    };
    if (++steps > MOST_STEPS || !demands.every(canBeMet)) return;
    if (bit === cellCount) found.push(mined);
    else for (const next of [mined, mined | (1 << bit)]) place(bit + 1, next);
  };
  place(0, 0);
  return steps > MOST_STEPS ? undefined : found;
}

/** Whether the arrangements differ in how many mines these cells hold. */
function varies(arrangements: readonly number[], mask: number): boolean {
  const mines = bitCount(arrangements[0] & mask);
  return arrangements.some((mined) => bitCount(mined & mask) !== mines);
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
