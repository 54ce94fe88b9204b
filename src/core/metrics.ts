import { type Cell, fillNeighbours } from './grid.ts';
import { type Layout, numbersOf } from './layout.ts';

export interface Metrics {
  /** 3BV: the fewest left clicks that win, which is the openings plus the isolated numbers. */
  readonly bbbv: number;
  /** Connected groups of zeros. */
  readonly openings: number;
  /** Connected groups of isolated numbers: those that touch no zero. */
  readonly islands: number;
}

export const ROLE = { mine: 0, zero: 1, border: 2, isolated: 3 } as const;

/** The part that each cell plays in 3BV, as a `ROLE`. */
export function rolesOf(layout: Layout): Uint8Array {
  const { mineAt } = layout;
  const numbers = numbersOf(layout);
  const zeros = new Uint8Array(mineAt.length);
  for (let cell = 0; cell < zeros.length; cell++) zeros[cell] = Number((numbers[cell] | mineAt[cell]) === 0);
  const zerosAround = numbersOf({ ...layout, mineAt: zeros });
  const roles = new Uint8Array(mineAt.length);
  for (let cell = 0; cell < roles.length; cell++) {
    if (zeros[cell]) roles[cell] = ROLE.zero;
    else if (!mineAt[cell]) roles[cell] = zerosAround[cell] > 0 ? ROLE.border : ROLE.isolated;
  }
  return roles;
}

/** Visits each connected group of cells with one role. The array is reused between visits. */
export function forEachGroup(
  layout: Layout,
  roles: Uint8Array,
  role: number,
  visit: (group: Int32Array) => void,
): void {
  const seen = new Uint8Array(roles.length);
  const queue = new Int32Array(roles.length);
  const around = new Int32Array(8);
  for (let first = roles.indexOf(role); first >= 0; first = roles.indexOf(role, first + 1)) {
    if (seen[first]) continue;
    seen[first] = 1;
    queue[0] = first;
    let length = 1;
    for (let next = 0; next < length; next++) {
      const count = fillNeighbours(layout, queue[next], around);
      for (let index = 0; index < count; index++) {
        const other = around[index];
        if (roles[other] !== role || seen[other]) continue;
        seen[other] = 1;
        queue[length++] = other;
      }
    }
    visit(queue.subarray(0, length));
  }
}

/** How much work a layout is to clear. */
export function measureLayout(layout: Layout): Metrics {
  const roles = rolesOf(layout);
  let openings = 0;
  let islands = 0;
  let isolated = 0;
  forEachGroup(layout, roles, ROLE.zero, () => openings++);
  forEachGroup(layout, roles, ROLE.isolated, (island) => {
    islands++;
    isolated += island.length;
  });
  return { bbbv: openings + isolated, openings, islands };
}

function countOf(roles: Uint8Array, role: number): number {
  let count = 0;
  for (let cell = 0; cell < roles.length; cell++) count += Number(roles[cell] === role);
  return count;
}

/** Follows the 3BV solved: isolated numbers that are open, and openings that are open with all their border. */
export class BbbvCounter {
  readonly bbbv: number;
  solved = 0;
  readonly #layout: Layout;
  readonly #roles: Uint8Array;
  /** For each zero, its opening's index in `#covered`. */
  readonly #openingOf: Int32Array;
  /** For each opening, its covered zeros and numbers. A number counts once for each zero that it touches. */
  readonly #covered: number[] = [];
  readonly #around = new Int32Array(8);

  constructor(layout: Layout) {
    const roles = rolesOf(layout);
    this.#layout = layout;
    this.#roles = roles;
    this.#openingOf = new Int32Array(roles.length);
    forEachGroup(layout, roles, ROLE.zero, (zeros) => {
      let covered = zeros.length;
      for (let index = 0; index < zeros.length; index++) {
        this.#openingOf[zeros[index]] = this.#covered.length;
        covered += this.#borderOf(zeros[index]);
      }
      this.#covered.push(covered);
    });
    this.bbbv = this.#covered.length + countOf(roles, ROLE.isolated);
  }

  open(cells: Int32Array): void {
    for (const cell of cells) this.#add(cell, -1);
  }

  cover(cells: Int32Array): void {
    for (const cell of cells) this.#add(cell, 1);
  }

  /** How many numbers a zero touches. */
  #borderOf(zero: Cell): number {
    let count = 0;
    for (let index = fillNeighbours(this.#layout, zero, this.#around) - 1; index >= 0; index--) {
      if (this.#roles[this.#around[index]] === ROLE.border) count++;
    }
    return count;
  }

  #add(cell: Cell, covered: 1 | -1): void {
    const roles = this.#roles;
    if (roles[cell] === ROLE.isolated) this.solved -= covered;
    else if (roles[cell] === ROLE.zero) this.#addToOpening(cell, covered);
    else if (roles[cell] === ROLE.border) {
      const around = this.#around;
      for (let index = fillNeighbours(this.#layout, cell, around) - 1; index >= 0; index--) {
        if (roles[around[index]] === ROLE.zero) this.#addToOpening(around[index], covered);
      }
    }
  }

  #addToOpening(zero: Cell, covered: 1 | -1): void {
    const opening = this.#openingOf[zero];
    if (this.#covered[opening] === 0) this.solved--;
    this.#covered[opening] += covered;
    if (this.#covered[opening] === 0) this.solved++;
  }
}
