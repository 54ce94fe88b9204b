import { Game } from './game.ts';
import { measureLayout, solvedBbbv } from './metrics.ts';
import { applyEvent, isAssist, type Replay } from './replay.ts';

export type Outcome = 'won' | 'lost' | 'unfinished';

/** The figures that players compare games by. */
export interface Score {
  /** A game that was ever lost is `lost`, even if the move was undone. */
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly assisted: boolean;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** Opens, marks and chords, whether or not they changed anything. */
  readonly clicks: number;
  readonly effectiveClicks: number;
  /** `null` for a game that took no time. */
  readonly bbbvPerSecond: number | null;
  /** Solved 3BV per click; chords can take it above 1. `null` without a click. */
  readonly efficiency: number | null;
  /** The share of clicks that changed something. `null` without a click. */
  readonly correctness: number | null;
}

/** Plays a replay through the rules and scores it. */
export function scoreReplay({ layout, events }: Replay): Score {
  const game = new Game(layout);
  let everLost = false;
  let timeMs = 0;
  let clicks = 0;
  let effectiveClicks = 0;
  for (const event of events) {
    const wasPlaying = game.status === 'playing';
    const { refusal } = applyEvent(game, event);
    everLost ||= game.status === 'lost';
    if (!wasPlaying) continue;
    timeMs = event.timeMs;
    if (!('cell' in event) || event.action === 'start') continue;
    clicks++;
    if (!refusal) effectiveClicks++;
  }
  const { bbbv } = measureLayout(layout);
  const cleared = game.status === 'won';
  const solved = cleared ? bbbv : solvedBbbv(layout, game.position);
  const ending = cleared ? 'won' : 'unfinished';
  return {
    outcome: everLost ? 'lost' : ending,
    timeMs,
    assisted: events.some(isAssist),
    bbbv,
    solvedBbbv: solved,
    clicks,
    effectiveClicks,
    bbbvPerSecond: ratio(solved * 1000, timeMs),
    efficiency: ratio(solved, clicks),
    correctness: ratio(effectiveClicks, clicks),
  };
}

function ratio(top: number, bottom: number): number | null {
  return bottom === 0 ? null : top / bottom;
}
