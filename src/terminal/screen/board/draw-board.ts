import type { Cell, Size } from '../../../core/grid.ts';
import type { Drawing } from '../drawing.ts';
import type { Arrangement } from './arrange.ts';
import type { TileSource } from './tiles.ts';
import type { Placement } from './viewport.ts';

export interface BoardPicture {
  readonly size: Size;
  readonly placement: Placement;
  readonly tileAt: TileSource;
  readonly cursor?: Cell;
}

export function drawBoard(drawing: Drawing, arrangement: Arrangement, picture: BoardPicture): void {
  const { canvas } = drawing;
  const { size, placement, tileAt } = picture;
  const { x, y, top, left, rows, columns, cellWidth } = placement;
  const glyphAt = cellWidth >> 1;
  for (let row = top; row < top + rows; row++) {
    // From the right, so that a sign after a glyph is not covered by the next cell.
    for (let column = left + columns - 1; column >= left; column--) {
      // The shades belong to the screen, so that scrolling over covered cells repaints none of them.
      const { glyph, style, before, after } = tileAt(
        row * size.width + column,
        (row - top + column - left) & 1,
      );
      const start = x + (column - left) * cellWidth;
      for (let part = 0; part < cellWidth; part++) {
        canvas.put(start + part, y + row - top, part === glyphAt ? glyph : ' ', style);
      }
      if (before && glyphAt > 0) canvas.put(start, y + row - top, before, style);
      if (after) canvas.put(start + glyphAt + 1, y + row - top, after, style);
    }
  }
  if (arrangement.hasRulers) drawRulers(drawing, arrangement.rulerRow, placement);
  if (picture.cursor !== undefined) drawCursor(drawing, picture, picture.cursor);
}

// In a narrow cell the closing bracket borrows the blank half of the next one.
function drawCursor(drawing: Drawing, { size, placement, tileAt }: BoardPicture, cursor: Cell): void {
  const { x, y, top, left, cellWidth } = placement;
  const tile = tileAt(cursor, 0);
  const middle = x + ((cursor % size.width) - left) * cellWidth + (cellWidth >> 1);
  drawing.write(
    middle - 1,
    y + Math.floor(cursor / size.width) - top,
    `[${tile.glyph}]`,
    drawing.look.clues.includes(tile) ? 'chosenClue' : 'chosen',
  );
}

/** Rows and columns are numbered from 1, as hints name them. */
function drawRulers(drawing: Drawing, rulerRow: number, placement: Placement): void {
  const { x, y, top, left, rows, columns, cellWidth } = placement;
  for (let row = 0; row < rows; row++) {
    const label = String(top + row + 1);
    drawing.write(x - 1 - label.length, y + row, label, 'faint');
  }
  // From the right, so that 1000 is kept and the number that it would touch gives way.
  let taken = Infinity;
  for (let column = columns - 1; column >= 0; column--) {
    const label = String(left + column + 1);
    const every = [1, 2, 5].find((step) => step * cellWidth > String(left + column + 2).length) ?? 10;
    const start = x + column * cellWidth + (cellWidth >> 1) + 1 - label.length;
    if ((left + column + 1) % every !== 0 || start + label.length >= taken) continue;
    drawing.write(start, rulerRow, label, 'faint');
    taken = start;
  }
}
