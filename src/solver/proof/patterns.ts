import { type Cell, coordinatesOf, isOnBoard } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { pairCount } from './count.ts';
import type { Count, PatternName } from './proof.ts';
import { type Known, narrow, readClue, type Tally } from './tally.ts';

/** The name that players give to a count of two clues side by side. Known mines are taken off the numbers. */
export function patternOf(position: Position, known: Known, count: Count): PatternName | undefined {
  if (count.needy.length !== 1 || count.limiting.length !== 1) return undefined;
  const [one] = count.limiting;
  const [two] = count.needy;
  const [row, column] = coordinatesOf(position, two.clue);
  const [fromRow, fromColumn] = coordinatesOf(position, one.clue);
  const [down, across] = [row - fromRow, column - fromColumn];
  if (Math.abs(down) + Math.abs(across) !== 1 || one.needs !== 1 || two.needs > 2) return undefined;
  if (two.needs === 1) return '1-1';

  const stride = two.clue - one.clue;
  const beyond = (steps: number, needs: number): Tally | undefined => {
    const cell = two.clue + steps * stride;
    if (!isOnBoard(position, row + steps * down, column + steps * across)) return undefined;
    const tally = isOpen(position.cells[cell]) ? narrow(readClue(position, cell), known) : undefined;
    return tally?.needs === needs ? tally : undefined;
  };
  if (!facesWall(two.cells, stride)) return '1-2';
  const closingOne = beyond(1, 1);
  if (closingOne && pairCount(two, closingOne)) return '1-2-1';
  const secondTwo = beyond(1, 2);
  const lastOne = beyond(2, 1);
  const isSameWall = secondTwo?.cells.join() === two.cells.map((cell) => cell + stride).join();
  return secondTwo && lastOne && isSameWall && pairCount(secondTwo, lastOne) ? '1-2-2-1' : '1-2';
}

/** Three cells in a line, running the way the clues do. */
function facesWall(cells: readonly Cell[], stride: number): boolean {
  return cells.length === 3 && cells.every((cell, index) => cell === cells[0] + index * Math.abs(stride));
}
