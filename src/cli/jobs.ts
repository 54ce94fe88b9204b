// Spreading a command's work over threads.
import { wholeNumberOption } from './values.ts';

const MOST_JOBS = 256;

export function jobsOption(value: string): number {
  return wholeNumberOption('--jobs', value, 1, MOST_JOBS);
}
