// Which lines of an entry are its grid's rows. Any other that could be one is refused or reported.
import { DemineError } from '../../core/errors.ts';
import type { Line } from './decode.ts';
import { badCharacter, type GridKind } from './faults.ts';
import type { TypedLine } from './line-kinds.ts';
import type { ReadingNote } from './notes.ts';
import { fieldsIn, isNumber, isSign, signsIn, signsOfLines } from './signs.ts';

export interface EntryRows {
  readonly rows: readonly Line[];
  /** The lines of separators alone, which may be rows of blank cells. */
  readonly blanks: readonly Line[];
  /** The lines that are known to be no row, so that what is missing between two rows was empty. */
  readonly taken: ReadonlySet<number>;
  readonly notes: readonly ReadingNote[];
}

export function rowsOfEntry(lines: readonly TypedLine[], wanted?: GridKind): EntryRows {
  const sure = lines.filter(({ kind }) => kind === 'row');
  const unhashed = sure.filter(({ text }) => !isCommentLike(text));
  const signs = signsOfLines(unhashed);
  const isLayout = wanted === 'layout' || (signs.has('*') && signs.has('.') && ![...signs].some(isNumber));
  const near = linesAround(sure, lines);
  const rows = isLayout
    ? unhashed
    : near.filter(
        (line) => line.kind === 'row' || isDoubtfulRow(line, lines[lines.indexOf(line) - 1], sure, signs),
      );
  const isRow = new Set(rows);
  const others = lines.filter((line) => !isRow.has(line) && line.kind !== 'blank' && line.kind !== 'break');
  const isWithin = ({ line }: Line): boolean => line > rows[0]?.line && line < rows[rows.length - 1].line;
  const slip = others.find(
    (line) => line.kind === 'text' && (isWithin(line) || isMistypedRow(line, rows[0])),
  );
  if (slip) throw badCharacter(slip, isLayout ? 'layout' : 'position');
  if (rows.length === 0) throw new DemineError('no-grid', {});
  const leftOut = others.filter(couldBeRow).map(({ line }) => line);
  return {
    rows,
    blanks: lines.filter(({ kind }) => kind === 'blank'),
    taken: new Set(others.map(({ line }) => line)),
    notes: leftOut.length > 0 ? [{ code: 'left-out', lines: leftOut }] : [],
  };
}

/** The sure rows and all that no header or title parts from them. */
function linesAround(sure: readonly TypedLine[], lines: readonly TypedLine[]): readonly TypedLine[] {
  if (sure.length === 0) return lines;
  const parting = lines.filter(({ kind }) => kind === 'header' || kind === 'text').map(({ line }) => line);
  const above = parting.findLast((line) => line < sure[0].line) ?? 0;
  const below = parting.find((line) => line > sure[sure.length - 1].line) ?? Infinity;
  return lines.filter(({ line }) => line > above && line < below);
}

function isCommentLike(text: string): boolean {
  return /^[\s"]*#[\s,;]/.test(text);
}

/** `signs` are those of the rows that are `sure`. */
function isDoubtfulRow(
  { kind, text }: TypedLine,
  above: TypedLine | undefined,
  sure: readonly TypedLine[],
  signs: ReadonlySet<string>,
): boolean {
  if (kind !== 'doubtful') return false;
  const cells = signsIn(text);
  const foreign = cells.find((sign) => !/\d/.test(sign)) ?? '';
  if (/\d/.test(cells[0]) && sure.length > 0 && !signs.has(foreign)) {
    return cells.length === widthOf(sure[0]) && !signs.has('.');
  }
  if (sure.length === 0 || signs.has(foreign)) return cells.length > 1 || widthOf(sure[0]) === 1;
  const offBy = Math.abs(cells.length - widthOf(sure[0]));
  if (cells[0] !== '#') {
    const isUnderline = above?.kind === 'text' && above.text.trim().length === text.trim().length;
    return offBy <= 1 && !isUnderline && sure.every((row) => widthOf(row) === widthOf(sure[0]));
  }
  const mayEndInBlanks = cells.length > 1 && !signs.has('0') && !signs.has('.');
  return offBy === 0 || mayEndInBlanks;
}

function widthOf(row: Line | undefined): number {
  return row ? signsIn(row.text).length : 0;
}

/** Tells a row with a slip in it from a title or a remark. */
function isMistypedRow({ text }: Line, row: Line | undefined): boolean {
  const signs = signsIn(text);
  const width = row ? widthOf(row) : signs.length;
  const asCells = [fieldsIn(text), text.split(/[,;\t]/).map((field) => field.trim())];
  if (width > 1 && asCells.some((fields) => fields.length === width && areMostlySigns(fields))) return true;
  if (width > 1 && signs.slice(0, width).every(isSign) && /[#/<←]/.test(signs[width] ?? '')) return true;
  const joined = signs.join('');
  const hasWord = /\p{L}{3}|\p{Script=Han}{2}/u.test(joined) && new Set(joined.match(/\p{L}/gu)).size > 1;
  if (signs.length === width) return areMostlySigns(signs) || !hasWord;
  return areMostlySigns(signs) && Math.abs(signs.length - width) === 1;
}

function couldBeRow({ kind, text }: TypedLine): boolean {
  if (kind === 'comment') return signsIn(text).length > 1 && areMostlySigns(signsIn(text).slice(1));
  return kind === 'text' || kind === 'row' || (kind === 'doubtful' && text.trim() !== '#');
}

function areMostlySigns(cells: readonly string[]): boolean {
  return cells.filter((cell) => isSign(cell) || cell === '9').length * 2 >= cells.length;
}
