import { setImmediate } from 'node:timers/promises';
import { type Cell, coordinatesOf } from '../core/grid.ts';
import { toRecord } from '../formats/text/record.ts';
import { findPuzzle } from '../learn/puzzles/find.ts';
import type { Puzzle } from '../learn/puzzles/puzzle.ts';
import { cellsIn } from '../learn/puzzles/window.ts';
import { randomText } from '../node/host.ts';
import { SKILLS, type Skill } from '../solver/proof/skill.ts';
import { EXIT, type Run } from './context.ts';
import { printLines } from './output.ts';
import { wholeNumberOption } from './values.ts';

interface Options {
  readonly skill?: Skill;
  readonly count?: string;
  readonly seed?: string;
}

export const run: Run<Options> = async ({ skill, count = '1', seed = randomText() }, context) => {
  const end = wholeNumberOption('--count', count, 1);
  for (let index = 0; index < end; index++) {
    const puzzle = findPuzzle({ topic: skill ?? SKILLS[index % SKILLS.length], seed, index });
    await printLines([JSON.stringify(recordOf(puzzle))], context);
    // Lets a closed pipe be heard.
    await setImmediate();
  }
  return EXIT.done;
};

function recordOf(puzzle: Puzzle): object {
  const { position, skill, window, answer } = puzzle;
  const named = (cells: readonly Cell[]): object[] => cells.map((cell) => coordinatesOf(position, cell));
  const shown = cellsIn(position, window);
  return {
    ...toRecord(position),
    skill,
    window: named([shown[0], shown[shown.length - 1]]),
    answer: { safe: named(answer.safe), mines: named(answer.mines) },
    ...('best' in puzzle && { best: named(puzzle.best) }),
  };
}
