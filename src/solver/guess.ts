import { checkChoice } from '../core/errors.ts';
import type { Cell } from '../core/grid.ts';
import { isOpen, type Position } from '../core/position.ts';
import type { Analysis } from './analyse.ts';
import { DEFAULT_BUDGET } from './count/budget.ts';
import { oddsAfter, SAME_RISK, settleCertain } from './count/odds.ts';
import { survey } from './count/survey.ts';
import { EFFORTS, type Effort, LIMITS } from './guessing/effort.ts';
import { Guesser, type GuessReason, MOST_UNKNOWN } from './guessing/guesser.ts';

export { EFFORTS, type Effort, type GuessReason };

export interface Guess {
  readonly cell: Cell;
  /** The chance that the cell holds a mine. */
  readonly risk: number;
  readonly reason: GuessReason;
  /** The exact chance of winning by opening it and playing best after, where every ending was searched. */
  readonly winChance?: number;
}

export interface GuessOptions {
  /** How hard to think; `normal` by default. */
  readonly effort?: Effort;
}

/** The cell to open when none is certainly safe. The same position and effort always give the same cell. */
export function bestGuess(position: Position, analysis: Analysis, options: GuessOptions = {}): Guess {
  const effort = checkChoice('effort', options.effort ?? 'normal', EFFORTS);
  const { probabilities, exact, safe } = analysis;
  if (!position.cells.some(isOpen)) return { cell: 0, risk: probabilities[0], reason: 'first' };
  const unknown = probabilities.reduce((count, risk) => count + Number(risk < 1), 0);
  if (!exact || safe.length > 0 || unknown === 0 || unknown > MOST_UNKNOWN) return safestGuess(analysis);

  const { counter, odds: surveyed } = survey(position, DEFAULT_BUDGET);
  settleCertain(counter, surveyed);
  const odds = oddsAfter(counter, surveyed.census);
  if (!odds?.exact) return safestGuess(analysis);
  const guesser = new Guesser(counter, LIMITS[effort]);
  const { spot, reason, winChance: known } = guesser.choose(odds);
  const winChance = reason === 'unavoidable' || reason === 'region' ? guesser.winChance(odds, spot) : known;
  const cell = counter.frontier.cellOf(spot);
  return { cell, risk: probabilities[cell], reason, ...(winChance !== undefined && { winChance }) };
}

function safestGuess({ probabilities, exact, safe }: Analysis): Guess {
  let cell = safe[0] ?? probabilities.findIndex((risk) => !Number.isNaN(risk));
  for (let other = cell; other < probabilities.length; other++) {
    if (probabilities[other] < probabilities[cell] - SAME_RISK) cell = other;
  }
  return { cell, risk: probabilities[cell], reason: exact ? 'safest' : 'estimate' };
}
