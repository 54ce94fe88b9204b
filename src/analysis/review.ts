import type { Cell } from '../core/grid.ts';
import type { Progress } from '../core/notice.ts';
import { isAssist, type Replay } from '../core/replay.ts';
import { reusingCounter } from '../solver/count/survey.ts';
import { type Advice, adviseOn } from './advice.ts';
import { ClickWalk } from './clicks.ts';
import { type Loss, lossOf } from './loss.ts';
import { type Overview, overviewOf } from './overview.ts';
import { type Stretch, StretchTimer } from './stretches.ts';
import { isCountedMove, type Judgement } from './verdict.ts';

/** A move that changed the board. Opens and chords have a verdict and a risk; flags have neither. */
export interface ReviewedMove extends Partial<Judgement>, Advice {
  /** Its place in the replay's events. */
  readonly eventIndex: number;
  readonly timeMs: number;
  readonly action: 'open' | 'chord' | 'flag' | 'unflag';
  readonly cell: Cell;
  /** The time since the click before it, and what that went on. */
  readonly stretch: Stretch;
  readonly hitMine?: true;
  /** It was taken back, and not made again by a redo. It still counts. */
  readonly undone?: true;
  /** The solver made it. Its risk counts against the game, but the move is not the player's. */
  readonly bySolver?: true;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly stretches: readonly Stretch[];
  readonly overview: Overview;
}

const PROGRESS_EVERY = 1024;

/** Judges each open and chord from what the player could see just before it. */
export function reviewGame(replay: Replay, onProgress?: Progress): Review {
  const { loss, ...judged } = reusingCounter(() => judgeMoves(replay, onProgress));
  return { ...judged, overview: overviewOf(replay, judged, loss) };
}

/** Apart from the overview, so that a long game's walk is freed before the overview plays it again. */
function judgeMoves(replay: Replay, onProgress?: Progress): Omit<Review, 'overview'> & { loss?: Loss } {
  const { layout, events } = replay;
  // A guess that a hint gave must not be marked down, so an assisted game is weighed as hints weigh it.
  const effort = events.some(isAssist) ? 'normal' : 'fast';
  const walk = new ClickWalk(replay);
  const { judge } = walk;
  const timer = new StretchTimer(replay, judge);
  const made: ReviewedMove[] = [];
  let loss: Loss | undefined;
  for (const click of walk.clicks()) {
    const { eventIndex, timeMs, action, cell, judgement, hitMine, bySolver } = click;
    const stretch = timer.add(click);
    if (click.isWasted || !isCountedMove(judge.position, click)) continue;
    const judged = judgement && {
      ...judgement,
      ...adviseOn(judge.position, click, judgement, { layout, effort, analysis: () => judge.analysis() }),
    };
    if (judged && hitMine) loss ??= lossOf(click, judged);
    // A spread would double the memory of each move, and a game can have half a million.
    const kind = action === 'question' ? 'unflag' : action;
    const move: ReviewedMove = judged
      ? { eventIndex, timeMs, action: kind, cell, stretch, verdict: judged.verdict, risk: judged.risk }
      : { eventIndex, timeMs, action: kind, cell, stretch };
    made.push(Object.assign(move, judged, hitMine && { hitMine }, bySolver && { bySolver }));
    const hadToThink = judgement && stretch.cause !== 'one-number';
    if (hadToThink || made.length % PROGRESS_EVERY === 0) onProgress?.(eventIndex / events.length);
  }
  const moves = made.map(
    (move): ReviewedMove => (walk.undone.has(move.eventIndex) ? { ...move, undone: true } : move),
  );
  return { moves, stretches: timer.finish(walk.timeMs), loss };
}
