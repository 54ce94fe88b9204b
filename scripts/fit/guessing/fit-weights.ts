import { safetyOf, type Weights, worthOf } from '../../../src/solver/guessing/score.ts';
import { LeastSquares, type Row } from '../least-squares.ts';
import type { Sample, Trial } from './self-play.ts';

/** Where the search starts: a risk counts in full, and a safe cell brings another more often than not. */
const FIRST_GUESS: Weights = {
  risk: 1,
  exposure: 0,
  progressByCell: 1,
  progressByClearing: 1,
  stall: 0,
  bestRisk: 0.5,
  secondRisk: 0.5,
};
const NAMES = Object.keys(FIRST_GUESS) as (keyof Weights)[];
const ROUNDS = 5;
const NUDGE = 1e-4;
/** Only the order of the best few cells matters, so a cell counts for less the further it is behind. */
const NEAR_BEST = 0.04;

/** Fits scores to differ as the play-outs of one guess do, by the method of Gauss and Newton. */
export function fitWeights(samples: readonly Sample[]): Weights {
  const usualValueOf = usualValuesOf(samples);
  let weights = FIRST_GUESS;
  for (let round = 0; round < ROUNDS; round++) {
    const squares = new LeastSquares(NAMES.length + 1);
    const nudged = NAMES.map((name) => ({ ...weights, [name]: weights[name] + NUDGE }));
    for (const sample of samples) squares.addContrasts(rowsOf(sample, usualValueOf(sample), weights, nudged));
    const steps = squares.solve();
    // Looking ahead gives up on a cell by assuming that no position is worth more than 1.
    const stepped = NAMES.map((name, place) => [name, Math.max(weights[name] + steps[place], 0)]);
    weights = Object.fromEntries(stepped);
  }
  return weights;
}

/** For each trial: how its score moves with each weight, and how far the play-out was from that score. */
function rowsOf({ trials }: Sample, usual: number, weights: Weights, nudged: readonly Weights[]): Row[] {
  const worths = trials.map((trial) => meanWorthOf(trial, weights));
  const scale = (usual * trials.length) / worths.reduce((sum, worth) => sum + worth);
  const scores = trials.map((trial) => scoreOf(trial, weights));
  const nearness = scores.map((score) => Math.exp((score - Math.max(...scores)) / NEAR_BEST));
  const meanNearness = nearness.reduce((sum, each) => sum + each) / trials.length;
  return trials.map((trial, place) => {
    const slopes = nudged.map((other) => (scale * (scoreOf(trial, other) - scores[place])) / NUDGE);
    // The luck of the number shown has the mean 0, so it soaks up noise and shifts no weight.
    const real = trial.outcomes.find(({ isReal }) => isReal);
    const luck = real ? scale * (worthOf(real, weights) - worths[place]) : 0;
    // The risk is known exactly, so meeting a mine tells nothing and counts as the usual.
    const played = (trial.value ?? usual) - trial.risk * usual;
    return {
      figures: [...slopes, luck],
      target: played - scale * scores[place],
      weight: nearness[place] / meanNearness,
    };
  });
}

function scoreOf(trial: Trial, weights: Weights): number {
  return safetyOf(trial.risk, trial.exposure, weights) * meanWorthOf(trial, weights);
}

function meanWorthOf({ outcomes }: Trial, weights: Weights): number {
  return outcomes.reduce((worth, outcome) => worth - outcome.chance * (1 - worthOf(outcome, weights)), 1);
}

/** The mean value of a safe guess, among samples with about as many layouts left. */
function usualValuesOf(samples: readonly Sample[]): (sample: Sample) => number {
  const phaseOf = ({ logLayouts }: Sample): number => Math.floor(Math.sqrt(logLayouts));
  const sums: number[] = [];
  const counts: number[] = [];
  for (const sample of samples) {
    const phase = phaseOf(sample);
    for (const { value } of sample.trials) {
      if (value === undefined) continue;
      sums[phase] = (sums[phase] ?? 0) + value;
      counts[phase] = (counts[phase] ?? 0) + 1;
    }
  }
  return (sample) => sums[phaseOf(sample)] / counts[phaseOf(sample)] || 0;
}
