import { LEVEL_NAMES, LEVELS, type Level } from '../core/board.ts';
import { checkChoice } from '../core/errors.ts';
import { centreOf } from '../core/grid.ts';
import type { GenerateOptions } from './generate.ts';

/** The request that gives everyone the same no-guess board on a UTC day, written like `2026-12-25`. */
export function dailyOptions(level: Level, utcDay: string): GenerateOptions & { readonly start: number } {
  const board = LEVELS[checkChoice('level', level, LEVEL_NAMES)];
  return { ...board, seed: `daily ${utcDay}`, mode: 'no-guess', logic: 'any', start: centreOf(board) };
}
