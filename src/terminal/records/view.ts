import type { Language } from '../../messages/language.ts';
import { withAsciiSigns } from '../signs.ts';
import { type Alignment, padToWidth, textWidth } from '../text-width.ts';

export interface Typesetting {
  readonly language: Language;
  /** No line is wider. It may be `Infinity`. */
  readonly width: number;
  readonly ascii: boolean;
}

export const GAP = '  ';

function widestOf(cells: readonly string[]): number {
  return cells.reduce((widest, cell) => Math.max(widest, textWidth(cell)), 0);
}

/** The cells of a column, all as wide as the widest. */
export function aligned(cells: readonly string[], side: Alignment): string[] {
  const width = widestOf(cells);
  return cells.map((cell) => padToWidth(cell, width, side));
}

/** Aligned columns, side by side. */
export function rowsOf(columns: readonly (readonly string[])[]): string[] {
  return columns[0].map((_, row) =>
    columns
      .map((column) => column[row])
      .join(GAP)
      .trimEnd(),
  );
}

export function inAlphabet(text: string, { ascii }: Typesetting): string {
  return ascii ? withAsciiSigns(text) : text;
}
