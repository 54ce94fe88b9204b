// Exact odds on positions from real play, and the time and memory that the worst positions can take.
import { simulate } from '../../src/analysis/simulate.ts';
import { type Board, LEVELS } from '../../src/core/board.ts';
import { numbersOf } from '../../src/core/layout.ts';
import { copyPosition, HIDDEN, type Position } from '../../src/core/position.ts';
import { createRandom } from '../../src/core/random.ts';
import { boardLabel } from '../../src/messages/figures.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestGuess } from '../../src/solver/guess.ts';
import { cpuMs, medianMs, report } from '../measure.ts';

const PLAYED: readonly Board[] = [
  ...Object.values(LEVELS),
  { width: 50, height: 50, mines: 500 },
  { width: 100, height: 100, mines: 2000 },
];

const SIDE = 1000;
type Picker = (row: number, column: number, draw: number) => boolean;

/** Which safe cells are open, and the percentage of mines. */
const HOSTILE: Record<string, [isOpen: Picker, percent: number]> = {
  'a lattice of clues two apart': [(row, column) => row % 2 === 1 && column % 2 === 1, 35],
  'long bands of clues': [(row, column) => row % 3 === 1 && column % 2 === 1, 30],
  'every third row open': [(row) => row % 3 === 1, 40],
  '110,000 lone clues': [(row, column) => row % 3 === 1 && column % 3 === 1, 30],
  '66,000 pairs of clues': [(row, column) => row % 3 === 1 && (column % 5) % 2 === 1, 30],
  '15% open at random': [(_row, _column, draw) => draw < 15, 20],
  '30% open at random': [(_row, _column, draw) => draw < 30, 20],
};

export function run(): void {
  for (const board of PLAYED) {
    const positions = positionsFromPlay(board);
    const ms = medianMs(() => positions.map((position) => analyse(position)), 0.5);
    report(`${boardLabel(board)}, mean of ${positions.length} positions`, ms / positions.length, 'ms');
  }
  for (const [name, [isOpen, percent]] of Object.entries(HOSTILE)) {
    const position = hostilePosition(isOpen, percent);
    let exact = false;
    const ms = cpuMs(() => {
      ({ exact } = analyse(position));
    });
    report(`${SIDE}×${SIDE}, ${name} (${exact ? 'exact' : 'estimated'})`, ms, 'ms', { atMost: 2000 });
  }
  report('Peak memory over all of them', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 500 });
}

/** Every position that the solver meets in some games, when it opens all the safe cells at each turn. */
function positionsFromPlay(board: Board): Position[] {
  const positions: Position[] = [];
  const strategy = (position: Position): number | number[] => {
    positions.push(copyPosition(position));
    const analysis = analyse(position);
    return analysis.safe.length > 0 ? analysis.safe : bestGuess(position, analysis, { effort: 'fast' }).cell;
  };
  simulate({
    ...board,
    seed: 'bench',
    mode: 'opening',
    games: Math.ceil(10_000 / board.mines / 2),
    strategy,
  });
  return positions;
}

function hostilePosition(isOpen: Picker, percent: number): Position {
  const random = createRandom('hostile');
  const open = new Uint8Array(SIDE * SIDE).map((_, cell) =>
    Number(isOpen(Math.floor(cell / SIDE), cell % SIDE, random.below(100))),
  );
  const mineAt = open.map((isClue) => Number(!isClue && random.below(100) < percent));
  const board = { width: SIDE, height: SIDE, mines: mineAt.reduce((sum, mine) => sum + mine, 0) };
  return {
    ...board,
    cells: numbersOf({ ...board, mineAt }).map((number, cell) => (open[cell] ? number : HIDDEN)),
  };
}
