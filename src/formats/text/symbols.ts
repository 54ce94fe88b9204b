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

const decoder = new TextDecoder();

function rowsOf({ width, height }: Size, values: Uint8Array, symbols: string): string[] {
  // Plain loops, since a bot is sent a position on every turn.
  const codes = new Uint8Array(values.length);
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = symbols.charCodeAt(values[cell]);
  const text = decoder.decode(codes);
  const rows: string[] = [];
  for (let row = 0; row < height; row++) rows.push(text.slice(row * width, (row + 1) * width));
  return rows;
}
