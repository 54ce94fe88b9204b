// `.mine`, from JSMinesweeper: a position, which may also show where the mines are.
import { Game } from '../../core/game.ts';
import { type Layout, numbersOf } from '../../core/layout.ts';
import { coveredPosition, FLAG, HIDDEN, isOpen, type Position } from '../../core/position.ts';
import { charactersOf } from '../bytes/ascii.ts';
import { LineScanner } from '../bytes/lines.ts';
import { checkStoredBoard, damaged, truncated } from '../faults.ts';

const FIRST_LINE = /^\s*(\d{1,9}) ?x ?(\d{1,9}) ?x ?(\d{1,9})[ \t]*$/im;
/** JSMinesweeper signs its files with a line of prose under the rows. */
const PROSE = /[A-Za-z]{2} [a-z]{2}|^#/;
const FLAGS = 'FO';
/** `?` is no question mark, but a mine that the end of the game uncovered. */
const SHOWN_MINES = '?MI';

export function looksLikeMine(bytes: Uint8Array): boolean {
  return FIRST_LINE.exec(charactersOf(bytes, 0, 256))?.index === 0;
}

/** There is a layout only if the file shows every mine, and its numbers agree with them. */
export function readMine(bytes: Uint8Array): { position: Position; layout?: Layout } {
  const lines = new LineScanner(bytes);
  lines.nextLine();
  const header = FIRST_LINE.exec(lines.rest(60));
  if (!header) throw damaged('mine', lines.place, 'syntax', lines.rest(20));
  const [width, height, mines] = header.slice(1).map(Number);
  const position = coveredPosition(checkStoredBoard('mine', lines.place, { width, height, mines }));
  const mineAt = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (const [column, mark] of Array.from(readRow(lines, width)).entries()) {
      const cell = row * width + column;
      if (mark <= '8') position.cells[cell] = Number(mark);
      else if (FLAGS.includes(mark)) position.cells[cell] = FLAG;
      mineAt[cell] = Number(FLAGS.includes(mark) || SHOWN_MINES.includes(mark));
    }
  }
  while (lines.nextLine()) {
    if (!PROSE.test(lines.rest(60))) throw damaged('mine', lines.place, 'extra-row', height);
  }
  const layout = { width, height, mines, mineAt };
  return explains(layout, position) ? { position, layout: withStart(layout, position) } : { position };
}

/** With a layout every mine is shown, and a wrong flag is left out because it would read as one. */
export function writeMine(position: Position, layout?: Layout): string {
  const { width, height, mines, cells } = position;
  const markOf = (state: number, cell: number): string => {
    if (isOpen(state)) return String(state);
    if (layout && !layout.mineAt[cell]) return 'H';
    if (state === FLAG) return 'F';
    return layout ? '?' : 'H';
  };
  let text = `${width}x${height}x${mines}\n`;
  for (let first = 0; first < cells.length; first += width) {
    const row = Array.from(cells.subarray(first, first + width), (state, column) =>
      markOf(state, first + column),
    );
    text += `${row.join('')}\n`;
  }
  return text;
}

function readRow(lines: LineScanner, width: number): string {
  if (!lines.nextLine()) throw truncated('mine', lines.place);
  const row = lines.rest(width + 1);
  if (row.length < width && lines.isLastLine) throw truncated('mine', lines.place);
  const stray = /[^0-8HFO?MI]/i.exec(row);
  if (stray) throw damaged('mine', lines.place, 'character', stray[0]);
  if (row.length !== width) throw damaged('mine', lines.place, 'row-length', width);
  return row.toUpperCase();
}

function explains(layout: Layout, { cells }: Position): boolean {
  if (layout.mineAt.reduce((sum, mine) => sum + mine, 0) !== layout.mines) return false;
  const numbers = numbersOf(layout);
  return cells.every((state, cell) => state >= HIDDEN || state === numbers[cell]);
}

/** If one click opened all that is open, it is the start: a no-guess board is fair only from there. */
function withStart(layout: Layout, { cells }: Position): Layout {
  const start = cells.includes(0) ? cells.indexOf(0) : cells.findIndex(isOpen);
  if (start < 0) return layout;
  const game = new Game(layout);
  game.start(start);
  const isSame = cells.every((state, cell) => isOpen(state) === isOpen(game.position.cells[cell]));
  return isSame && game.status === 'playing' ? { ...layout, start } : layout;
}
