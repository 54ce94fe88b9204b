import type { Progress } from '../core/notice.ts';
import {
  type Generated,
  type GenerateOptions,
  generate as generateUnchecked,
} from '../generator/generate.ts';
import { anObject, aSeed, perhapsAFunction } from './guards.ts';

/** Lays the mines for a first click. */
export function generate(options: GenerateOptions, onProgress?: Progress): Generated {
  aSeed(anObject('options', options).seed);
  return generateUnchecked(options, perhapsAFunction('onProgress', onProgress));
}
