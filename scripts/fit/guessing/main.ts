import { LEVELS } from '../../../src/core/board.ts';
import type { Weights } from '../../../src/solver/guessing/score.ts';
import { fitWeights } from './fit-weights.ts';
import { selfPlay } from './self-play.ts';

const SEED = 'weights';
/** Expert games, classic and modern. */
const COURSES = [
  { mode: 'safe', games: 45_000 },
  { mode: 'opening', games: 10_000 },
] as const;
const DECIMALS = 3;

/** The text of `weights.ts`. */
export function fitGuessing(): string {
  const samples = COURSES.flatMap((course) => [
    ...selfPlay({ ...LEVELS.expert, ...course, seed: `${SEED} ${course.mode}` }),
  ]);
  return sourceOf(fitWeights(samples));
}

function sourceOf(weights: Weights): string {
  const lines = Object.entries(weights).map(
    ([name, weight]) => `  ${name}: ${Number(weight.toFixed(DECIMALS))},\n`,
  );
  return `// Made by \`npm run fit\`. docs/solver.md gives the method.
import type { Weights } from './score.ts';

export const WEIGHTS: Weights = {
${lines.join('')}};
`;
}
