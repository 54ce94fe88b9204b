// Parts a text into its entries: each a grid, with the headers and other lines that belong to it.
import { DemineError } from '../../core/errors.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { type TypedLine, typedLinesOf } from './line-kinds.ts';
import type { ReadingNote } from './notes.ts';
import { isNumber, signsIn } from './signs.ts';

export interface Entry {
  readonly lines: TypedLine[];
  readonly notes: ReadingNote[];
}

/** Rows that follow each other directly, and the lines since the rows before. The last run may have no rows. */
interface Run {
  readonly gap: readonly TypedLine[];
  readonly lines: readonly TypedLine[];
  /** Those of the lines that are surely rows. */
  readonly rows: readonly TypedLine[];
}

/** Room for the tallest grid with a rule or a blank line under each row. Past it, the text is something else. */
const MOST_LINES = 4 * MAX_SIDE;

/** Every line of the text is in exactly one entry, but for the blank lines that part two. */
export function* entriesOf(text: string): Generator<Entry> {
  let entry: Entry = { lines: [], notes: [] };
  let previous: Run | undefined;
  for (const run of runsOf(text)) {
    let { gap } = run;
    if (previous && run.rows.length > 0 && !goesOn(entry, previous, run)) {
      const [ending, opening] = splitGap(entry, gap);
      yield { ...entry, lines: [...entry.lines, ...ending] };
      const isDoubtful = !has(gap, 'header', 'text', 'fence') && widthOf(previous) === widthOf(run);
      entry = { lines: [], notes: isDoubtful ? [{ code: 'parted', line: run.lines[0].line }] : [] };
      gap = opening;
    } else if (previous && mayBeAnother(previous, run) && entry.notes.at(-1)?.code !== 'joined') {
      entry.notes.push({ code: 'joined', line: run.lines[0].line });
    }
    entry.lines.push(...gap, ...run.lines);
    checkLength(entry.lines);
    if (run.rows.length > 0) previous = run;
  }
  yield entry;
}

function* runsOf(text: string): Generator<Run> {
  let gap: TypedLine[] = [];
  let lines: TypedLine[] = [];
  for (const line of typedLinesOf(text)) {
    if (line.kind === 'row' || line.kind === 'doubtful') lines.push(line);
    else {
      const rows = lines.filter(({ kind }) => kind === 'row');
      if (rows.length > 0) yield { gap, lines, rows };
      if (rows.length > 0) gap = [];
      else gap.push(...lines);
      gap.push(line);
      lines = [];
    }
    checkLength(gap);
    checkLength(lines);
  }
  yield { gap, lines, rows: lines.filter(({ kind }) => kind === 'row') };
}

function checkLength(lines: readonly TypedLine[]): void {
  if (lines.length <= MOST_LINES) return;
  if (lines.filter(({ kind }) => kind === 'row').length <= MAX_SIDE) throw new DemineError('no-grid', {});
  throw new DemineError('bad-side', { side: 'height', value: `>${MAX_SIDE}`, most: MAX_SIDE });
}

/** Whether a run is more rows of the entry's grid. */
function goesOn(entry: Entry, previous: Run, run: Run): boolean {
  const { gap } = run;
  if (has(gap, 'header', 'fence')) return false;
  // Words right between two rows are a row with a slip in it, and will be refused as one.
  if (has(gap, 'text')) return !has(gap, 'blank', 'break');
  // A comment may stand within a grid, unless each grid has one for a title.
  if (!has(gap, 'blank', 'break', 'rule') && !has(entry.lines, 'comment')) return true;
  // Some forums put a blank line under every row, and tables a rule.
  if (previous.rows.length === 1 || run.rows.length === 1) return true;
  if (mayHoldBlankZeros(previous, run)) return true;
  if (widthOf(previous) !== widthOf(run)) return false;
  const headers = entry.lines.flatMap((line) => line.headers ?? []);
  // A second position would need its own total, while a generated layout can lack a start.
  return headers.some(({ start }) => !start || previous.rows.length !== run.rows.length);
}

/** Where zeros are left blank, a row of them is a blank line. The rows beside it then hold numbers alone. */
function mayHoldBlankZeros(above: Run, below: Run): boolean {
  const beside = [above.rows[above.rows.length - 1], below.rows[0]];
  const writesZeros = [...above.rows, ...below.rows].some(({ text }) => /[0.]/.test(text));
  return !writesZeros && beside.every(({ text }) => signsIn(text).every(isNumber));
}

/** Into the lines that end one entry and those that open the next. */
function splitGap(entry: Entry, gap: readonly TypedLine[]): [TypedLine[], TypedLine[]] {
  const isHeaded = entry.lines.some(({ kind }) => kind === 'header');
  const cut = gap.findIndex(({ kind }) => kind === 'break' || kind === 'fence');
  const header = gap.findIndex(({ kind }) => kind === 'header');
  // A header right under a grid that has none above is that grid's.
  const isFooter = !isHeaded && header === 0;
  const ends = [cut, isFooter ? -1 : header].filter((index) => index >= 0);
  if (ends.length > 0) return [gap.slice(0, Math.min(...ends)), gap.slice(Math.min(...ends))];
  const kept = gap.filter((line) => !isBlank(line));
  const footers = isFooter ? kept.findLastIndex(({ kind }) => kind === 'header') + 1 : 0;
  return [kept.slice(0, footers), kept.slice(footers)];
}

function has(lines: readonly TypedLine[], ...kinds: TypedLine['kind'][]): boolean {
  return lines.some(({ kind }) => kinds.includes(kind));
}

/** Rules between single rows are a table's, and worth no word. */
function mayBeAnother(previous: Run, { gap, rows }: Run): boolean {
  return rows.length > 0 && (has(gap, 'blank', 'break') || (previous.rows.length > 1 && rows.length > 1));
}

function isBlank({ kind }: TypedLine): boolean {
  return kind === 'blank' || kind === 'break';
}

function widthOf({ rows }: Run): number {
  return signsIn(rows[0].text).length;
}
