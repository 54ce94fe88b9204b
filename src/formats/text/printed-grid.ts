// Reads back the grid that the plain game prints, ruled or not, from among the lines pasted with it.
import { DemineError } from '../../core/errors.ts';
import { checkSize } from '../../core/grid.ts';
import { type Line, linesOf } from './decode.ts';
import type { Grid } from './grid.ts';

const ROW = /^\s*(\d+) *\|(.*)$/;
/** The marks at the edges of a window onto a larger board. */
const WINDOW_EDGE = /^\s*(?:: *\||\d+ *\|(?:.*>\s*$| *<))/;

/** What the end of a game uncovers is not part of the position. */
const AS_POSITION = new Map(Object.entries({ '': '.', '*': '.', '!': '.', X: 'F' }));

export function isPrintedGrid(text: string): boolean {
  return /^[ \t]{0,40}\d{1,4} *\|/m.test(text);
}

/** Of several grids, as in a whole pasted game, the last is read. */
export function scanPrintedGrid(text: string): Grid {
  let rows: string[] = [];
  for (const source of linesOf(text)) {
    const { line } = source;
    if (WINDOW_EDGE.test(source.text)) throw new DemineError('partial-grid', { line, column: 1 });
    const match = ROW.exec(source.text);
    if (!match) continue;
    if (match[1] === '1') rows = [];
    if (Number(match[1]) !== rows.length + 1) throw new DemineError('partial-grid', { line, column: 1 });
    const row = readCells(match[2], source);
    const expected = rows[0]?.length ?? row.length;
    if (row.length !== expected) {
      throw new DemineError('ragged-row', { line, column: source.text.length, found: row.length, expected });
    }
    rows.push(row);
    checkSize({ width: row.length, height: rows.length });
  }
  if (rows.length === 0) throw new DemineError('no-grid', {});
  return { rows };
}

function readCells(cells: string, { text, line }: Line): string {
  const fields = cells.includes('|') ? cells.split('|') : cells.trim().split(/\s+/);
  const symbols = fields.map((field) => AS_POSITION.get(field.trim()) ?? field.trim());
  const character = symbols.find((symbol) => !/^[.0-8Ff?]$/.test(symbol));
  if (character === undefined) return symbols.join('');
  const column = text.indexOf(character, text.length - cells.length) + 1;
  throw new DemineError('bad-character', { line, column, character, kind: 'position' });
}
