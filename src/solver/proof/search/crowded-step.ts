import { type Cell, fillNeighbours } from '../../../core/grid.ts';
import { FLAG, isOpen, type Position } from '../../../core/position.ts';
import type { Step } from '../proof.ts';

const NONE: readonly never[] = [];

/**
 * One step for all the mines that crowded clues show. The total on a vast board can rest on a hundred thousand
 * of them, and nobody would read a step for each.
 */
export function crowdedStep(position: Position, witnesses: readonly Cell[]): Step {
  const { cells } = position;
  const timesShown = new Uint8Array(cells.length);
  const around = new Int32Array(8);
  /** Adds to the count of each mine round a clue, and gives the least of them. */
  const show = (clue: Cell, times: number): number => {
    let least = Infinity;
    for (let index = fillNeighbours(position, clue, around) - 1; index >= 0; index--) {
      const cell = around[index];
      if (isOpen(cells[cell])) continue;
      timesShown[cell] += times;
      least = Math.min(least, timesShown[cell]);
    }
    return least;
  };
  for (const clue of witnesses) show(clue, 1);
  const clues: Cell[] = [];
  for (const clue of witnesses) {
    // A clue is spare if others show all of its mines.
    if (show(clue, 0) > 1) show(clue, -1);
    else clues.push(clue);
  }
  const mines: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (timesShown[cell] > 0) mines.push(cell);
  const tallies = clues.map((clue) => ({ clue, found: NONE, needs: cells[clue] }));
  return {
    rule: 'group',
    skill: 'one-number',
    clues,
    safe: NONE,
    mines,
    argument: { kind: 'crowded', tallies, mines },
    flagged: mines.every((mine) => cells[mine] === FLAG),
  };
}
