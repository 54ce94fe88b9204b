import { reviewGame } from '../analysis/review.ts';
import type { Cause } from '../analysis/stretches.ts';
import type { Verdict } from '../analysis/verdict.ts';
import type { Cell } from '../core/grid.ts';
import type { Replay } from '../core/replay.ts';
import type { Outcome } from '../core/score.ts';
import { checkLanguage, type Language } from '../messages/language.ts';
import { describeEnding } from '../messages/review/index.ts';
import { type Explained, explained } from './explained.ts';
import { aReplay, someOptions } from './guards.ts';
import { guessedMove, type NextMove } from './solve.ts';

/** A move that changed the board. Its proof is of a blunder's mine, or of the safe cell that a needless guess passed over. */
export interface ReviewedMove extends Explained {
  readonly timeMs: number;
  readonly action: 'open' | 'chord' | 'flag' | 'unflag';
  readonly cell: Cell;
  /** `null` for a flag. */
  readonly verdict: Verdict | null;
  /** The chance of hitting a mine; `null` for a flag, and where there is no estimate. */
  readonly risk: number | null;
  /** Where nothing was safe, the best guess that there was. */
  readonly bestGuess: NextMove | null;
  /** A needless guess made in clicking about for an opening, which is no mistake. */
  readonly scatter: boolean;
  /** The time since the click before, and what it went on: a skill, `flagging`, `opening` or `unknown`. */
  readonly durationMs: number;
  readonly cause: Cause;
  /** The part of that time that the mouse was on its way; `null` without a path. */
  readonly travelMs: number | null;
}

export interface Review {
  readonly outcome: Outcome;
  /** Why the game ended as it did. */
  readonly text: string;
  readonly timeMs: number;
  /** The share of opens and chords after the first that were proven; `null` if there were none. */
  readonly provenShare: number | null;
  /** The chance of surviving all the guesses that were made. */
  readonly survivalChance: number;
  readonly moves: readonly ReviewedMove[];
}

/** Judges each open and chord from what the player could see just before it. */
export function review(replay: Replay, options: { readonly language?: Language } = {}): Review {
  const { language = 'en' } = someOptions(options);
  checkLanguage(language);
  const checked = aReplay(replay);
  const { layout } = checked;
  const { overview, moves } = reviewGame(checked);
  const { outcome, timeMs, provenShare, survivalChance } = overview;
  return {
    outcome,
    text: describeEnding(overview, layout, language),
    timeMs,
    provenShare,
    survivalChance,
    moves: moves.map(
      ({ timeMs, action, cell, verdict = null, risk = null, proof, bestGuess, scatter, stretch }) => ({
        timeMs,
        action,
        cell,
        verdict,
        risk,
        ...explained(proof, layout, language),
        bestGuess: bestGuess ? guessedMove(bestGuess, layout, language) : null,
        scatter: scatter === true,
        durationMs: stretch.durationMs,
        cause: stretch.cause,
        travelMs: stretch.travelMs ?? null,
      }),
    ),
  };
}
