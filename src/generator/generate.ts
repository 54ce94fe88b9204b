import type { Progress } from '../core/notice.ts';
import { type Generated, type GenerateOptions, layMines } from './lay-mines.ts';
import { findNeeding } from './needs-search.ts';

export type { Generated, GenerateOptions };

/** Lays the mines for a first click. */
export function generate(options: GenerateOptions, onProgress?: Progress): Generated {
  return layMines(options, onProgress, findNeeding);
}
