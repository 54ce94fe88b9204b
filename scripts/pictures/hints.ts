// Draws and quotes the frames of each example in docs/hints.md: npx tsx scripts/pictures/hints.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { FLAG, isOpen, type Position } from '../../src/core/position.ts';
import { parsePosition } from '../../src/formats/text/board-text.ts';
import { describeFrame } from '../../src/messages/proof/index.ts';
import type { Frame } from '../../src/solver/proof/frames/frame.ts';
import { framesOf } from '../../src/solver/proof/frames/frames.ts';
import { type Mark, marksOf } from '../../src/solver/proof/frames/marks.ts';
import type { Proof } from '../../src/solver/proof/proof.ts';
import { prove } from '../../src/solver/proof/prove.ts';

export interface Example {
  readonly picture: URL;
  readonly position: Position;
  /** The frames as the page quotes them. */
  readonly quoted: string;
}

const PAGE = new URL('../../docs/hints.md', import.meta.url);
const EXAMPLE = /(!\[[^\]]*\]\((.+?\.svg)\)\n\n```\n([^`]+)```\n\n)((?:>.*\n)+)/g;
const SIDE = 28;
const WIDEST = 760;
const TINTS = ['#9ec5fe', '#d8b4fe', '#fdc98a', '#8be0dc'];

export function examples(): Example[] {
  return Array.from(readFileSync(PAGE, 'utf8').matchAll(EXAMPLE), ([, , path, grid, quoted]) => ({
    picture: new URL(path, PAGE),
    position: parsePosition(grid),
    quoted,
  }));
}

export function proofOf(position: Position): Proof {
  const proof = prove(position);
  if (!proof) throw new Error('An example must have a safe cell');
  return proof;
}

export function quote(position: Position): string {
  return framesOf(proofOf(position))
    .map((frame, index) => `> ${index + 1}. ${describeFrame(frame, 'en')}\n`)
    .join('');
}

function lookOf(state: number, mark: Mark | undefined): [fill: string, text: string] {
  const covered = '#b9c0c9';
  if (!mark)
    return isOpen(state) ? ['#f6f6f6', state > 0 ? `${state}` : ''] : [covered, state === FLAG ? 'F' : ''];
  if (mark.kind === 'region') return [TINTS[mark.tint], mark.region.label];
  if (mark.kind === 'clue')
    return [mark.isBroken ? '#ff8a80' : '#ffe48a', mark.needs ? `${state}›${mark.needs}` : `${state}`];
  const [fill, letter] = mark.kind === 'safe' ? ['#a6e3b4', 'S'] : ['#f4a9a3', 'M'];
  return [mark.isLit ? fill : covered, mark.isSupposed ? `${letter}?` : letter];
}

function drawFrame({ width, cells }: Position, frames: readonly Frame[], index: number): string {
  const marks = marksOf(frames, index);
  const squares = Array.from(cells, (state, cell) => {
    const [x, y] = [(cell % width) * SIDE, (Math.floor(cell / width) + 1) * SIDE];
    const [fill, text] = lookOf(state, marks.get(cell));
    const square = `<rect x="${x + 1}" y="${y + 1}" width="${SIDE - 2}" height="${SIDE - 2}" rx="3" fill="${fill}"/>`;
    return text ? `${square}<text x="${x + SIDE / 2}" y="${y + 19}">${text}</text>` : square;
  });
  return `<text x="8" y="21" fill="#7d8590">${index + 1}.</text>${squares.join('')}`;
}

/** The frames side by side, in as many rows as they need. */
export function draw(position: Position): string {
  const frames = framesOf(proofOf(position));
  const [width, height] = [(position.width + 1) * SIDE, (position.height + 1) * SIDE];
  const across = Math.min(frames.length, Math.floor(WIDEST / width));
  const panels = frames.map((_, index) => {
    const place = `${(index % across) * width} ${Math.floor(index / across) * height}`;
    return `<g transform="translate(${place})">${drawFrame(position, frames, index)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across * width}" height="${Math.ceil(frames.length / across) * height}" font-family="sans-serif" font-size="15" text-anchor="middle" fill="#1c2128">`,
    ...panels,
    '</svg>\n',
  ].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const page = readFileSync(PAGE, 'utf8');
  writeFileSync(
    PAGE,
    page.replace(EXAMPLE, (_, head, __, grid) => head + quote(parsePosition(grid))),
  );
  for (const { picture, position } of examples()) writeFileSync(picture, draw(position));
}
