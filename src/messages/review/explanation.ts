// What a viewer says of the place where it stands.
import type { ReviewedMove } from '../../analysis/review.ts';
import type { Size } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import type { Hint } from '../../solver/hint.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import { cellLabelOf } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { type Presentation, presentHint, presentProof } from '../hint/index.ts';
import type { Language } from '../language.ts';
import { describeMove, presentAdvice } from './index.ts';

/** A step of a replay: a move, with its verdict once there is one, or the undoing of a move. */
export function describeViewerStep(
  { eventIndex, timeMs, move, undoes }: { eventIndex: number; timeMs: number; move: Move; undoes: boolean },
  reviewed: ReviewedMove | undefined,
  size: Size,
  language: Language,
): string {
  if (undoes) return gameText[language].undoing(cellLabelOf(size, move.cell));
  const action = move.action === 'question' ? 'unflag' : move.action;
  return describeMove(reviewed ?? { eventIndex, timeMs, action, cell: move.cell }, size, language);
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
