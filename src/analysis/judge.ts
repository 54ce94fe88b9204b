import type { Cell } from '../core/grid.ts';
import type { Move } from '../core/move.ts';
import { chordTargets, type Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import { fiftyFiftyPartner } from './fifty-fifty.ts';

export const VERDICTS = ['first', 'proven', 'blunder', 'forced-guess', 'needless-guess', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The chance of hitting a mine. For `unknown` it is an estimate, or `null` if there is none. */
  readonly risk: number | null;
  /** The two cells of the unavoidable 50/50 that the move took. */
  readonly fiftyFifty?: readonly [Cell, Cell];
}

export const PROVEN: Judgement = { verdict: 'proven', risk: 0 };

/** The cells that an open or a chord uncovers before any flood. */
export function cellsOpenedBy(position: Position, { action, cell }: Move): Cell[] {
  return action === 'chord' ? chordTargets(position, cell) : [cell];
}

/** Judges the opening of some cells together, in a position that has an open cell. */
export function judgeOpening(position: Position, cells: readonly Cell[], analysis: Analysis): Judgement {
  const risky = cells.filter((cell) => !analysis.safe.includes(cell));
  if (risky.length === 0) return PROVEN;
  if (risky.some((cell) => analysis.mines.includes(cell))) return { verdict: 'blunder', risk: 1 };
  const alone = { risk: analysis.probabilities[risky[0]], certainMine: false, exact: true };
  const { risk, certainMine, exact } = risky.length === 1 ? alone : jointRisk(position, risky);
  if (certainMine) return { verdict: 'blunder', risk: 1 };
  if (!exact || !analysis.exact) return { verdict: 'unknown', risk };
  const partner = risky.length === 1 ? fiftyFiftyPartner(position, analysis, risky[0]) : undefined;
  if (partner !== undefined) return { verdict: 'forced-guess', risk, fiftyFifty: [risky[0], partner] };
  return { verdict: analysis.safe.length === 0 ? 'forced-guess' : 'needless-guess', risk };
}

export function isGuess(verdict: Verdict | undefined): boolean {
  return verdict === 'forced-guess' || verdict === 'needless-guess';
}

export function isMistake(verdict: Verdict | undefined): boolean {
  return verdict === 'blunder' || verdict === 'needless-guess';
}
