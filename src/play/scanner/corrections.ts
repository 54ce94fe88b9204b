// What a player can change in a reading. Each change gives a new one, so that undo is a list.
import type { Cell } from '../../core/grid.ts';
import { HIDDEN } from '../../core/position.ts';
import type { Scan } from '../../scan/scan.ts';

/** The other cells that look like this one and are still read as it is. */
export function lookAlikesIn({ cells, lookAlikes }: Scan, cell: Cell): Cell[] {
  return [...cells.keys()].filter(
    (other) => other !== cell && lookAlikes[other] === lookAlikes[cell] && cells[other] === cells[cell],
  );
}

/** Correcting a cell to what it is already confirms it. */
export function corrected(scan: Scan, cell: Cell, state: number, withLookAlikes: boolean): Scan {
  const isBlank = (each: number): boolean => each === 0 || each === HIDDEN;
  // One blank may hide a glyph that the picture lost, but a whole field of them does not.
  const isAlone =
    !withLookAlikes || (isBlank(scan.cells[cell]) && !isBlank(state) && !scan.doubtful.includes(cell));
  const changed = new Set([cell, ...(isAlone ? [] : lookAlikesIn(scan, cell))]);
  return {
    ...scan,
    cells: scan.cells.map((old, other) => (changed.has(other) ? state : old)),
    shownMines: scan.shownMines.filter((other) => !changed.has(other) || scan.cells[other] === state),
    doubtful: scan.doubtful.filter((other) => !changed.has(other)),
  };
}
