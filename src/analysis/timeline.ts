import type { RunningScore } from '../core/running-score.ts';
import type { Review } from './review.ts';
import type { Cause } from './stretches.ts';
import { isGuess, isMistake } from './verdict.ts';

/** One of the equal parts that a game's time is cut into. */
export interface Slice {
  /** 3BV a second, over the time around it. */
  readonly pace: number;
  /** The longest stretch that it is part of, and what that went on. Without a review, 0 and none. */
  readonly waitMs: number;
  readonly cause?: Cause;
  /** The worst of the moves made in it, if any was not certain. */
  readonly mark?: 'mistake' | 'guess';
  readonly hasWasted?: true;
}

/** Pace is averaged over this share of the game, but over enough time to hold a few clicks. */
const PACE_WINDOW = { share: 0.1, leastMs: 2000 };

export function timelineOf(running: RunningScore, review: Review | undefined, count: number): Slice[] {
  const { timeMs } = running.final;
  const sliceAt = (ms: number): number => Math.min(count - 1, Math.floor((ms * count) / (timeMs || 1)));
  const slices: { -readonly [Key in keyof Slice]: Slice[Key] }[] = Array.from(
    { length: count },
    (_, index) => ({
      pace: paceAt(running, ((index + 0.5) * timeMs) / count),
      waitMs: 0,
    }),
  );
  for (const { endMs, durationMs, cause } of review?.stretches ?? []) {
    // A stretch has the slices whose middles it covers, or if it is too short for that, the one that it ends in.
    const last = Math.min(sliceAt(endMs), Math.max(0, Math.round((endMs * count) / (timeMs || 1)) - 1));
    const first = Math.min(last, Math.round(((endMs - durationMs) * count) / (timeMs || 1)));
    for (const slice of slices.slice(first, last + 1)) {
      if (durationMs > slice.waitMs) Object.assign(slice, { waitMs: durationMs, cause });
    }
    if (cause === 'wasted') slices[sliceAt(endMs)].hasWasted = true;
  }
  for (const move of review?.moves ?? []) {
    const slice = slices[sliceAt(move.timeMs)];
    if (isMistake(move)) slice.mark = 'mistake';
    else if (isGuess(move.verdict) || move.hitMine) slice.mark ??= 'guess';
  }
  return slices;
}

function paceAt(running: RunningScore, middleMs: number): number {
  const { timeMs } = running.final;
  const reach = Math.max(PACE_WINDOW.leastMs, PACE_WINDOW.share * timeMs) / 2;
  const [fromMs, toMs] = [Math.max(0, middleMs - reach), Math.min(timeMs, middleMs + reach)];
  const solved = running.atTime(toMs).solvedBbbv - running.atTime(fromMs).solvedBbbv;
  return toMs > fromMs ? Math.max(0, (1000 * solved) / (toMs - fromMs)) : 0;
}
