import { type Cell, fillNeighbours } from './grid.ts';
import { type Layout, numbersOf } from './layout.ts';
import { isOpen, type Position } from './position.ts';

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
  const roles = new Uint8Array(mineAt.length);
  const around = new Int32Array(8);
  for (let cell = 0; cell < roles.length; cell++) {
    if (!mineAt[cell]) roles[cell] = numbers[cell] === 0 ? ROLE.zero : ROLE.isolated;
  }
  for (let cell = 0; cell < roles.length; cell++) {
    if (roles[cell] !== ROLE.zero) continue;
    const count = fillNeighbours(layout, cell, around);
    for (let index = 0; index < count; index++) {
      if (roles[around[index]] === ROLE.isolated) roles[around[index]] = ROLE.border;
    }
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

/** The 3BV done so far: isolated numbers that are open, and openings that are open with all their border. */
export function solvedBbbv(layout: Layout, { cells }: Position): number {
  const roles = rolesOf(layout);
  const around = new Int32Array(8);
  const isCleared = (zero: Cell): boolean => {
    for (let index = fillNeighbours(layout, zero, around) - 1; index >= 0; index--) {
      if (!isOpen(cells[around[index]])) return false;
    }
    return isOpen(cells[zero]);
  };
  let solved = 0;
  forEachGroup(layout, roles, ROLE.zero, (opening) => {
    if (opening.every(isCleared)) solved++;
  });
  for (let cell = 0; cell < roles.length; cell++) {
    if (roles[cell] === ROLE.isolated && isOpen(cells[cell])) solved++;
  }
  return solved;
}
