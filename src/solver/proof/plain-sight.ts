// The two steps of one clue, without the cost of building a proof, for callers that ask about very many cells.
import { type Cell, fillNeighbours } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';

const aroundCell = new Int32Array(8);
const aroundClue = new Int32Array(8);
const aroundMine = new Int32Array(8);
const aroundWitness = new Int32Array(8);

/** Whether a number beside the cell has just as many covered neighbours as mines. */
export function isPlainMine(position: Position, cell: Cell): boolean {
  const { cells } = position;
  for (let index = fillNeighbours(position, cell, aroundMine) - 1; index >= 0; index--) {
    const witness = aroundMine[index];
    if (!isOpen(cells[witness])) continue;
    let covered = 0;
    for (let other = fillNeighbours(position, witness, aroundWitness) - 1; other >= 0; other--) {
      if (!isOpen(cells[aroundWitness[other]])) covered++;
    }
    if (covered === cells[witness]) return true;
  }
  return false;
}

/** Whether a number beside the cell has all its mines elsewhere, each of them plain or in `mines`. */
export function isPlainSafe(position: Position, cell: Cell, mines: ReadonlySet<Cell>): boolean {
  const { cells } = position;
  for (let index = fillNeighbours(position, cell, aroundCell) - 1; index >= 0; index--) {
    const clue = aroundCell[index];
    if (!isOpen(cells[clue])) continue;
    let found = 0;
    for (let next = fillNeighbours(position, clue, aroundClue) - 1; next >= 0; next--) {
      const other = aroundClue[next];
      if (other !== cell && !isOpen(cells[other]) && (mines.has(other) || isPlainMine(position, other)))
        found++;
    }
    if (found === cells[clue]) return true;
  }
  return false;
}
