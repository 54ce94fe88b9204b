// Draws each example in docs/hints.md with the cells that its hint lights up: npx tsx scripts/pictures/hints.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { FLAG, isOpen, type Position } from '../../src/core/position.ts';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { type Presentation, presentProof } from '../../src/messages/hint/index.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { prove } from '../../src/solver/proof/prove.ts';

export interface Example {
  readonly picture: URL;
  readonly position: Position;
  /** The hint as the page quotes it, on one line. */
  readonly quoted: string;
}

const PAGE = new URL('../../docs/hints.md', import.meta.url);
const EXAMPLE = /!\[[^\]]*\]\((.+?\.svg)\)\n\n```\n([^`]+)```\n\n((?:>.*\n)+)/g;
const SIDE = 32;

export function examples(): Example[] {
  return Array.from(readFileSync(PAGE, 'utf8').matchAll(EXAMPLE), ([, path, grid, quote]) => ({
    picture: new URL(path, PAGE),
    position: parsePosition(grid),
    quoted: quote.replace(/^>/gm, '').replace(/\s+/g, ' ').trim(),
  }));
}

export function hintFor(position: Position): Presentation {
  const proof = prove(position);
  if (!proof) throw new Error('An example must have a safe cell');
  return presentProof(proof, position, 'en');
}

export function draw(position: Position): string {
  const { width, height, cells } = position;
  const { clues, safe, mines } = hintFor(position);
  const certain = analyse(position);
  const look = (cell: number): [fill: string, text: string] => {
    if (cells[cell] === FLAG) return ['#b9c0c9', 'F'];
    if (safe.includes(cell)) return ['#a6e3b4', 'S'];
    if (mines.includes(cell)) return ['#f4a9a3', 'M'];
    if (isOpen(cells[cell])) return [clues.includes(cell) ? '#ffe48a' : '#f6f6f6', String(cells[cell])];
    if (certain.safe.includes(cell)) return ['#b9c0c9', 's'];
    return ['#b9c0c9', certain.mines.includes(cell) ? 'm' : ''];
  };
  const text = (row: number, column: number, content: string | number, style = ''): string =>
    `<text x="${(column + 0.5) * SIDE}" y="${(row + 0.7) * SIDE}"${style}>${content}</text>`;
  const label = ' fill="#7d8590" font-size="13"';
  const squares = Array.from(cells.keys(), (cell) => {
    const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
    const [fill, content] = look(cell);
    const square = `<rect x="${column * SIDE + 1}" y="${row * SIDE + 1}" width="${SIDE - 2}" height="${SIDE - 2}" rx="3" fill="${fill}"/>`;
    return content ? square + text(row, column, content) : square;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${(width + 1) * SIDE}" height="${(height + 1) * SIDE}" font-family="sans-serif" font-size="18" text-anchor="middle" fill="#1c2128">`,
    ...Array.from({ length: width }, (_, index) => text(0, index + 1, index + 1, label)),
    ...Array.from({ length: height }, (_, index) => text(index + 1, 0, index + 1, label)),
    ...squares,
    '</svg>\n',
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { picture, position } of examples()) writeFileSync(picture, draw(position));
}
