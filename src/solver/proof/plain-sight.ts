// The two steps of one clue, without the cost of building a proof, for callers that ask about very many cells.
import { type Cell, fillNeighbours, neighboursOf } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { touchesClue } from './nearness.ts';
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

/**
 * Few clues that say all that the board's clues do: enough crowded ones to show every plain mine,
 * and those that touch a cell that is not one.
 */
export function essentialClues(position: Position): Cell[] {
  const { cells } = position;
  const isShown = new Uint8Array(cells.length);
  const isEssential = new Uint8Array(cells.length);
  const unshownAround = (clue: Cell): Cell[] =>
    neighboursOf(position, clue).filter((cell) => !isOpen(cells[cell]) && !isShown[cell]);
  for (let cell = 0; cell < cells.length; cell++) {
    if (isOpen(cells[cell]) || isShown[cell] || !touchesClue(position, cell)) continue;
    const clues = cluesAround(position, cell);
    const witnesses = clues.filter((clue) => isCrowded(position, clue));
    if (witnesses.length === 0) for (const clue of clues) isEssential[clue] = 1;
    else {
      const gains = witnesses.map((clue) => unshownAround(clue).length);
      const witness = witnesses[gains.indexOf(Math.max(...gains))];
      isEssential[witness] = 1;
      for (const mine of unshownAround(witness)) isShown[mine] = 1;
    }
  }
  const essential: Cell[] = [];
  for (let clue = isEssential.indexOf(1); clue >= 0; clue = isEssential.indexOf(1, clue + 1))
    essential.push(clue);
  return essential;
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
