// What the coach keeps of one game: small enough to index ten thousand, and to add up without judging them again.
import type { Replay } from '../../core/replay.ts';
import { type Cause, type Stretch, stretchesOf } from '../stretches.ts';

/** A longer wait is more likely a break than a thought, and counts as this long in costs and trends. */
const LONGEST_THOUGHT_MS = 60_000;

/** A click to look at again: its event, its time in the game, and the wait before it. */
export type ClickRef = readonly [eventIndex: number, timeMs: number, durationMs: number];

export interface CauseTiming {
  readonly cause: Cause;
  /** Of each stretch, in whole milliseconds. */
  readonly durations: number[];
  /** Their sum without travel, and without breaks. */
  thoughtMs: number;
  travelMs: number;
  longest: ClickRef | undefined;
  /** The mistakes that this skill would have spared, and how many of those were blunders. */
  mistakes: number;
  blunders: number;
  lastMistake: ClickRef | undefined;
  /** The game was lost here, through a mistake or not. */
  loss: 'mistake' | 'luck' | undefined;
}

export interface GameTiming {
  /** Those that came up. */
  readonly causes: readonly CauseTiming[];
  /** The time that is left out because the player had help. */
  readonly assistedMs: number;
}

export function timingOf(replay: Replay): GameTiming {
  return timingOfStretches(stretchesOf(replay));
}

export function timingOfStretches(stretches: readonly Stretch[]): GameTiming {
  const causes = new Map<Cause, CauseTiming>();
  const timingFor = (cause: Cause): CauseTiming => {
    const timing = causes.get(cause) ?? emptyTiming(cause);
    causes.set(cause, timing);
    return timing;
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
      missed.mistakes++;
      if (stretch.isBlunder) missed.blunders++;
      missed.lastMistake = click;
    }
    if (stretch === losing) timingFor(mistake ?? cause).loss = mistake ? 'mistake' : 'luck';
  }
  return { causes: [...causes.values()], assistedMs };
}

function emptyTiming(cause: Cause): CauseTiming {
  return {
    cause,
    durations: [],
    thoughtMs: 0,
    travelMs: 0,
    longest: undefined,
    mistakes: 0,
    blunders: 0,
    lastMistake: undefined,
    loss: undefined,
  };
}

function addWait(timing: CauseTiming, click: ClickRef, travelMs: number): void {
  const durationMs = click[2];
  timing.durations.push(durationMs);
  timing.thoughtMs += Math.min(durationMs - travelMs, LONGEST_THOUGHT_MS);
  timing.travelMs += travelMs;
  if (durationMs <= LONGEST_THOUGHT_MS && durationMs > (timing.longest?.[2] ?? -1)) timing.longest = click;
}
