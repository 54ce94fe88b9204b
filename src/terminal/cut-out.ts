// A proof's frame as lines of text: a small piece of the board with its cells lettered, and the sentence.
import type { ChalkInstance } from 'chalk';
import { type Cell, coordinatesOf } from '../core/grid.ts';
import { FLAG, isOpen, type Position } from '../core/position.ts';
import type { Language } from '../messages/language.ts';
import { describeFrame } from '../messages/proof/index.ts';
import { describeOutcome, piecesOf, placeLabel, walkthroughText } from '../messages/walkthrough/index.ts';
import type { Walkthrough } from '../play/walkthrough.ts';
import { type Area, countLabel, type Mark, type Marks, marksOf } from '../solver/proof/frames/marks.ts';
import { wrapText } from './text-width.ts';

export interface Printing {
  readonly language: Language;
  readonly chalk: ChalkInstance;
  readonly columns: number;
}

/** A roomy cell holds `3>1` and a space, and a tight one `>1`. */
const ROOMY = 4;
const TIGHT = 2;
const MARGIN = 7;
const MOST_ROWS = 16;
const WIDEST = 100;

/** The frame at which a walkthrough stands. */
export function cutOutLines(walkthrough: Walkthrough, position: Position, printing: Printing): string[] {
  const { language, chalk } = printing;
  const columns = Math.min(printing.columns, WIDEST);
  const { frame, isAtEnd } = walkthrough;
  const area = windowOf(walkthrough, columns);
  const marks = marksOf(walkthrough.frames, walkthrough.index, (cell) => isInArea(cell, area, position));
  const counts = frame.regions.map(
    (region) => `${region.label} ${countLabel(region).replace('≥', '>=').replace('≤', '<=')}`,
  );
  const tinted = (line: string): string =>
    piecesOf(line)
      .map(({ text, tint }) => (tint === undefined ? text : tintsOf(chalk)[tint](text)))
      .join('');
  return [
    chalk.bold(placeLabel(walkthrough, language)),
    ...gridLines(area, marks, position, { ...printing, columns }),
    ...wrapText([...counts, ...signsIn(marks, language)].join('; '), columns)
      .filter(Boolean)
      .map((line) => chalk.dim(line)),
    ...wrapText(describeFrame(frame, language), columns).map(tinted),
    ...(isAtEnd ? [chalk.bold(describeOutcome(walkthrough, language))] : []),
  ];
}

/** Every frame in turn, for output that cannot be stepped through. The walkthrough is left at its end. */
export function storyboardLines(walkthrough: Walkthrough, position: Position, printing: Printing): string[] {
  const lines = cutOutLines(walkthrough, position, printing);
  while (!walkthrough.isAtEnd) {
    walkthrough.act('next-frame');
    lines.push('', ...cutOutLines(walkthrough, position, printing));
  }
  return lines;
}

function tintsOf(chalk: ChalkInstance): ChalkInstance[] {
  return [chalk.bgCyan.black, chalk.bgMagenta.whiteBright, chalk.bgBlue.whiteBright, chalk.bgWhite.black];
}

function isInArea(cell: Cell, { top, left, bottom, right }: Area, { width }: Position): boolean {
  const column = cell % width;
  return cell >= top * width && cell < (bottom + 1) * width && column >= left && column <= right;
}

function gridLines(area: Area, marks: Marks, position: Position, { chalk, columns }: Printing): string[] {
  const { top, left, bottom, right } = area;
  const width = (right - left + 1) * ROOMY + MARGIN <= columns ? ROOMY : TIGHT;
  const across = Array.from({ length: right - left + 1 }, (_, index) => left + index);
  const placeOf = (row: number, column: number) => coordinatesOf(position, row * position.width + column);
  const gutter = String(placeOf(bottom, left)[0]).length + 1;
  const centred = (text: string): string =>
    width === TIGHT ? text.padStart(TIGHT) : text.padStart(2).padEnd(3);
  const gap = width === TIGHT ? '' : ' ';
  const labels = across.map((column) => placeOf(top, column)[1]);
  // Tight cells have room for only every fifth column's number.
  const heading =
    width === TIGHT
      ? labels.reduce(
          (line, label, index) =>
            label % 5 ? line : line + String(label).padStart(TIGHT * (index + 1) - line.length),
          '',
        )
      : labels.map((label) => centred(String(label).slice(-3))).join(gap);
  const lines = [chalk.dim(`${' '.repeat(gutter)} | ${heading}`.trimEnd())];
  for (let row = top; row <= bottom; row++) {
    const cells = across.map((column) => {
      const cell = row * position.width + column;
      const mark = marks.get(cell);
      return styleOf(mark, chalk)(centred(textOf(position, cell, mark, width)));
    });
    lines.push(
      `${chalk.dim(`${String(placeOf(row, left)[0]).padStart(gutter)} |`)} ${cells.join(gap)}`.trimEnd(),
    );
  }
  return lines;
}

/** The first of the walkthrough's areas that is small, or else as much as fits of the frame's own. */
function windowOf({ areas, cell, size }: Walkthrough, columns: number): Area {
  const fitsIn = (cellWidth: number) => (area: Area) =>
    area.bottom - area.top < MOST_ROWS && (area.right - area.left + 1) * cellWidth + MARGIN <= columns;
  const own = areas[areas.length - 1];
  const around = (first: number, last: number, centre: number, most: number): [number, number] => {
    const start = Math.max(first, Math.min(last - most + 1, centre - (most >> 1)));
    return [start, Math.min(last, start + most - 1)];
  };
  const [top, bottom] = around(own.top, own.bottom, Math.floor(cell / size.width), MOST_ROWS);
  const [left, right] = around(own.left, own.right, cell % size.width, Math.max(3, (columns - MARGIN) >> 1));
  return areas.find(fitsIn(ROOMY)) ?? { top, left, bottom, right };
}

function textOf({ cells }: Position, cell: Cell, mark: Mark | undefined, width: number): string {
  const state = cells[cell];
  if (mark?.kind === 'clue') return clueText(state, mark, width === TIGHT);
  if (isOpen(state)) return String(state);
  if (!mark) return state === FLAG ? 'F' : '.';
  if (mark.kind === 'region') return mark.region.label;
  const letter = mark.kind === 'safe' ? 'S' : 'M';
  return (mark.isSupposed ? '?' : '') + (mark.isLit ? letter : letter.toLowerCase());
}

function clueText(number: number, { needs, isBroken }: Mark & { kind: 'clue' }, isTight: boolean): string {
  if (isBroken) return isTight ? `!${number}` : `!${number}!`;
  if (needs === undefined) return isTight ? `[${number}` : `[${number}]`;
  return isTight ? `>${needs}` : `${number}>${needs}`;
}

function styleOf(mark: Mark | undefined, chalk: ChalkInstance): (text: string) => string {
  if (mark?.kind === 'region') return tintsOf(chalk)[mark.tint];
  if (mark?.kind === 'clue') return mark.isBroken ? chalk.bgRed.whiteBright.bold : chalk.inverse.bold;
  if (!mark?.isLit) return (text) => text;
  if (mark.isSupposed) return chalk.bgYellow.black;
  return mark.kind === 'safe' ? chalk.bgGreen.black : chalk.bgRed.whiteBright;
}

/** What each sign in this frame stands for. */
function signsIn(marks: Marks, language: Language): string[] {
  const { signs } = walkthroughText[language];
  const signOf = (mark: Mark): string[] => {
    if (mark.kind === 'region') return [];
    if (mark.kind === 'clue') {
      if (mark.isBroken) return [`! ${signs.broken}`];
      return mark.needs === undefined ? [] : [`> ${signs.reduced}`];
    }
    const letter = mark.kind === 'safe' ? 'S' : 'M';
    const meaning = mark.isLit
      ? `${letter} ${signs[mark.kind]}`
      : `${letter.toLowerCase()} ${signs[mark.kind]}, ${signs.known}`;
    return mark.isSupposed ? [meaning, `? ${signs.supposed}`] : [meaning];
  };
  return [...new Set([...marks.values()].flatMap(signOf))];
}
