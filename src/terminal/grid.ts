// A board as lines of text with row and column labels. `formats/text/printed-grid.ts` reads them back.

import type { Cell, Numbered } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';

export interface GridContent extends Numbered {
  /** The longest text that a cell can have; 1 if left out. */
  readonly textWidth?: number;
  /** A cell's text in ASCII. Empty for a hidden cell. */
  text(cell: Cell): string;
  /** Adds colour to a cell's padded text. */
  paint?(text: string, cell: Cell): string;
  /** Adds colour to rules and labels. */
  paintFrame?(text: string): string;
}

/** The space that a grid may take. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** A part of a board: rows and columns from 1, both ends included. */
export interface Window {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export interface FittedGrid {
  readonly lines: string[];
  /** Present when only a part of the board is shown. */
  readonly window?: Window;
}

const LARGEST_WHOLE_GRID = 100 * 100;
const ROOM_FOR_A_PIPE: Room = { columns: 80, rows: 26 };

/** Ruled if there is room, else without rules, else a window round `focus`. Without a room, as for a pipe. */
export function fitGrid(content: GridContent, focus: Cell, room?: Room): FittedGrid {
  const { width, height, textWidth = 1 } = content;
  if (!room && width * height <= LARGEST_WHOLE_GRID) return { lines: ruledLines(content) };
  const { columns, rows } = room ?? ROOM_FOR_A_PIPE;
  const margin = digits(height) + 3;
  const widest = Math.max(textWidth, digits(width));
  if (margin + width * (widest + 3) - 1 <= columns && 2 * height + 1 <= rows)
    return { lines: ruledLines(content) };
  const whole = { top: 1, bottom: height, left: 1, right: width };
  for (const cellWidth of [widest, textWidth]) {
    const fits = margin + width * (cellWidth + 1) <= columns && height + labelLines(width, cellWidth) <= rows;
    if (fits) return { lines: compactLines(content, whole, cellWidth) };
  }
  // Two columns on each side and a line above and below are kept for the marks that say there is more.
  const [left, right] = span(width, focus % width, Math.floor((columns - margin - 4) / (textWidth + 1)));
  const [top, bottom] = span(height, Math.floor(focus / width), rows - labelLines(width, textWidth) - 2);
  const window = { top, bottom, left, right };
  return { lines: compactLines(content, window, textWidth), window };
}

function ruledLines(content: GridContent): string[] {
  const { width, height, textWidth = 1, paintFrame = unpainted, paint = unpainted } = content;
  const cellWidth = Math.max(textWidth, digits(width));
  const padded = (text: string | number, length = cellWidth): string => ` ${String(text).padStart(length)} `;
  const columns = range(1, width);
  const { rowLabel, columnLabel } = labelsOf(content);
  const rule = paintFrame(
    ['-'.repeat(digits(height) + 2), ...columns.map(() => '-'.repeat(cellWidth + 2))].join('|'),
  );
  const lines = [
    paintFrame(
      [padded('', digits(height)), ...columns.map((column) => padded(columnLabel(column)))]
        .join('|')
        .trimEnd(),
    ),
  ];
  for (const row of range(1, height)) {
    const cells = columns.map((column) => {
      const cell = (row - 1) * width + column - 1;
      const text = padded(content.text(cell));
      return paint(column === width ? text.slice(0, -1) : text, cell);
    });
    lines.push(
      rule,
      [paintFrame(padded(rowLabel(row), digits(height))), ...cells].join(paintFrame('|')).trimEnd(),
    );
  }
  return lines;
}

/** Without rules a blank would be hard to count, so a hidden cell is a dot. Long column labels read downwards. */
function compactLines(
  content: GridContent,
  { top, bottom, left, right }: Window,
  cellWidth: number,
): string[] {
  const { width, height, paintFrame = unpainted, paint = unpainted } = content;
  const margin = (label: string | number): string => ` ${String(label).padStart(digits(height))} |`;
  const columns = range(left, right);
  const { rowLabel, columnLabel } = labelsOf(content);
  const [before, after] = [left > 1 ? ' <' : '', right < width ? ' >' : ''];
  const stacked = labelLines(width, cellWidth);
  const lines = range(0, stacked - 1).map((line) => {
    const labels = columns.map((column) =>
      stacked > 1 ? columnLabel(column).padStart(stacked)[line] : columnLabel(column),
    );
    const text = labels.map((label) => label.padStart(cellWidth + 1)).join('');
    return paintFrame((margin('') + ' '.repeat(before.length) + text).trimEnd());
  });
  if (top > 1) lines.push(paintFrame(margin(':')));
  for (const row of range(top, bottom)) {
    const cells = columns.map((column) => {
      const cell = (row - 1) * width + column - 1;
      return ` ${paint((content.text(cell) || '.').padStart(cellWidth), cell)}`;
    });
    lines.push(paintFrame(margin(rowLabel(row)) + before) + cells.join('') + paintFrame(after));
  }
  if (bottom < height) lines.push(paintFrame(margin(':')));
  return lines;
}

type Labeller = (place: number) => string;

function labelsOf({ origin: [top, left] = [1, 1] }: Numbered): { rowLabel: Labeller; columnLabel: Labeller } {
  return { rowLabel: (row) => String(row + top - 1), columnLabel: (column) => String(column + left - 1) };
}

/** The first and last of up to `room` places out of `length`, centred on an index where the edges allow. */
function span(length: number, index: number, room: number): [first: number, last: number] {
  const count = Math.min(length, Math.max(1, room));
  const first = clamp(index - (count >> 1), 0, length - count);
  return [first + 1, first + count];
}

function labelLines(width: number, cellWidth: number): number {
  return cellWidth >= digits(width) ? 1 : digits(width);
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function digits(count: number): number {
  return String(count).length;
}

function unpainted(text: string): string {
  return text;
}
