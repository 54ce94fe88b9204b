// CPU time a game on classic expert, in yardsticks: the time that sgt-mines takes to make one expert board.
// Win rates need far more games than these; `demine simulate` measures them.
import { simulate } from '../../src/analysis/simulate.ts';
import { LEVELS } from '../../src/core/board.ts';
import type { Position } from '../../src/core/position.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { bestGuess, type Effort } from '../../src/solver/guess.ts';
import { cpuMs, report } from '../measure.ts';
import { PEER, peerMsPerBoard } from '../tatham.ts';

const RUNS: readonly { effort: Effort; games: number; yardsticks?: number }[] = [
  { effort: 'fast', games: 5000, yardsticks: 0.5 },
  { effort: 'normal', games: 3000, yardsticks: 2 },
  { effort: 'deep', games: 600 },
];

export function run(): void {
  const yardstick = PEER && peerMsPerBoard(PEER, LEVELS.expert, 500);
  if (yardstick) report('The yardstick', yardstick, 'ms');
  else console.log('sgt-mines was not found, so there is no yardstick.');
  for (const { effort, games, yardsticks } of RUNS) {
    simulate({ ...LEVELS.expert, effort, seed: 'warm', games: games / 5 });
    const ms = cpuMs(() => simulate({ ...LEVELS.expert, effort, seed: 'bench', games })) / games;
    report(`${effort}, mean of ${games} games`, ms, 'ms');
    if (yardstick) report('  which is', ms / yardstick, 'yardsticks', { atMost: yardsticks });
  }
  report('Slowest normal move in 2000 games, each from scratch', slowestMoveMs(2000), 'ms', { atMost: 250 });
}

function slowestMoveMs(games: number): number {
  let slowest = 0;
  const strategy = (position: Position): number[] => {
    let cells: number[] = [];
    const ms = cpuMs(() => {
      const analysis = analyse(position);
      cells = analysis.safe.length > 0 ? analysis.safe : [bestGuess(position, analysis).cell];
    });
    slowest = Math.max(slowest, ms);
    return cells;
  };
  simulate({ ...LEVELS.expert, seed: 'bench', games, strategy });
  return slowest;
}
