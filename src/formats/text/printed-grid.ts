// Reads back the grid that the plain game prints, ruled or not, from among the lines pasted with it.
import { DemineError } from '../../core/errors.ts';
import { checkSize } from '../../core/grid.ts';
import type { Line } from './decode.ts';
import { badCharacter, raggedRow } from './faults.ts';
import type { Grid } from './grid.ts';
import type { Headers } from './headers.ts';
import { typedLinesOf } from './line-kinds.ts';
import { readSigns } from './meaning.ts';
import type { ReadingNote } from './notes.ts';
import { BLANK, COVERED_SIGNS, distinctSigns, signsIn } from './signs.ts';

const ROW = /^\s*(\d+) *\|(.*)$/;
const COLUMN_LABELS = /^\s*\|[\s|\d]*\d\s*$/;
/** The marks at the edges of a window onto a larger board. */
const WINDOW_EDGE = /^\s*(?:: *\||\d+ *\|(?:.*>\s*$| *<))/;
/** A wrong flag is `X` only beside the mine that was hit. Anywhere else it is someone's sign for covered. */
const LOST_GAME_SIGNS = new Map(Object.entries({ '!': BLANK, '*': BLANK, X: 'F' }));

interface PrintedRow extends Line {
  readonly cells: readonly string[];
}

/** Nothing if the text is not the plain game's. Of several grids, as in a whole pasted game, the last is read. */
export function scanPrintedGrid(text: string): Grid | undefined {
  if (!isPrinted(text)) return undefined;
  let headers: Headers = {};
  let rows: PrintedRow[] = [];
  let grids = 0;
  const leftOut: number[] = [];
  for (const source of typedLinesOf(text)) {
    const { line, kind } = source;
    const [, label, cells] = ROW.exec(source.text) ?? [];
    if (WINDOW_EDGE.test(source.text)) throw new DemineError('partial-grid', { line, column: 1 });
    headers = { ...headers, ...source.headers };
    if (label === undefined) {
      if ((kind === 'row' || kind === 'doubtful') && !COLUMN_LABELS.test(source.text)) leftOut.push(line);
      continue;
    }
    if (label === '1') [rows, grids] = [[], grids + 1];
    if (Number(label) !== rows.length + 1) throw new DemineError('partial-grid', { line, column: 1 });
    rows.push({ ...source, cells: cellsIn(cells) });
    checkSize({ width: 1, height: rows.length });
  }
  const read = readRows(rows);
  const notes = [...read.notes];
  if (grids > 1) notes.push({ code: 'only-last' });
  if (leftOut.length > 0) notes.push({ code: 'left-out', lines: leftOut });
  return { ...headers, kind: 'position', line: rows[0].line, rows: read.rows, notes };
}

/** People part cells with bars too. The game's grid has its column labels, and a number and its own signs in each row. */
function isPrinted(text: string): boolean {
  if (!text.includes('|') || !/^[ \t]{0,40}\d{1,4} *\|/m.test(text)) return false;
  let hasLabels = false;
  for (const { text: line, kind } of typedLinesOf(text)) {
    const [, label, cells] = ROW.exec(line) ?? [];
    if (COLUMN_LABELS.test(line) || WINDOW_EDGE.test(line)) hasLabels = true;
    else if (
      label === undefined ? kind === 'row' && line.includes('|') : label === '0' || hasOtherSigns(cells)
    ) {
      return false;
    }
  }
  return hasLabels;
}

function hasOtherSigns(cells: string): boolean {
  return signsIn(cells).some((sign) => COVERED_SIGNS.has(sign) && !'.?X'.includes(sign));
}

function cellsIn(text: string): string[] {
  // A ruled board of one column has no bar among its cells.
  const isRuled = text.includes('|') || text.trim() === '';
  return isRuled ? text.split('|').map((field) => field.trim() || BLANK) : signsIn(text);
}

function readRows(rows: readonly PrintedRow[]): { rows: string[]; notes: ReadingNote[] } {
  const signs = distinctSigns(rows.map(({ cells }) => cells));
  const covered = signs.has('.') ? '.' : BLANK;
  const table = rows.map((row) => {
    // What the end of a game uncovers is not part of the position.
    const cells = row.cells.map((sign) => {
      const shown = signs.has('!') ? LOST_GAME_SIGNS.get(sign) : undefined;
      return shown === BLANK ? covered : (shown ?? sign);
    });
    const isAllowed = (sign: string): boolean => /^[ .0-8Ff?X*]$/.test(sign);
    const label = ' '.repeat(row.text.indexOf('|'));
    if (!cells.every(isAllowed)) {
      const text = label + row.text.slice(label.length);
      throw badCharacter({ text, line: row.line }, 'position', (sign) => isAllowed(sign) || sign === '!');
    }
    checkSize({ width: cells.length, height: 1 });
    if (cells.length !== rows[0].cells.length) throw raggedRow(row, cells.length, rows[0].cells.length);
    return cells;
  });
  const read = readSigns(table);
  const isAsPrinted = (note: ReadingNote): boolean =>
    note.code === 'signs' && note.zero === undefined && !note.covered.includes('X');
  return { rows: read.rows, notes: read.notes.filter((note) => !isAsPrinted(note)) };
}
