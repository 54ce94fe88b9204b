// Finds the grids in text as people type and save it, whether they are layouts or positions.
// No line or cell that could be part of a grid is dropped in silence: it is read, refused, or named in a note.
import { MAX_SIDE } from '../../core/grid.ts';
import { type Entry, entriesOf } from './entries.ts';
import { rowsOfEntry } from './entry-rows.ts';
import { badCharacter, type GridKind, isLayoutSign } from './faults.ts';
import type { Headers } from './headers.ts';
import { withoutLabels } from './labels.ts';
import { readSigns } from './meaning.ts';
import type { ReadingNote } from './notes.ts';
import { scanPrintedGrid } from './printed-grid.ts';
import { isNumber, isSign, PLAIN_ROW, signsIn, signsOfLines } from './signs.ts';
import { packedTable, positionTable } from './table.ts';

/** A rectangle of Demine's own symbols and what the text says about it, not yet checked against each other. */
export interface Grid extends Headers {
  readonly kind: GridKind;
  readonly rows: readonly string[];
  /** Where it starts in its text. */
  readonly line: number;
  readonly notes: readonly ReadingNote[];
}

/**
 * Each grid of a text, of which there is at least one. With `layout` wanted, any other is refused. With
 * `position` wanted, dots alone are covered cells.
 */
export function* scanGrids(text: string, wanted?: GridKind): Generator<Grid> {
  const printed = wanted === 'layout' ? undefined : scanPrintedGrid(text);
  if (printed) yield printed;
  else for (const entry of entriesOf(text)) yield gridOf(entry, wanted);
}

/** What a grid with these signs is, or is meant to be. */
export function kindOf(signs: ReadonlySet<string>, headers: Headers, wanted?: GridKind): GridKind {
  const others = [...signs].filter((sign) => !isLayoutSign(sign));
  if (wanted === 'layout' || (signs.has('*') && (headers.start || others.length === 0))) return 'layout';
  const hidesMines = headers.continues !== undefined || (headers.mines && headers.mines.count !== 0);
  if (others.length === 0) return wanted ?? (hidesMines ? 'position' : 'layout');
  if (others.some((sign) => isNumber(sign) || 'Ff9'.includes(sign)) || !signs.has('.')) return 'position';
  // With no number in sight, `..#.` is a layout with the wrong sign for a mine.
  return others.join() === '?' && !signs.has('*') ? 'position' : 'layout';
}

function gridOf(entry: Entry, wanted?: GridKind): Grid {
  const headers: Headers = Object.assign({}, ...entry.lines.map((line) => line.headers));
  const found = rowsOfEntry(entry.lines, wanted);
  const unlabelled = withoutLabels(found.rows);
  const { rows } = unlabelled;
  const signs = signsOfLines(rows);
  const kind = kindOf(signs, headers, wanted);
  const isAllowed = kind === 'layout' ? isLayoutSign : isSign;
  const stray = ![...signs].every(isAllowed) && rows.find(({ text }) => !signsIn(text).every(isAllowed));
  if (stray) throw badCharacter(stray, kind);
  const grid = { ...headers, kind, line: found.rows[0].line };
  const notes = [...entry.notes, ...found.notes, ...unlabelled.notes];
  const texts = rows.map(({ text }) => text);
  if (!unlabelled.columns && isAsWritten(texts, kind, signs)) return { ...grid, rows: texts, notes };
  if (kind === 'layout') return { ...grid, rows: packedTable(rows).map((row) => row.join('')), notes };
  const tabled = positionTable({ ...found, ...unlabelled });
  const read = readSigns(tabled.table);
  return { ...grid, rows: read.rows, notes: [...read.notes, ...tabled.notes, ...notes] };
}

/** Whether the rows are already a grid of Demine's own symbols. */
function isAsWritten(rows: readonly string[], kind: GridKind, signs: ReadonlySet<string>): boolean {
  const fits =
    rows.length <= MAX_SIDE && rows[0].length <= MAX_SIDE && (kind === 'layout' || !signs.has('*'));
  return fits && rows.every((row) => row.length === rows[0].length && PLAIN_ROW.test(row));
}
