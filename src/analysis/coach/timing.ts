// What the coach keeps of one game: small enough to index ten thousand, and to add up without judging them again.
import type { Replay } from '../../core/replay.ts';
import { type Cause, type Stretch, stretchesOf } from '../stretches.ts';

/** A longer wait is more likely a break than a thought, and counts as this long in costs and trends. */
const LONGEST_THOUGHT_MS = 60_000;

/** A click to look at again: its event, its time in the game, and the wait before it. */
export type ClickRef = readonly [eventIndex: number, timeMs: number, durationMs: number];

export interface CauseTiming {
  /** Of each stretch, in whole milliseconds. */
  durations: number[];
  /** Their sum without travel, and without breaks. */
  thoughtMs: number;
  travelMs?: number;
  longest?: ClickRef;
  /** The mistakes that this skill would have spared. */
  mistakes?: number;
  lastMistake?: ClickRef;
  /** The game was lost here, through a mistake or not. */
  loss?: 'mistake' | 'luck';
}

export interface GameTiming {
  readonly causes: Partial<Record<Cause, CauseTiming>>;
  /** The time that is left out because the player had help. */
  readonly assistedMs: number;
}

export function timingOf(replay: Replay): GameTiming {
  return timingOfStretches(stretchesOf(replay));
}

export function timingOfStretches(stretches: readonly Stretch[]): GameTiming {
  const causes: GameTiming['causes'] = {};
  const timingFor = (cause: Cause): CauseTiming => {
    causes[cause] ??= { durations: [], thoughtMs: 0 };
    return causes[cause];
  };
  const losing = stretches.find(({ hitMine }) => hitMine);
  let assistedMs = 0;
  for (const stretch of stretches) {
    const { eventIndex, endMs, cause, mistake } = stretch;
    // Rounding the ends, and not the lengths, keeps the sum whole.
    const durationMs = Math.round(endMs) - Math.round(endMs - stretch.durationMs);
    if (stretch.assisted) {
      assistedMs += durationMs;
      continue;
    }
    const click: ClickRef = [eventIndex, Math.round(endMs), durationMs];
    addWait(timingFor(cause), click, Math.round(stretch.travelMs ?? 0));
    if (mistake) {
      const missed = timingFor(mistake);
      missed.mistakes = (missed.mistakes ?? 0) + 1;
      missed.lastMistake = click;
    }
    if (stretch === losing) timingFor(mistake ?? cause).loss = mistake ? 'mistake' : 'luck';
  }
  return { causes, assistedMs };
}

function addWait(timing: CauseTiming, click: ClickRef, travelMs: number): void {
  const [, , durationMs] = click;
  timing.durations.push(durationMs);
  timing.thoughtMs += Math.min(durationMs - travelMs, LONGEST_THOUGHT_MS);
  if (travelMs > 0) timing.travelMs = (timing.travelMs ?? 0) + travelMs;
  if (durationMs <= LONGEST_THOUGHT_MS && durationMs > (timing.longest?.[2] ?? -1)) timing.longest = click;
}
