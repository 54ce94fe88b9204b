// Finds the grid in text as people save it, whether it is a layout or a position.
import { DemineError, type Place } from '../../core/errors.ts';
import { type Coordinates, checkSize, MAX_SIDE } from '../../core/grid.ts';
import { foldTyping, type Line, linesOf } from './decode.ts';

export type GridKind = 'layout' | 'position';

/** A rectangle of valid symbols and what the text says about it, not yet checked against each other. */
export interface Grid {
  readonly rows: readonly string[];
  readonly mines?: Place & { readonly count: number };
  readonly start?: Place & { readonly cell: Coordinates };
}

const STRAY: Record<GridKind, RegExp> = { layout: /[^.*]/u, position: /[^.0-8Ff?]/u };
const SYMBOLS = /[.*0-9Ff?]/g;
// A final Ctrl-Z is how some Windows tools end a file.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const SEPARATORS = /[\s,;"\x1a]+/g;
const EMPTY_FIELD = /(?<=[^\s,;] *[,;\t] *)[,;\t](?=[\s,;]*[^\s,;])/;
const HEADER = /^[\s,;"]*(start|mines)[\s"]*[:=,;\s](.*)$/i;
const COMMENT = /^[\s"]*#(?:[\s,;]|$)/;
/** Room for the widest row with generous spacing. Longer lines are not searched for anything. */
const LONGEST_LINE = 16 * MAX_SIDE;
/** Past this many lines of prose, the text is something else. */
const MOST_TITLES = 100;

interface Row extends Line {
  readonly symbols: string;
}

export function scanGrid(text: string, kind: GridKind): Grid {
  const titles: Row[] = [];
  const rows: Row[] = [];
  let headers: Omit<Grid, 'rows'> = {};
  for (const { text: raw, line } of linesOf(text)) {
    const folded = foldTyping(raw.trimEnd().slice(0, LONGEST_LINE));
    if (COMMENT.test(folded)) continue;
    const row = { text: folded, line, symbols: folded.replace(SEPARATORS, '') };
    const header = readHeader(row);
    if (header) headers = { ...headers, ...header };
    else if (row.symbols === '') continue;
    else if (rows.length === 0 && STRAY[kind].test(row.symbols)) titles.push(row);
    else rows.push(checkRow(row, kind, rows[0]));
    if (titles.length > MOST_TITLES) break;
    if (rows.length > MAX_SIDE) {
      throw new DemineError('bad-side', { side: 'height', value: `>${MAX_SIDE}`, most: MAX_SIDE });
    }
  }
  const mistyped = titles.find((title) => isMistypedRow(title.symbols, rows[0]?.symbols.length));
  if (mistyped) checkRow(mistyped, kind);
  if (rows.length === 0) throw new DemineError('no-grid', {});
  return { ...headers, rows: rows.map((row) => row.symbols) };
}

/** Checks rows that come without separators or titles, as those of a JSON record do. */
export function checkRows(rows: readonly string[], kind: GridKind, line: number): void {
  checkSize({ width: rows[0].length, height: rows.length });
  const first = { text: rows[0], line, symbols: rows[0] };
  for (const symbols of rows) checkRow({ text: symbols, line, symbols }, kind, first);
}

function checkRow(row: Row, kind: GridKind, first: Row = row): Row {
  const { text, line, symbols } = row;
  const character = STRAY[kind].exec(symbols)?.[0];
  if (character) {
    throw new DemineError('bad-character', { line, column: text.indexOf(character) + 1, character, kind });
  }
  checkSize({ width: symbols.length, height: 1 });
  // A spreadsheet's empty cell would shift the rest of its row.
  const gap = EMPTY_FIELD.exec(text);
  if (gap) throw new DemineError('empty-cell', { line, column: gap.index + 1 });
  const expected = first.symbols.length;
  if (symbols.length === expected) return row;
  const column = columnOfSymbol(text, expected);
  throw new DemineError('ragged-row', { line, column, found: symbols.length, expected });
}

function columnOfSymbol(text: string, index: number): number {
  return ([...text.matchAll(SYMBOLS)][index]?.index ?? text.length) + 1;
}

/** Tells a first row with a slip in it from a title, which would otherwise be dropped without a word. */
function isMistypedRow(symbols: string, width = symbols.length): boolean {
  const mostlySymbols = (symbols.match(SYMBOLS)?.length ?? 0) * 2 >= symbols.length;
  if (symbols.length !== width) return mostlySymbols && Math.abs(symbols.length - width) === 1;
  const hasWord = /\p{L}{3}|\p{Script=Han}{2}/u.test(symbols) && new Set(symbols.match(/\p{L}/gu)).size > 1;
  return mostlySymbols || (!hasWord && !/^[-=_~]+$/.test(symbols));
}

function readHeader({ text, line }: Line): Omit<Grid, 'rows'> | undefined {
  const match = HEADER.exec(text);
  if (!match) return undefined;
  const [, word, value] = match;
  const name = word.toLowerCase() === 'start' ? 'start' : 'mines';
  const place = { line, column: text.length - value.trimStart().length + 1 };
  const fields = value.split(/[\s,;:="()[\]]+/).filter(Boolean);
  const [first, second] = fields.map(Number);
  if (fields.length === (name === 'start' ? 2 : 1) && fields.every((field) => /^\d+$/.test(field))) {
    return name === 'start'
      ? { start: { ...place, cell: [first, second] } }
      : { mines: { ...place, count: first } };
  }
  // Without a colon, "Mines from Tuesday" is a title.
  if (!/^[^:=]*(start|mines)[\s"]*[:=]/i.test(text)) return undefined;
  throw new DemineError('bad-header', { ...place, name, value: value.trim() });
}
