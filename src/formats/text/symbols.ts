// Layouts and positions as rows of symbols.
import type { Size } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { PartialPosition } from '../../core/partial.ts';

// Each symbol stands at the index of the value that it shows.
export const LAYOUT_SYMBOLS = '.*';
export const POSITION_SYMBOLS = '012345678.F?';

export function layoutRows(layout: Layout): string[] {
  return rowsOf(layout, layout.mineAt, LAYOUT_SYMBOLS);
}

/** A question mark is written as a hidden cell. */
export function positionRows(position: PartialPosition): string[] {
  return rowsOf(position, position.cells, POSITION_SYMBOLS.replace('?', '.'));
}

function rowsOf({ width, height }: Size, values: Uint8Array, symbols: string): string[] {
  const text = new TextDecoder().decode(values.map((value) => symbols.charCodeAt(value)));
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}
