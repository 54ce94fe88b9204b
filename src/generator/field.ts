import type { Cell, Size } from '../core/grid.ts';
import { oppositeBit } from '../solver/count/directions.ts';
import { type Mask, PAIR_STEPS, RING_STEPS } from './ring.ts';

/** An index into a field's arrays. They have a margin, so that no step from a cell needs a bounds check. */
export type Site = number;

const MARGIN = 2;

/** A layout being worked on, in the form that deduction reads fastest. */
export class Field implements Size {
  readonly width: number;
  readonly height: number;
  /** What to add to a site to reach the one below it. */
  readonly stride: number;
  /** What to add to a site to reach its neighbour in each direction. */
  readonly ringOffsets: Int32Array;
  /** The same for each of `PAIR_STEPS`. */
  readonly pairOffsets: Int32Array;
  /** 1 for a cell and 0 for the margin. */
  readonly onBoard: Uint8Array;
  /** For each site, the mask of its neighbours that are on the board. */
  readonly cellsAround: Uint8Array;
  readonly isMine: Uint8Array;
  /** For each site, the mask of its neighbours that are mines. */
  readonly minesAround: Uint8Array;
  #mines = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    // One row's right margin is also the next row's left margin.
    const stride = width + MARGIN;
    this.stride = stride;
    this.ringOffsets = new Int32Array(RING_STEPS.map(([rows, columns]) => rows * stride + columns));
    this.pairOffsets = new Int32Array(PAIR_STEPS.map(([rows, columns]) => rows * stride + columns));
    const sites = (height + 2 * MARGIN) * stride + MARGIN;
    this.onBoard = new Uint8Array(sites);
    this.cellsAround = new Uint8Array(sites);
    this.isMine = new Uint8Array(sites);
    this.minesAround = new Uint8Array(sites);
    for (let cell = 0; cell < width * height; cell++) {
      const site = this.siteOf(cell);
      this.onBoard[site] = 1;
      this.toggleAround(this.cellsAround, site);
    }
  }

  get mines(): number {
    return this.#mines;
  }

  get safeCells(): number {
    return this.width * this.height - this.#mines;
  }

  siteOf(cell: Cell): Site {
    return cell + MARGIN * (((cell / this.width) | 0) + this.stride + 1);
  }

  cellOf(site: Site): Cell {
    const fromFirst = site - MARGIN * (this.stride + 1);
    return fromFirst - MARGIN * ((fromFirst / this.stride) | 0);
  }

  safeAround(site: Site): Mask {
    return this.cellsAround[site] & ~this.minesAround[site];
  }

  /** Takes the mines from a map of the kind that a layout holds. */
  load(mineAt: Uint8Array): void {
    this.isMine.fill(0);
    this.minesAround.fill(0);
    this.#mines = 0;
    for (let cell = 0; cell < mineAt.length; cell++) {
      if (mineAt[cell]) this.flip(this.siteOf(cell));
    }
  }

  /** The reverse of `load`. */
  save(mineAt: Uint8Array): void {
    for (let cell = 0; cell < mineAt.length; cell++) mineAt[cell] = this.isMine[this.siteOf(cell)];
  }

  /** Lays a mine on a safe cell, or lifts the mine from a cell that has one. */
  flip(site: Site): void {
    this.isMine[site] ^= 1;
    this.#mines += 2 * this.isMine[site] - 1;
    this.toggleAround(this.minesAround, site);
  }

  /** Toggles a site's bit in the mask of each of its neighbours. */
  toggleAround(masks: Uint8Array, site: Site): void {
    const { ringOffsets } = this;
    for (let direction = 0; direction < 8; direction++) {
      masks[site + ringOffsets[direction]] ^= oppositeBit(direction);
    }
  }
}
