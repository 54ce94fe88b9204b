import { measureLayout } from '../../core/metrics.ts';
import type { Generated } from '../../generator/generate.ts';
import { formatLayout } from './board-text.ts';
import { toRecord } from './record.ts';
import { formatShareCode } from './share-code.ts';

export type GeneratedFormat = 'text' | 'json' | 'code';

/** A generated board as `demine generate` prints it, ending in a line break. */
export function formatGenerated(
  { layout, mode, logic, uniform, needs }: Generated,
  format: GeneratedFormat,
): string {
  if (format === 'text') return formatLayout(layout);
  const code = formatShareCode(layout);
  if (format === 'code') return `${code}\n`;
  const { bbbv } = measureLayout(layout);
  return `${JSON.stringify({ ...toRecord(layout), code, bbbv, mode, logic, uniform, needs })}\n`;
}
