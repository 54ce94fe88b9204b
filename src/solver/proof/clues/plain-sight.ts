// The two steps of one clue, without the cost of building a proof, for callers that ask about very many cells.
import { type Cell, cellsMarkedIn, fillNeighbours } from '../../../core/grid.ts';
import { numbersOf } from '../../../core/layout.ts';
import { isOpen, type Position } from '../../../core/position.ts';
import { cluesAround } from './tally.ts';

const aroundCell = new Int32Array(8);
const aroundClue = new Int32Array(8);
const aroundMine = new Int32Array(8);
const aroundWitness = new Int32Array(8);

/** Whether a cell is a number with just as many covered neighbours as mines. */
function isCrowded(position: Position, clue: Cell): boolean {
  const { cells } = position;
  if (!isOpen(cells[clue])) return false;
  let covered = 0;
  for (let index = fillNeighbours(position, clue, aroundWitness) - 1; index >= 0; index--) {
    if (!isOpen(cells[aroundWitness[index]])) covered++;
  }
  return covered === cells[clue];
}

export function isPlainMine(position: Position, cell: Cell): boolean {
  for (let index = fillNeighbours(position, cell, aroundMine) - 1; index >= 0; index--) {
    if (isCrowded(position, aroundMine[index])) return true;
  }
  return false;
}

/** Few clues that say all that the board's clues do, each list in reading order. */
export interface EssentialClues {
  /** Enough crowded clues to show every plain mine. */
  readonly witnesses: readonly Cell[];
  /** The clues that touch a covered cell that is no plain mine. */
  readonly others: readonly Cell[];
}

export function essentialClues(position: Position): EssentialClues {
  const { cells } = position;
  const covered = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) covered[cell] = isOpen(cells[cell]) ? 0 : 1;
  // For each cell, its covered neighbours, and those of them that no witness shows yet.
  const coveredAround = numbersOf({ ...position, mineAt: covered });
  const unshownAround = coveredAround.slice();
  const isShown = new Uint8Array(cells.length);
  const isWitness = new Uint8Array(cells.length);
  const isOther = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (isOpen(cells[cell]) || isShown[cell]) continue;
    const witness = bestWitness(position, cell, coveredAround, unshownAround);
    if (witness === undefined) for (const clue of cluesAround(position, cell)) isOther[clue] = 1;
    else {
      isWitness[witness] = 1;
      showAround(position, witness, isShown, unshownAround);
    }
  }
  return { witnesses: cellsMarkedIn(isWitness), others: cellsMarkedIn(isOther) };
}

/** Of the crowded clues beside a cell, the first that shows the most mines which are not shown yet. */
function bestWitness(
  position: Position,
  cell: Cell,
  coveredAround: Uint8Array,
  unshownAround: Uint8Array,
): Cell | undefined {
  let best: Cell | undefined;
  let most = 0;
  const count = fillNeighbours(position, cell, aroundCell);
  for (let index = 0; index < count; index++) {
    const clue = aroundCell[index];
    if (position.cells[clue] !== coveredAround[clue] || unshownAround[clue] <= most) continue;
    best = clue;
    most = unshownAround[clue];
  }
  return best;
}

function showAround(position: Position, witness: Cell, isShown: Uint8Array, unshownAround: Uint8Array): void {
  for (let index = fillNeighbours(position, witness, aroundClue) - 1; index >= 0; index--) {
    const mine = aroundClue[index];
    if (isOpen(position.cells[mine]) || isShown[mine]) continue;
    isShown[mine] = 1;
    for (let next = fillNeighbours(position, mine, aroundMine) - 1; next >= 0; next--)
      unshownAround[aroundMine[next]]--;
  }
}
