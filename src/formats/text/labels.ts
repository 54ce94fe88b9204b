// Row and column labels. Digits that count up can be cells too, so each kind needs a sign that they are not.
import type { Line } from './decode.ts';
import type { ReadingNote } from './notes.ts';
import { fieldsIn, isSign, signsIn } from './signs.ts';

export interface Unlabelled {
  /** A row's label is blanked and not cut, so that its cells keep their columns. */
  readonly rows: readonly Line[];
  /** The column at which the cells can start. */
  readonly margin: number;
  readonly hasRowLabels: boolean;
  /** The line of column labels, and the width that it gives the grid. */
  readonly columns?: Line & { readonly count: number };
  readonly notes: readonly ReadingNote[];
}

interface LabelledRow {
  readonly label: string;
  /** What parts the label from the cells. */
  readonly mark: string;
  /** The line from the end of the mark. */
  readonly cells: string;
  readonly margin: number;
}

const ROW_LABEL = /^[\s|"]*(\d{1,4}|[A-Za-z])"?( *[|:),;\t]|\.(?= )| )/;
/** No real board has a 4 in its corner, so as many numbers that count up are labels. */
const SURELY_LABELS = 4;

export function withoutRowLabel(text: string): LabelledRow | undefined {
  const match = ROW_LABEL.exec(text);
  if (!match) return undefined;
  const [{ length: margin }, label, mark] = match;
  return { label, mark: mark.slice(-1), cells: text.slice(margin), margin };
}

/** The labels of a line that counts up in numbers or letters, perhaps after something in the corner. */
export function columnLabelsIn(text: string): string[] | undefined {
  const fields = fieldsIn(text);
  const afterCorner = fields.length > 2 && !/^\d$/.test(fields[0]) ? fields.slice(1) : [];
  const labels = [fields, signsIn(text), afterCorner].find((some) => some.length > 1 && counts(some, 1));
  // `# 1 2` is a row, and `# A B` cannot be.
  return labels === afterCorner && fields.every(isSign) ? undefined : labels;
}

export function withoutLabels(lines: readonly Line[]): Unlabelled {
  const [top, ...below] = lines;
  const columnLabels = below.length > 0 ? columnLabelsIn(top.text) : undefined;
  const isRepeated =
    below.length > 1 && signsIn(top.text).join() === signsIn(lines.at(-1)?.text ?? '').join();
  const body = isRepeated ? below.slice(0, -1) : below;
  const hasCorner = columnLabels && leavesCorner(top, columnLabels, rowLabelsOf(body));
  if (!columnLabels || !(hasCorner || areSurelyLabels(columnLabels))) {
    const unlabelled = withoutRowLabels(lines, false);
    const doubt = (columnLabels?.length ?? 0) === SURELY_LABELS - 1;
    return { ...unlabelled, notes: [...unlabelled.notes, ...noteIf(doubt, 'maybe-labels', 'columns')] };
  }
  const isCornerCounted = !hasCorner && columnLabels[0] === '0' && rowLabelsOf(body)?.[0].label === '1';
  const unlabelled = withoutRowLabels(body, hasCorner || (isCornerCounted && body.length > 1));
  const columns = { ...top, count: columnLabels.length - Number(isCornerCounted && unlabelled.hasRowLabels) };
  const margin = marginAt(top.text.indexOf(columnLabels[0]), unlabelled);
  return { ...unlabelled, margin, columns, notes: [{ code: 'labels', of: 'columns' }, ...unlabelled.notes] };
}

/** The wanted column, unless a cell stands before it. */
function marginAt(column: number, { rows, margin }: Pick<Unlabelled, 'rows' | 'margin'>): number {
  return column > margin && rows.every(({ text }) => text.slice(0, column).trim() === '') ? column : margin;
}

function withoutRowLabels(lines: readonly Line[], isSure: boolean): Unlabelled {
  const labelled = rowLabelsOf(lines);
  if (!labelled || !(isSure || areRowLabels(labelled))) {
    const notes = noteIf((labelled?.length ?? 0) > 2, 'maybe-labels', 'rows');
    return { rows: lines, margin: 0, hasRowLabels: false, notes };
  }
  const isRepeated = labelled.every(({ label, cells }) => fieldsIn(cells).at(-1) === label);
  const rows = labelled.map(({ label, cells, margin }, index) => {
    const kept = isRepeated && labelled.length > 2 ? cells.slice(0, cells.lastIndexOf(label) - 1) : cells;
    return { text: ' '.repeat(margin) + kept, line: lines[index].line };
  });
  const end = Math.max(...labelled.map((row) => row.margin));
  const margin = labelled[0].mark === ' ' ? end : marginAt(end + 1, { rows, margin: end });
  return { rows, margin, hasRowLabels: true, notes: [{ code: 'labels', of: 'rows' }] };
}

/** If each line starts with a label, and they count up or down. */
function rowLabelsOf(lines: readonly Line[]): LabelledRow[] | undefined {
  const labelled = lines.flatMap(({ text }) => withoutRowLabel(text) ?? []);
  const labels = labelled.map(({ label }) => label);
  return labelled.length === lines.length && (counts(labels, 1) || counts(labels, -1)) ? labelled : undefined;
}

function areRowLabels(labelled: readonly LabelledRow[]): boolean {
  const { mark } = labelled[0];
  const isSetApart = labelled.every(({ cells }) => !cells.trim().includes(mark) && signsIn(cells).length > 1);
  if (labelled.length === 1) return ':)|'.includes(mark) && isSetApart;
  return ':)'.includes(mark) || isSetApart || areSurelyLabels(labelled.map(({ label }) => label));
}

function areSurelyLabels(labels: readonly string[]): boolean {
  // Any other run of four could be cells: `5 4 3 2`, or `2 3 4 5` at the edge of a crop.
  const startsAnEnd = [labels[0], labels.at(-1)].some((label) => label === '0' || label === '1');
  return !labels.every(isSign) || (labels.length >= SURELY_LABELS && startsAnEnd);
}

/** Whether the column labels stand over the cells of labelled rows, and none over the rows' labels. */
function leavesCorner(
  top: Line,
  labels: readonly string[],
  rows: readonly LabelledRow[] | undefined,
): boolean {
  if (!rows) return false;
  if (top.text.indexOf(labels[0]) >= rows[0].margin) return true;
  const fits = rows.every(({ cells }) => signsIn(cells).length === labels.length);
  // Between delimiters a line may be short for its empty cells, so there the corner itself must be empty.
  return fits && !/^[^,;\t|]*\w[^,;\t|]*[,;\t|]/.test(top.text);
}

/** Single digits may wrap round from 9 to 0, as a ruler over a wide board does. */
function counts(labels: readonly string[], step: 1 | -1): boolean {
  return labels.every((label, index) => {
    if (index === 0) return /^(?:\d{1,4}|[A-Za-z])$/.test(label);
    const before = labels[index - 1];
    if (!/^\d+$/.test(before))
      return label.length === 1 && label.charCodeAt(0) === before.charCodeAt(0) + step;
    return (
      /^\d+$/.test(label) && (Number(label) === Number(before) + step || (before === '9' && label === '0'))
    );
  });
}

function noteIf(isDue: boolean, code: 'maybe-labels', of: 'rows' | 'columns'): ReadingNote[] {
  return isDue ? [{ code, of }] : [];
}
