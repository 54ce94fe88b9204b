// How long a player waits for the next puzzle, and for a board that needs a skill.
import { LEVELS } from '../../src/core/board.ts';
import { hasCode } from '../../src/core/errors.ts';
import { generate } from '../../src/generator/generate.ts';
import { NEEDS } from '../../src/generator/need.ts';
import { findPuzzle, TOPICS } from '../../src/learn/puzzles/find.ts';
import { cpuMs, report } from '../measure.ts';

const PUZZLES = 100;
const BOARDS = 20;

export function run(): void {
  for (const topic of TOPICS) {
    const times = timesOf(PUZZLES, (seed, index) => findPuzzle({ topic, seed, index }));
    report(`A puzzle of ${topic}, 95th percentile of ${PUZZLES}`, times[0.95 * PUZZLES - 1], 'ms', {
      atMost: 100,
    });
  }
  for (const needs of NEEDS) {
    const times = timesOf(BOARDS, (seed, index) => generate({ ...LEVELS.expert, needs, seed, index }));
    report(`Expert that needs ${needs}, slowest of ${BOARDS}`, times[BOARDS - 1], 'ms', { atMost: 1000 });
  }
  for (const side of [4, 9, 100, 1000])
    report(
      `Refusing ${side}×${side} with one mine`,
      cpuMs(() => refuse(side)),
      'ms',
      { atMost: 5000 },
    );
}

/** Ascending, after a fifth as many others to warm up. */
function timesOf(count: number, work: (seed: string, index: number) => unknown): number[] {
  for (let index = 0; index < count / 5; index++) work('warm', index);
  return Array.from({ length: count }, (_, index) => cpuMs(() => work('bench', index))).sort(
    (one, other) => one - other,
  );
}

function refuse(side: number): void {
  try {
    generate({ width: side, height: side, mines: 1, needs: 'supposition', seed: 'bench' });
  } catch (error) {
    if (hasCode(error, 'no-board-needs')) return;
    throw error;
  }
  throw new Error('One mine cannot need a supposition');
}
