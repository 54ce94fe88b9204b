import type { Move } from '../../core/move.ts';
import type { LearnAction, Sheet } from '../../learn/sheet.ts';
import type { Walkthrough } from '../walkthrough.ts';

/** One board of a sitting, from the asking to the explaining. */
export interface Question {
  readonly sheet: Sheet;
  readonly walkthrough?: Walkthrough;
  /** It has nothing more to show. */
  readonly isFinished: boolean;
  play(move: Move): void;
  /** Takes only the actions that its sheet offers. */
  act(action: LearnAction): void;
}
