import { type Cell, distanceBetween } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { chordTargets, FLAG, type Position } from '../core/position.ts';

export const VERDICTS = ['first', 'proven', 'blunder', 'forced-guess', 'needless-guess', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The chance of hitting a mine. For `unknown` it is an estimate, or `null` if there is none. */
  readonly risk: number | null;
  /** The cells of the unavoidable 50/50 that the move took: first its own, then one of the other side. */
  readonly fiftyFifty?: readonly Cell[];
  /** The cells of a pocket that must be guessed in the end, if the move took it while cells elsewhere were safe. */
  readonly sealed?: readonly Cell[];
  /** A needless guess made on purpose, in clicking about for an opening. */
  readonly scatter?: true;
}

export const PROVEN: Judgement = { verdict: 'proven', risk: 0 };

/** The judgement of a first click that nothing protects. */
export function firstClick({ mines, cells }: Position): Judgement {
  return { verdict: 'first', risk: mines / cells.length };
}

/** The cells that an open or a chord uncovers before any flood. */
export function cellsOpenedBy(position: Position, { action, cell }: Move): Cell[] {
  return action === 'chord' ? chordTargets(position, cell) : [cell];
}

/** Whether a click that changes the board is one of a review's moves. A question mark is only if it lifts a flag. */
export function isCountedMove({ cells }: Position, { action, cell }: Move): boolean {
  return (action !== 'question' && action !== 'unflag') || cells[cell] === FLAG;
}

/** Two cells this near can touch one number, so a player who clicks one has the other before their eyes. */
export function inSightOf(position: Position, cell: Cell, cells: readonly Cell[]): Cell[] {
  return cells.filter((other) => distanceBetween(position, other, cell) <= 2);
}

export function isGuess(verdict: Verdict | undefined): boolean {
  return verdict === 'forced-guess' || verdict === 'needless-guess';
}

export function isMistake(judgement: Partial<Judgement> | undefined): boolean {
  return judgement?.verdict === 'blunder' || (judgement?.verdict === 'needless-guess' && !judgement.scatter);
}

/** A move to look at again: it lost, or it took a risk other than that of looking for an opening. */
export function isKeyMoment({
  verdict,
  scatter,
  hitMine,
}: Partial<Judgement> & { readonly hitMine?: true }): boolean {
  return hitMine ?? (verdict !== undefined && verdict !== 'proven' && verdict !== 'first' && !scatter);
}
