// What a viewer says of the place where it stands.
import type { ReviewedMove } from '../../analysis/review.ts';
import type { Stretch } from '../../analysis/stretches.ts';
import type { Size } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import type { Score } from '../../core/score.ts';
import type { Hint } from '../../solver/hint.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import { cellLabelOf, secondsLabel } from '../figures.ts';
import { type Presentation, presentHint, presentProof } from '../hint/index.ts';
import type { Language } from '../language.ts';
import { causeName, describeMove, presentAdvice, reviewText } from './index.ts';

interface Step {
  readonly move: Move;
  readonly undoes: boolean;
  readonly number: number | undefined;
}

/** A step of a replay: a move, with its verdict once there is one, or the undoing of a move. */
export function describeViewerStep(
  { move, undoes, number }: Step,
  reviewed: ReviewedMove | undefined,
  { moveCount, game }: { readonly moveCount: number; readonly game: { readonly position: Size } },
  language: Language,
): string {
  const text = reviewText[language];
  const cell = cellLabelOf(game.position, move.cell);
  const action = move.action === 'question' ? 'unflag' : move.action;
  const made =
    number === undefined
      ? text.questionMark(cell)
      : describeMove(reviewed ?? { action, cell: move.cell }, game.position, language);
  const what = undoes ? reviewText[language].undoing(cell) : made;
  return number === undefined ? what : text.moveOf(number, moveCount, what);
}

/** How long a move took, and on what. */
export function describeStretch({ durationMs, travelMs, cause }: Stretch, language: Language): string {
  const travel = travelMs ? secondsLabel(travelMs) : undefined;
  return reviewText[language].took(causeName(cause, language), secondsLabel(durationMs), travel);
}

export type ViewerRemark =
  | { readonly kind: 'no-mistakes' }
  | { readonly kind: 'zini'; readonly zini: number; readonly played: Score }
  | { readonly kind: 'wasted'; readonly clicks: readonly Move[] };

export function describeViewerRemark(remark: ViewerRemark, language: Language): string {
  const text = reviewText[language];
  if (remark.kind === 'no-mistakes') return text.noMistakes;
  if (remark.kind === 'zini')
    return text.zini(remark.zini, remark.played.outcome === 'won' ? remark.played.clicks : undefined);
  const count = (action: Move['action']): number =>
    remark.clicks.filter((click) => click.action === action).length;
  const [left, chords] = [count('open'), count('chord')];
  return remark.clicks.length === 0
    ? text.noneWasted
    : text.wasted(left, remark.clicks.length - left - chords, chords);
}

/** What there was to know before a move: the review's advice, its proof, or else the hint that was to be had. */
export type Explanation =
  | { readonly kind: 'advice'; readonly move: ReviewedMove }
  | { readonly kind: 'proof'; readonly proof: Proof }
  | { readonly kind: 'hint'; readonly hint: Hint };

export function presentExplanation(explanation: Explanation, size: Size, language: Language): Presentation {
  if (explanation.kind === 'advice') return presentAdvice(explanation.move, size, language);
  if (explanation.kind === 'proof') return presentProof(explanation.proof, size, language);
  return presentHint(explanation.hint, 3, size, language);
}
