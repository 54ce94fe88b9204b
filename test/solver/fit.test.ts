import { expect, test } from 'vitest';
import { fitWeights } from '../../scripts/fit/guessing/fit-weights.ts';
import { selfPlay } from '../../scripts/fit/guessing/self-play.ts';
import { safetyOf, worthOf } from '../../src/solver/guessing/score.ts';

const samples = [...selfPlay({ width: 16, height: 12, mines: 40, seed: 'fit', games: 60 })];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('a trial lists every likely number, and shows the real one only if it was safe', () => {
  const trials = samples.flatMap((sample) => sample.trials);
  expect(trials.length).toBeGreaterThan(200);
  for (const { outcomes, value } of trials) {
    expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 2);
    expect(outcomes.filter(({ isReal }) => isReal).length).toBeLessThanOrEqual(value === undefined ? 0 : 1);
  }
});

test('the fit finds the weights that made the values', () => {
  const weights = {
    risk: 0.7,
    exposure: 0.2,
    progressByCell: 0.8,
    progressByClearing: 0.6,
    stall: 0.05,
    bestRisk: 0.4,
    secondRisk: 0.3,
  };
  const usual = 0.5;
  const madeUp = samples.map(({ logLayouts, trials }) => {
    const worths = trials.map(({ outcomes }) =>
      outcomes.reduce((worth, outcome) => worth - outcome.chance * (1 - worthOf(outcome, weights)), 1),
    );
    const shares = trials.map(
      ({ risk, exposure }, place) =>
        (safetyOf(risk, exposure, weights) * worths[place]) / mean(worths) + risk,
    );
    const values = shares.map((share) => usual * (1 + share - mean(shares)));
    return { logLayouts, trials: trials.map((trial, place) => ({ ...trial, value: values[place] })) };
  });
  const fitted = fitWeights(madeUp);
  for (const [name, weight] of Object.entries(weights)) expect(fitted[name], name).toBeCloseTo(weight, 2);
});
