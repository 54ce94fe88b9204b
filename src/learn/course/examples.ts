// The worked example of each skill: a whole small board with nothing on it but the idea.
import { parsePosition } from '../../formats/text/board-text.ts';
import type { Need } from '../../generator/need.ts';
import { findPuzzle } from '../puzzles/find.ts';
import { Poser } from '../puzzles/pose.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { TaughtByExample } from './lessons.ts';

/** The mine total, then the rows. `!` is the covered cell that the example proves. */
const EXAMPLES: Readonly<Record<Need, readonly [number, ...string[]]>> = {
  'one-number': [2, '00000', '00111', '001.!', '001..'],
  '1-1': [3, '.....', '..!..', '11111', '00000'],
  '1-2': [7, '......', '.!....', '.2123.', '.1001.'],
  '1-2-1': [5, '.....', '.!...', '1213.', '0001.'],
  '1-2-2-1': [4, '....', '!...', '1221', '0000'],
  reduction: [5, '...100', '...210', '..!F20', '...F20'],
  hole: [4, '0001.', '1112.', '..1..', '..!..'],
  triangle: [4, '111..', '..1..', '..!..', '.....'],
  pair: [5, '.....', '!....', '124..', '001..'],
  corner: [6, '......', '..!...', '..213.', '..101.'],
  chain: [4, '01...', '12...', '..!..', '.....'],
  supposition: [4, '.....', '.!2..', '1....', '..22.'],
  total: [2, '..1001..', '!.1001..'],
};

export function exampleOf(topic: TaughtByExample): Puzzle {
  if (topic === 'guess' || topic === 'fifty-fifty') {
    return findPuzzle({ topic, seed: 'example', disguise: 'plain', plainestOf: 6 });
  }
  const [mines, ...rows] = EXAMPLES[topic];
  const position = parsePosition(rows.join('\n').replace('!', '.'), mines);
  const side = Math.max(position.width, position.height);
  const example = new Poser(position).anySafeCell(rows.join('').indexOf('!'), { side, share: 0 });
  if (!example) throw new Error(`The example of ${topic} has no proof`);
  return example;
}
