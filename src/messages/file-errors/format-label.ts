import type { Format } from '../../core/file-errors.ts';

const LABELS: Partial<Record<Format, string>> = {
  text: 'Demine',
  code: 'Demine',
  demine: '.demine',
  mine: '.mine',
  tatham: 'Tatham Mines',
};

/** What stands before the word for "file", in any language. */
export function formatLabel(format: Format): string {
  return LABELS[format] ?? format.toUpperCase();
}
