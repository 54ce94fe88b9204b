import { HIDDEN } from '../../core/position.ts';
import type { Puzzle } from './puzzle.ts';
import { cellsIn, isCutOff } from './window.ts';

/** How much there is to take in, in cells looked at. The weights are chosen, and only rank puzzles of one skill. */
export function clutterOf(puzzle: Puzzle): number {
  const { position, window, answer } = puzzle;
  const shown = cellsIn(position, window);
  const marked = shown.filter((cell) => position.cells[cell] !== 0 && position.cells[cell] !== HIDDEN);
  const faded = shown.filter((cell) => isCutOff(position, window, cell));
  const inView = shown.length / 4 + marked.length + faded.length;
  if ('best' in puzzle) return inView;
  const cluesRead = puzzle.proofs.flatMap(({ steps }) => steps.flatMap(({ clues }) => clues));
  return inView + 3 * (answer.safe.length + answer.mines.length) + 3 * cluesRead.length;
}
