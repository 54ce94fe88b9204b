import { type SimulateOptions, simulate as simulateUnchecked } from '../analysis/simulate.ts';
import type { WinRate } from '../analysis/win-rate.ts';
import type { Progress } from '../core/progress.ts';
import { anObject, aSeed, perhapsAFunction } from './guards.ts';

/** Plays games on the calling thread and counts the wins. */
export function simulate(options: SimulateOptions, onProgress?: Progress): WinRate {
  aSeed(anObject('options', options).seed);
  perhapsAFunction('strategy', options.strategy);
  return simulateUnchecked(options, perhapsAFunction('onProgress', onProgress));
}
