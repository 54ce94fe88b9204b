// Made by `npm run fit`. docs/solver.md gives the method.
import type { Weights } from './score.ts';

export const WEIGHTS: Weights = {
  risk: 0.832,
  exposure: 0.303,
  progressByCell: 0.545,
  progressByClearing: 0.255,
  stall: 0.039,
  bestRisk: 0.596,
  secondRisk: 0.323,
};
