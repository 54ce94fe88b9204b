import { countUpTo } from './numbers.ts';
import type { Replay, ReplayEvent } from './replay.ts';
import { ratesOf, type Score, Scorer } from './score.ts';

const COUNTS = ['solvedBbbv', 'freeBbbv', 'leftClicks', 'rightClicks', 'chords', 'effectiveClicks'] as const;

/** The figures of a game at any point in it. */
export class RunningScore {
  readonly final: Score;
  readonly #events: readonly ReplayEvent[];
  /** The `COUNTS` after each number of events, from none up. */
  readonly #counts: Int32Array;

  constructor({ layout, events }: Replay) {
    const scorer = new Scorer(layout);
    this.#events = events;
    this.#counts = new Int32Array((events.length + 1) * COUNTS.length);
    let at = COUNTS.length;
    for (const event of events) {
      scorer.see(event);
      const { score } = scorer;
      for (const name of COUNTS) this.#counts[at++] = score[name];
    }
    this.final = scorer.score;
  }

  /** After so many events, with the clock at `timeMs`. The outcome is that of the whole game. */
  at(eventCount: number, timeMs: number): Score {
    const [solvedBbbv, freeBbbv, leftClicks, rightClicks, chords, effectiveClicks] = this.#counts.subarray(
      eventCount * COUNTS.length,
    );
    const clicks = leftClicks + rightClicks + chords;
    const counts = {
      ...this.final,
      timeMs,
      solvedBbbv,
      freeBbbv,
      leftClicks,
      rightClicks,
      chords,
      clicks,
      effectiveClicks,
    };
    return { ...counts, ...ratesOf(counts) };
  }

  atTime(timeMs: number): Score {
    return this.at(this.eventsBy(timeMs), timeMs);
  }

  /** How many events there had been by a time. */
  eventsBy(timeMs: number): number {
    return countUpTo(this.#events.length, (index) => this.#events[index].timeMs, timeMs);
  }
}
