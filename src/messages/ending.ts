import type { Loss } from '../analysis/loss.ts';
import type { Earned } from '../analysis/statistics.ts';
import type { Size } from '../core/grid.ts';
import type { Score } from '../core/score.ts';
import type { Language } from './language.ts';
import { describeLoss } from './loss/index.ts';
import { describeEarned } from './storage/index.ts';

/** What there is to say of a game that has ended. */
export interface Ending {
  readonly score: Score;
  /** Whether `earned` or `loss` has been worked out. */
  readonly isExplained: boolean;
  readonly earned?: Earned;
  readonly loss?: Loss;
}

/** Why the game was lost, or what the win earned. The safe move is kept back, for the player to find. */
export function explainEnding({ earned, loss }: Ending, size: Size, language: Language): string {
  return loss
    ? describeLoss({ ...loss, safeCell: undefined }, size, language)
    : describeEarned(earned, language);
}
