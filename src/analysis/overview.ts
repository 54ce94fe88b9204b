import { lengthOf } from '../core/path.ts';
import type { Replay } from '../core/replay.ts';
import { type Score, scoreReplay } from '../core/score.ts';
import { type SpeedFigures, speedFiguresOf } from '../core/speed-figures.ts';
import { ziniOf } from '../core/zini.ts';
import { type Hesitation, hesitationsIn } from './hesitations.ts';
import type { Loss } from './loss.ts';
import type { Review } from './review.ts';
import type { Cause, Stretch } from './stretches.ts';
import { isGuess, isMistake, VERDICTS, type Verdict } from './verdict.ts';

/** The time that went on one cause. */
export interface TimeShare {
  readonly cause: Cause;
  readonly clicks: number;
  readonly timeMs: number;
  /** The part of it that the pointer spent on its way. */
  readonly travelMs: number;
}

export interface Overview extends Score, SpeedFigures {
  readonly stopsEarly: boolean;
  /** In pixels, 16 to a cell; `null` without a path. */
  readonly pathLength: number | null;
  /** How the game was first lost. */
  readonly loss?: Loss;
  /** The player's own opens and chords, by verdict. */
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** The share of those, after the first click, that were proven; `null` if there were none. */
  readonly provenShare: number | null;
  /** The guesses made, the solver's included, and the chance of surviving them all. */
  readonly guesses: number;
  readonly survivalChance: number;
  /** The player's own blunders and needless guesses, and apart from those the guesses that were scatter. */
  readonly mistakes: number;
  readonly scatter: number;
  /** The largest first. They add up to the game's time. */
  readonly timeShares: readonly TimeShare[];
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  readonly zini: number;
}

export function overviewOf(
  replay: Replay,
  { moves, stretches }: Omit<Review, 'overview'>,
  loss: Loss | undefined,
): Overview {
  const verdicts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>;
  let judged = 0;
  for (const { verdict, bySolver } of moves) {
    if (!verdict || bySolver) continue;
    verdicts[verdict]++;
    if (verdict !== 'first') judged++;
  }
  const guesses = moves.filter(({ verdict }) => isGuess(verdict));
  const score = scoreReplay(replay);
  return {
    ...score,
    ...speedFiguresOf(replay.layout, score),
    stopsEarly: replay.stopsEarly === true,
    pathLength: replay.path ? lengthOf(replay.path) : null,
    loss,
    verdicts,
    provenShare: judged === 0 ? null : verdicts.proven / judged,
    guesses: guesses.length,
    survivalChance: guesses.reduce((chance, { risk }) => chance * (1 - (risk ?? 0)), 1),
    mistakes: moves.filter((move) => isMistake(move) && !move.bySolver).length,
    scatter: moves.filter(({ scatter }) => scatter).length,
    timeShares: timeSharesOf(stretches),
    hesitations: hesitationsIn(replay, moves),
    zini: ziniOf(replay.layout),
  };
}

function timeSharesOf(stretches: readonly Stretch[]): TimeShare[] {
  const shares = new Map<Cause, TimeShare>();
  for (const { cause, durationMs, travelMs = 0 } of stretches) {
    const before = shares.get(cause) ?? { clicks: 0, timeMs: 0, travelMs: 0 };
    const clicks = before.clicks + Number(cause !== 'idle');
    shares.set(cause, {
      cause,
      clicks,
      timeMs: before.timeMs + durationMs,
      travelMs: before.travelMs + travelMs,
    });
  }
  return [...shares.values()].sort((one, other) => other.timeMs - one.timeMs);
}
