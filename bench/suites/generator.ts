// No-guess generation from the centre, beside Simon Tatham's Mines (Debian's sgt-puzzles) where it is installed.
import { type Board, LEVELS, type Mode } from '../../src/core/board.ts';
import { measureLayout } from '../../src/core/metrics.ts';
import { generate } from '../../src/generator/generate.ts';
import { cpuMs, report, type Target } from '../measure.ts';
import { PEER, peerMsPerBoard } from '../tatham.ts';

interface Race {
  readonly board: Board;
  readonly boards: number;
  readonly peerBoards: number;
  readonly timesFaster?: number;
  readonly bbbv?: Target;
  readonly shareOfRandomBbbv?: number;
}

const expertWith = (mines: number): Board => ({ ...LEVELS.expert, mines });
const square = (side: number): Board => ({ width: side, height: side, mines: Math.floor(side ** 2 / 5) });

const RACES: readonly Race[] = [
  { board: LEVELS.beginner, boards: 10_000, peerBoards: 2000 },
  { board: LEVELS.intermediate, boards: 5000, peerBoards: 1000 },
  {
    board: LEVELS.expert,
    boards: 3000,
    peerBoards: 500,
    timesFaster: 5,
    bbbv: { atLeast: 170.1, atMost: 172.5 },
  },
  { board: expertWith(130), boards: 2000, peerBoards: 300, timesFaster: 3, bbbv: { atLeast: 195 } },
  { board: expertWith(170), boards: 2000, peerBoards: 60, timesFaster: 5, bbbv: { atLeast: 195 } },
  { board: expertWith(200), boards: 2000, peerBoards: 3, timesFaster: 50, bbbv: { atLeast: 120 } },
  { board: square(100), boards: 200, peerBoards: 15, timesFaster: 5, shareOfRandomBbbv: 95 },
];

export function run(): void {
  if (!PEER) console.log('sgt-mines was not found, so there are no ratios to it.');
  RACES.forEach(race);
  const msPerCell = (side: number, boards: number): number => msPerBoard(square(side), boards) / side ** 2;
  const growth = msPerCell(316, 20) / msPerCell(100, 200);
  report('316×316 at 20%, time a cell against 100×100', growth, 'times', { atMost: 2 });
  report('1000×1000 at 20%', msPerBoard(square(1000), 4), 'ms');
}

function race({ board, boards, peerBoards, timesFaster, bbbv, shareOfRandomBbbv }: Race): void {
  const name = `${board.width}×${board.height}/${board.mines}`;
  const ours = msPerBoard(board, boards);
  report(`${name}, mean of ${boards}`, ours, 'ms');
  if (PEER) {
    const theirs = peerMsPerBoard(PEER, board, peerBoards);
    report(`  sgt-mines, mean of ${peerBoards}`, theirs, 'ms');
    report('  faster by', theirs / ours, 'times', { atLeast: timesFaster });
  }
  const mean = meanBbbv(board, boards, 'no-guess');
  report('  mean 3BV', mean, '', bbbv);
  const share = (100 * mean) / meanBbbv(board, boards, 'opening');
  report("  against a random board's", share, '%', { atLeast: shareOfRandomBbbv });
}

/** CPU time, after a quarter as many other boards to warm up. */
function msPerBoard(board: Board, boards: number): number {
  const deal = (seed: string, count: number): void => {
    for (let index = 0; index < count; index++) generate({ ...board, mode: 'no-guess', seed, index });
  };
  deal('warm', boards / 4);
  return cpuMs(() => deal('bench', boards)) / boards;
}

function meanBbbv(board: Board, boards: number, mode: Mode): number {
  let sum = 0;
  for (let index = 0; index < boards; index++) {
    sum += measureLayout(generate({ ...board, mode, seed: 'bench', index }).layout).bbbv;
  }
  return sum / boards;
}
