// Layouts and positions as text, in whichever of Demine's own forms the text turns out to be.
import { DemineError } from '../../core/errors.ts';
import { coordinatesOf } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { PartialPosition } from '../../core/partial.ts';
import type { Position } from '../../core/position.ts';
import type { GridKind } from './faults.ts';
import { type Grid, scanGrids } from './grid.ts';
import { firstJsonValue, isJson, withoutAsides } from './json.ts';
import { gridFromRecord } from './record.ts';
import {
  layoutFromGrid,
  type PositionReading,
  positionFromGrid,
  type TotalOptions,
  wholePosition,
} from './rows.ts';
import { layoutRows, positionRows } from './symbols.ts';

/** Reads a layout from a grid of `*` and `.`, or from a JSON record. */
export function parseLayout(text: string): Layout {
  return layoutFromGrid(onlyGrid(text, 'layout'));
}

/**
 * Reads a whole position from a grid, a JSON record, or the plain game's printed grid.
 * `mines` gives the total where the text has none, and overrides it where it has.
 */
export function parsePosition(text: string, mines?: number): Position {
  return wholePosition(parseReading(text, { mines }).position);
}

/** Reads a position that may be partial, and says how it was read. */
export function parseReading(text: string, options: TotalOptions): PositionReading {
  return positionFromGrid(onlyGrid(text, 'position'), options);
}

function onlyGrid(text: string, wanted: GridKind): Grid {
  const json = withoutAsides(text);
  if (isJson(json)) {
    const { value, line } = firstJsonValue(json);
    return gridFromRecord(value, line, wanted);
  }
  const [grid, next] = scanGrids(text, wanted);
  if (next) throw new DemineError('several-grids', { line: next.line });
  return grid;
}

/** A layout as a grid of `*` and `.`, under its start cell if it has one. */
export function formatLayout(layout: Layout): string {
  const header =
    layout.start === undefined ? '' : `start: ${coordinatesOf(layout, layout.start).join(' ')}\n`;
  return `${header}${layoutRows(layout).join('\n')}\n`;
}

/** A position as a grid of digits, `.` and `F`, under its mine total or the sides at which it goes on. */
export function formatPosition(position: PartialPosition): string {
  const { mines, continues = [] } = position;
  const header = continues.length > 0 ? `continues: ${continues.join(', ')}` : `mines: ${mines ?? 'unknown'}`;
  return `${header}\n${positionRows(position).join('\n')}\n`;
}
