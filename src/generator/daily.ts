import { LEVEL_NAMES, LEVELS, type Level } from '../core/board.ts';
import { checkChoice, DemineError } from '../core/errors.ts';
import { type Cell, centreOf } from '../core/grid.ts';
import type { GenerateOptions } from './generate.ts';

/** The request that gives everyone the same no-guess board on a UTC day, written like `2026-12-25`. */
export function dailyOptions(level: Level, utcDay: string): GenerateOptions & { readonly start: Cell } {
  const board = LEVELS[checkChoice('level', level, LEVEL_NAMES)];
  // Another spelling of a day would be another seed, and so not the board that everyone else has.
  if (new Date(utcDay).toJSON() !== `${utcDay}T00:00:00.000Z`)
    throw new DemineError('bad-day', { value: utcDay });
  return { ...board, seed: dailySeed(utcDay), mode: 'no-guess', logic: 'any', start: centreOf(board) };
}

export function dailySeed(utcDay: string): string {
  return `daily ${utcDay}`;
}
