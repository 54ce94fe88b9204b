import type { ReviewedMove } from '../../analysis/review.ts';
import type { Cause } from '../../analysis/stretches.ts';

const KINDS: Partial<Record<Cause, 'routine' | 'guess' | 'wasted'>> = {
  'one-number': 'routine',
  flagging: 'routine',
  opening: 'routine',
  idle: 'routine',
  unknown: 'routine',
  guess: 'guess',
  wasted: 'wasted',
};

/** The colour of a cause, which is the same in the timeline and in the summary. */
export function kindOf(cause: Cause): string {
  return KINDS[cause] ?? 'pattern';
}

/** The colour of a move's dot. Scatter has the verdict of a mistake, but not its colour. */
export function dotClassOf({ verdict, scatter }: ReviewedMove): string {
  return `dot verdict-${scatter ? 'scatter' : (verdict ?? 'mark')}`;
}
