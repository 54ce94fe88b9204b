// What the rules have against a reading. A true one has a layout.
import { hasCode } from '../../core/errors.ts';
import { type Cell, cellAt, neighboursOf } from '../../core/grid.ts';
import { type PartialPosition, surround, surroundedCell } from '../../core/partial.ts';
import { FLAG, HIDDEN, isOpen, type Position } from '../../core/position.ts';
import { survey, takeCensus } from '../../solver/count/survey.ts';

/** A board's size, and the sides at which it may go on. */
export type Outline = Pick<PartialPosition, 'width' | 'height' | 'continues'>;

const BUDGET = 2_000_000;
const MOST_CLASHES = 8;

/** For each cell, how many of its neighbours may lie out of sight. */
export function unseenNeighbours(outline: Outline): Uint8Array {
  const cells = new Uint8Array(outline.width * outline.height);
  const whole = surround({ ...outline, cells, mines: null });
  return cells.map(
    (_, cell) => neighboursOf(whole, surroundedCell(whole, cell)).length - neighboursOf(outline, cell).length,
  );
}

/** Sets of open cells, each of which cannot be as it was read. */
export function faultsOf(outline: Outline, cells: Uint8Array, most = Infinity): Cell[][] {
  const unseen = unseenNeighbours(outline);
  const faults: Cell[][] = [];
  cells.forEach((state, cell) => {
    if (!isOpen(state)) return;
    const around = neighboursOf(outline, cell).map((next) => cells[next]);
    const room = around.filter((next) => !isOpen(next)).length + unseen[cell];
    // A flag may stop a flood, but nothing else does.
    if (state === 0 ? around.includes(HIDDEN) : room < state) faults.push([cell]);
  });
  // Covering a faulty cell only loosens the rest, so the next clash is another.
  const rest = cells.slice();
  for (const [cell] of faults) rest[cell] = FLAG;
  for (let clashes = 0; clashes < MOST_CLASHES && faults.length < most; clashes++) {
    const clash = clashIn({ ...outline, cells: rest, mines: null });
    if (!clash) break;
    faults.push(clash);
    for (const cell of clash) rest[cell] = FLAG;
  }
  return faults;
}

function clashIn(position: PartialPosition): Cell[] | undefined {
  try {
    takeCensus(surround(position), BUDGET);
    return undefined;
  } catch (error) {
    if (!hasCode(error, 'clues-clash')) throw error;
    return error.data.clues.map(([row, column]) => cellAt(position, row, column));
  }
}

export function hasLayout(position: Position): boolean {
  try {
    survey(position, BUDGET);
    return true;
  } catch (error) {
    if (hasCode(error, 'clues-clash', 'mine-total')) return false;
    throw error;
  }
}
