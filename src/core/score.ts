import { Game } from './game.ts';
import type { Layout } from './layout.ts';
import { BbbvCounter } from './metrics.ts';
import { applyEvent, isAssist, type Replay, type ReplayEvent } from './replay.ts';

export type Outcome = 'won' | 'lost' | 'unfinished';

/** The figures that players compare games by. */
export interface Score {
  /** A game that was ever lost is `lost`, even if the move was undone. */
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly assisted: boolean;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** The part of it that a start cell gave, which counts in neither 3BV/s nor efficiency. */
  readonly freeBbbv: number;
  /** Opens, marks and chords, whether or not they changed anything. */
  readonly clicks: number;
  /** The clicks by kind: opens, marks and chords, with whatever button or key they were made. */
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly chords: number;
  readonly effectiveClicks: number;
  /** `null` for a game that took no time. */
  readonly bbbvPerSecond: number | null;
  /** Solved 3BV per click; chords can take it above 1. `null` without a click. */
  readonly efficiency: number | null;
  /** The share of clicks that changed something. `null` without a click. */
  readonly correctness: number | null;
}

type Rate = 'bbbvPerSecond' | 'efficiency' | 'correctness';

/** Plays a replay through the rules and scores it. */
export function scoreReplay({ layout, events }: Replay): Score {
  const scorer = new Scorer(layout);
  for (const event of events) scorer.see(event);
  return scorer.score;
}

/** Keeps the score of a game, an event at a time. */
export class Scorer {
  readonly #game: Game;
  readonly #counter: BbbvCounter;
  readonly #clicks = { open: 0, mark: 0, chord: 0, effective: 0 };
  #everLost = false;
  #assisted = false;
  #timeMs = 0;
  #free = 0;

  constructor(layout: Layout) {
    this.#game = new Game(layout);
    this.#counter = new BbbvCounter(layout);
  }

  get score(): Score {
    const { open, mark, chord, effective } = this.#clicks;
    const { bbbv, solved } = this.#counter;
    const clicks = open + mark + chord;
    const ending = this.#game.status === 'won' ? 'won' : 'unfinished';
    const counts: Omit<Score, Rate> = {
      outcome: this.#everLost ? 'lost' : ending,
      timeMs: this.#timeMs,
      assisted: this.#assisted,
      bbbv,
      solvedBbbv: solved,
      freeBbbv: this.#free,
      clicks,
      leftClicks: open,
      rightClicks: mark,
      chords: chord,
      effectiveClicks: effective,
    };
    return Object.assign(counts, ratesOf(counts));
  }

  see(event: ReplayEvent): void {
    const game = this.#game;
    const { opened, status } = game;
    const { solved } = this.#counter;
    const { changed, refusal } = applyEvent(game, event);
    if (game.opened > opened) this.#counter.open(changed);
    if (game.opened < opened) this.#counter.cover(changed);
    if (event.action === 'start') this.#free += this.#counter.solved - solved;
    this.#everLost ||= game.status === 'lost';
    this.#assisted ||= !('cell' in event) && isAssist(event);
    if (status !== 'playing') return;
    this.#timeMs = event.timeMs;
    if (!('cell' in event) || event.action === 'start') return;
    this.#clicks[event.action === 'open' || event.action === 'chord' ? event.action : 'mark']++;
    if (!refusal) this.#clicks.effective++;
  }
}

export function ratesOf({
  timeMs,
  solvedBbbv,
  freeBbbv,
  clicks,
  effectiveClicks,
}: Omit<Score, Rate>): Pick<Score, Rate> {
  const earned = solvedBbbv - freeBbbv;
  return {
    bbbvPerSecond: ratio(earned * 1000, timeMs),
    efficiency: ratio(earned, clicks),
    correctness: ratio(effectiveClicks, clicks),
  };
}

function ratio(top: number, bottom: number): number | null {
  return bottom === 0 ? null : top / bottom;
}
