// Rows of text to a rectangle of signs. The hard part is blanks: they are spacing, padding, or cells.
import { DemineError } from '../../core/errors.ts';
import { checkSize, MAX_SIDE } from '../../core/grid.ts';
import type { Line } from './decode.ts';
import type { EntryRows } from './entry-rows.ts';
import { raggedRow } from './faults.ts';
import type { Unlabelled } from './labels.ts';
import { blanksAreCovered, blanksAreZeros, blanksMayBeZeros, type SignGrid } from './meaning.ts';
import type { ReadingNote } from './notes.ts';
import { BLANK, distinctSigns, isNumber, signsIn } from './signs.ts';

export interface Tabled {
  readonly table: SignGrid;
  readonly notes: readonly ReadingNote[];
}

type Source = Unlabelled & Pick<EntryRows, 'blanks' | 'taken'>;

const DELIMITERS = [',', ';', '\t', '|'];
const FRAMED = /^\s*\|.*\| ?$/;
const EMPTY_FIELD = /(?<=[^\s,;] *[,;\t|] *)[,;\t|](?=[\s,;|]*[^\s,;|])/;

/** The signs of rows in which blanks mean nothing. */
export function packedTable(rows: readonly Line[]): SignGrid {
  const table = rows.map(({ text }) => signsIn(text));
  const expected = table[0].length;
  for (const [index, row] of rows.entries()) {
    checkSize({ width: table[index].length, height: rows.length });
    // A spreadsheet's empty cell would shift the rest of its row.
    const gap = EMPTY_FIELD.exec(row.text);
    if (gap) throw new DemineError('empty-cell', { line: row.line, column: gap.index + 1 });
    if (table[index].length !== expected) throw raggedRow(row, table[index].length, expected);
  }
  return table;
}

/** The signs of a position's rows, with `BLANK` wherever a blank is a cell. */
export function positionTable(framed: Source): Tabled {
  const source = unframed(framed);
  const { rows, columns } = source;
  const delimiter = DELIMITERS.find((mark) => rows.every(({ text }) => text.includes(mark)));
  const tabled = delimiter ? delimitedTable(source, delimiter) : spacedTable(source);
  const table = tabled?.table ?? packedTable(framed.rows);
  checkSize({ width: table[0].length, height: table.length });
  if (columns && columns.count !== table[0].length) throw raggedRow(rows[0], table[0].length, columns.count);
  return tabled ?? { table, notes: [] };
}

function delimitedTable(source: Source, delimiter: string): Tabled | undefined {
  const { rows, hasRowLabels, blanks, columns } = source;
  const cellsIn = ({ text }: Line): string[] =>
    text.split(delimiter).map((field) => signsIn(field).join('') || BLANK);
  const blankRows = hasRowLabels ? [] : blanks.filter(({ text }) => text.includes(delimiter));
  const lines = withAdjoining(rows, blankRows);
  const fields = lines.map(cellsIn);
  if (fields.some((row) => row.some(isCrowded))) return refuseCrowded(lines, fields);
  const whole = rectangle(fields, columns?.count);
  const signs = distinctSigns(whole);
  if (!signs.has(BLANK)) return undefined;
  const isEven = fields.every((row) => row.length === fields[0].length);
  if (isEven && blanksAreCovered(signs) && !signs.has('?')) return { table: whole, notes: [] };
  const table = withoutPadding(whole, blanksMayBeZeros(signs));
  const hasBlanks = table.some((row) => row.includes(BLANK));
  const isRead = !hasBlanks || blanksAreZeros(table) || (isEven && blanksAreCovered(signs));
  if (!isRead && isEven) refuseGaps(lines, whole, delimiter);
  const read = isRead ? table : packedTable(rows);
  const size = { width: read[0].length, height: read.length };
  const isTrimmed = size.width < whole[0].length || size.height < whole.length;
  return { table: read, notes: isTrimmed ? [{ code: 'blank-edge', ...size }] : [] };
}

function isCrowded(field: string): boolean {
  return Array.from(field).length > 1;
}

/** A row may be one field. But among fields of one sign, `10` or `1,5` is a slip, and no run of cells. */
function refuseCrowded(lines: readonly Line[], fields: SignGrid): undefined {
  const isMixed = (row: readonly string[]): boolean =>
    row.some(isCrowded) && row.filter((field) => field !== BLANK).length > 1;
  const index = fields.findIndex(isMixed);
  if (index < 0) return undefined;
  const { text, line } = lines[index];
  const character = fields[index].find(isCrowded) ?? '';
  const column = Math.max(text.indexOf(character), 0) + 1;
  throw new DemineError('bad-character', { line, column, character, kind: 'position' });
}

/** Refuses the first blank within a row that holds something. A row of blanks alone is only a blank line. */
function refuseGaps(lines: readonly Line[], table: SignGrid, delimiter: string): void {
  const columns = table[0].map((_, column) => table.some((row) => row[column] !== BLANK));
  const [first, last] = [columns.indexOf(true), columns.lastIndexOf(true)];
  for (const [index, row] of table.entries()) {
    const gap = row.findIndex((sign, column) => sign === BLANK && column >= first && column <= last);
    if (gap < 0 || row.every((sign) => sign === BLANK)) continue;
    const before = lines[index].text.split(delimiter).slice(0, gap);
    throw new DemineError('empty-cell', {
      line: lines[index].line,
      column: before.join('').length + gap + 1,
    });
  }
}

/** Only where zeros are left blank does it matter in which column a sign stands. */
function spacedTable({ rows, margin, hasRowLabels, columns, blanks, taken }: Source): Tabled | undefined {
  const signs = distinctSigns(rows.map(({ text }) => signsIn(text)));
  if (signs.has('.') || !blanksMayBeZeros(signs)) return undefined;
  const widest = Math.max(...rows.map(({ text }) => Array.from(text.trimEnd()).length));
  const wideBlanks = hasRowLabels ? [] : blanks.filter(({ text }) => text.length >= widest);
  const lines = withAdjoining([...rows, ...emptyLinesAmong(rows, taken)], wideBlanks);
  const characters = lines.map(({ text }) => Array.from(text.slice(margin)));
  const places = [...new Set(characters.flatMap(placesOfSigns))];
  const first = Math.min(...places);
  const pitch = places.reduce((divisor, place) => greatestDivisor(divisor, place - first), 0) || 1;
  const cells = characters.map((row) =>
    row.filter((_, place) => (place - first) % pitch === 0).map((sign) => signsIn(sign)[0] ?? BLANK),
  );
  const table = withoutPadding(rectangle(cells, columns?.count), true);
  return blanksAreZeros(table) ? { table, notes: [] } : undefined;
}

function placesOfSigns(characters: readonly string[]): number[] {
  return characters.flatMap((character, place) => (signsIn(character).length > 0 ? place : []));
}

function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

/** Without the bars down both sides of a framed grid. */
function unframed(source: Source): Source {
  if (!source.rows.every(({ text }) => FRAMED.test(text))) return source;
  const inside = ({ text, line }: Line): Line => ({ text: text.replace(/^\s*\||\| ?$/g, ''), line });
  return { ...source, margin: 0, rows: source.rows.map(inside), blanks: source.blanks.map(inside) };
}

/** The lines between the rows that hold nothing, unless there are some between every two. */
function emptyLinesAmong(rows: readonly Line[], taken: ReadonlySet<number>): Line[] {
  const empty: Line[] = [];
  if (rows.every((row, index) => index === 0 || row.line > rows[index - 1].line + 1)) return empty;
  for (let index = 1; index < rows.length; index++) {
    for (let line = rows[index - 1].line + 1; line < rows[index].line && empty.length < MAX_SIDE; line++) {
      if (!taken.has(line)) empty.push({ text: '', line });
    }
  }
  return empty;
}

/** The rows in order, with those of the blank lines that lie among them or run on from them. */
function withAdjoining(rows: readonly Line[], blanks: readonly Line[]): Line[] {
  const byNumber = new Map([...blanks, ...rows].map((line) => [line.line, line]));
  let first = Math.min(...rows.map(({ line }) => line));
  let last = Math.max(...rows.map(({ line }) => line));
  while (byNumber.has(first - 1)) first--;
  while (byNumber.has(last + 1)) last++;
  return [...byNumber.values()]
    .filter(({ line }) => line >= first && line <= last)
    .sort((one, other) => one.line - other.line);
}

/** Fills short rows with blanks. Blanks past the width that the labels give are cut. */
function rectangle(rows: readonly string[][], labelled?: number): SignGrid {
  const filled = Math.max(...rows.map((row) => row.findLastIndex((sign) => sign !== BLANK) + 1));
  checkSize({ width: filled, height: 1 });
  const longest = Math.max(...rows.map((row) => row.length));
  const width = Math.max(filled, labelled ?? Math.min(longest, MAX_SIDE));
  return rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? BLANK));
}

/** Cuts each blank edge, unless it can be zeros: then all that it touches is open. */
function withoutPadding(table: SignGrid, mayBeZeros: boolean): SignGrid {
  const kept = (lines: SignGrid): [number, number] => {
    const isFilled = (line: readonly string[]): boolean => line.some((sign) => sign !== BLANK);
    const isOpen = (line: readonly string[]): boolean =>
      mayBeZeros && line.every((sign) => sign === BLANK || isNumber(sign));
    const first = lines.findIndex(isFilled);
    const last = lines.findLastIndex(isFilled);
    return [isOpen(lines[first]) ? 0 : first, isOpen(lines[last]) ? lines.length : last + 1];
  };
  const [left, right] = kept(table[0].map((_, column) => table.map((row) => row[column])));
  return table.slice(...kept(table)).map((row) => row.slice(left, right));
}
