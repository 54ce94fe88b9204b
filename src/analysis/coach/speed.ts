// How quick a player is at one skill: against their own pace, and against their earlier games.
import { FEWEST_SAMPLES, isSurelyPositive, Mean, surelyDiffer } from './evidence.ts';
import type { SkillSample } from './tally.ts';

/** The mean thought for one move, in earlier and in later games. */
export interface Trend {
  /** `steady` is any change that may be chance. */
  readonly direction: 'faster' | 'slower' | 'steady';
  readonly earlierMs: number;
  readonly laterMs: number;
}

/** A move's mean thought beside the pace of the same games, and all the thought beyond that pace. */
export interface Speed {
  readonly moveMs: number;
  readonly paceMs: number;
  readonly excessMs: number;
  readonly isSurelySlow: boolean;
}

/** A difference that is sure, but smaller than this, is not worth a player's attention. */
const NOTABLE_RATIO = { slow: 1.25, trend: 1.1 };
/** Waits are skewed, so they are compared by their logarithms. No click takes less than this. */
const QUICKEST_MS = 20;

function logOf(ms: number): number {
  return Math.log(Math.max(ms, QUICKEST_MS));
}

/** `undefined` if no game has both the skill and a pace. */
export function speedOf(samples: readonly SkillSample[]): Speed | undefined {
  const logRatio = new Mean();
  const total = { moves: 0, thoughtMs: 0, atPaceMs: 0 };
  for (const { moves, thoughtMs, paceMs } of samples) {
    if (paceMs === undefined) continue;
    logRatio.add(logOf(thoughtMs / moves) - logOf(paceMs));
    total.moves += moves;
    total.thoughtMs += thoughtMs;
    total.atPaceMs += moves * paceMs;
  }
  const { moves, thoughtMs, atPaceMs } = total;
  if (moves === 0) return undefined;
  return {
    moveMs: thoughtMs / moves,
    paceMs: atPaceMs / moves,
    excessMs: thoughtMs - atPaceMs,
    isSurelySlow: isSurelyPositive(logRatio) && thoughtMs >= NOTABLE_RATIO.slow * atPaceMs,
  };
}

/** Between the samples before `split` and the rest. They are in order of date. */
export function trendOf(samples: readonly SkillSample[], split: number): Trend | null {
  if (Math.min(split, samples.length - split) < FEWEST_SAMPLES) return null;
  const [earlier, later] = [samples.slice(0, split), samples.slice(split)].map(thoughtIn);
  const isNotable = Math.max(earlier.ms, later.ms) > NOTABLE_RATIO.trend * Math.min(earlier.ms, later.ms);
  const isSure = isNotable && surelyDiffer(earlier.log, later.log);
  const way = later.ms < earlier.ms ? 'faster' : 'slower';
  return { direction: isSure ? way : 'steady', earlierMs: earlier.ms, laterMs: later.ms };
}

function thoughtIn(samples: readonly SkillSample[]): { ms: number; log: Mean } {
  const [plain, log] = [new Mean(), new Mean()];
  for (const { thoughtMs, moves } of samples) {
    plain.add(thoughtMs / moves);
    log.add(logOf(thoughtMs / moves));
  }
  return { ms: Math.round(plain.value), log };
}
