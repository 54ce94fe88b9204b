// Layouts and positions as text, in whichever of Demine's own forms the text turns out to be.
import { DemineError } from '../../core/errors.ts';
import { coordinatesOf } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Position } from '../../core/position.ts';
import { scanGrid } from './grid.ts';
import { firstJsonValue, isJson } from './json.ts';
import { isPrintedGrid, scanPrintedGrid } from './printed-grid.ts';
import { layoutFromRecord, positionFromRecord } from './record.ts';
import { layoutFromGrid, layoutRows, positionFromGrid, positionRows } from './rows.ts';

/** Reads a layout from a grid of `*` and `.`, or from a JSON record. */
export function parseLayout(text: string): Layout {
  if (!isJson(text)) return layoutFromGrid(scanGrid(text, 'layout'));
  const { value, line } = firstJsonValue(text);
  return layoutFromRecord(value, line);
}

/**
 * Reads a position from a grid of digits, `.` and `F`, a JSON record, or the plain game's printed grid.
 * `mines` gives the total where the text has none, and overrides it where it has.
 */
export function parsePosition(text: string, mines?: number): Position {
  if (isJson(text)) {
    const { value, line } = firstJsonValue(text);
    return positionFromRecord(value, line, mines);
  }
  return positionFromGrid(isPrintedGrid(text) ? scanPrintedGrid(text) : scanGrid(text, 'position'), mines);
}

/** Reads whichever of the two the text holds. A grid of dots alone is a position if it has mines to hide. */
export function parseLayoutOrPosition(text: string, mines?: number): Layout | Position {
  try {
    return parseLayout(text);
  } catch (layoutError) {
    if (!(layoutError instanceof DemineError)) throw layoutError;
    try {
      return parsePosition(text, mines);
    } catch (positionError) {
      throw text.includes('*') && !isPrintedGrid(text) ? layoutError : positionError;
    }
  }
}

/** A layout as a grid of `*` and `.`, under its start cell if it has one. */
export function formatLayout(layout: Layout): string {
  const header =
    layout.start === undefined ? '' : `start: ${coordinatesOf(layout, layout.start).join(' ')}\n`;
  return `${header}${layoutRows(layout).join('\n')}\n`;
}

/** A position as a grid of digits, `.` and `F`, under its mine total. */
export function formatPosition(position: Position): string {
  return `mines: ${position.mines}\n${positionRows(position).join('\n')}\n`;
}
