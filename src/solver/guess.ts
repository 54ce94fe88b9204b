import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import type { Analysis } from './analyse.ts';

export const EFFORTS = ['fast', 'normal', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Why a guess is the best one. */
export type GuessReason =
  'first' | 'safest' | 'look-ahead' | 'informative' | 'unavoidable' | 'endgame' | 'region' | 'estimate';

export interface Guess {
  readonly cell: Cell;
  /** The chance that the cell holds a mine. */
  readonly risk: number;
  readonly reason: GuessReason;
  /** The exact chance of winning with best play, where every ending was searched. */
  readonly winChance?: number;
}

export interface GuessOptions {
  readonly effort?: Effort;
}

/** The cell to open in a position that has no certainly safe one. */
export function bestGuess(_position: Position, analysis: Analysis, _options: GuessOptions = {}): Guess {
  const { probabilities } = analysis;
  let cell = probabilities.findIndex((risk) => !Number.isNaN(risk));
  probabilities.forEach((risk, other) => {
    if (risk < probabilities[cell]) cell = other;
  });
  return { cell, risk: probabilities[cell], reason: 'safest' };
}
