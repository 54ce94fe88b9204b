// From a lead to a board's lattice: a block of cells that are plainly tiles, grown line by line to the board's ends.
import { colourDistance, distanceToNearest } from '../glyphs/likeness.ts';
import type { Eye, Sighting } from '../glyphs/sightings.ts';
import type { Colour } from '../glyphs/tile.ts';
import { boxedBlock, isTelling, numberedBlock } from './blocks.ts';
import type { Edges } from './edges.ts';
import { fitGlyphs, fitRuling, refitted } from './fit.ts';
import {
  cellBoxes,
  eachAxis,
  extended,
  FLANKS,
  type Flank,
  type Lattice,
  lengthOf,
  lineAt,
} from './lattice.ts';
import type { Lead } from './leads.ts';
import { hasSeam, inSight, seamShare, seamsAround } from './seams.ts';

const ALIKE = 5;
/** JPEG wipes out a seam here and there, so it takes this share of seamless blanks to show that a skin has them. */
const SEAMLESS_SHARE = 0.4;
/** A cell that the picture's end cuts by more than this share is left out. */
const MOST_CUT = 0.25;

export function findLattice(edges: Edges, eye: Eye, { spans, pitches }: Lead): Lattice | undefined {
  const rough = eachAxis((axis) => fitRuling(edges, axis, spans, pitches[axis], 0.04));
  let board = boxedBlock(eye, rough);
  if (!board) return undefined;
  // Each fit over more cells is truer, and may bring the far lines within reach.
  for (let round = 0; round < 3; round++) {
    const fitted: Lattice = refitted(edges, board);
    board = grown(eye, fitted);
    if (board === fitted) break;
  }
  return board;
}

/** The same for a board that has no lines between its cells, which takes longer. */
export function findUnruledLattice(edges: Edges, eye: Eye, { spans, pitches }: Lead): Lattice | undefined {
  const block = numberedBlock(
    eye,
    eachAxis((axis) => fitGlyphs(edges, axis, spans, pitches[axis])),
  );
  return block && grown(eye, block);
}

/** What the cells that are surely the board's have shown of its skin. */
interface Skin {
  readonly blanks: Sighting[];
  readonly grounds: Colour[];
  readonly numberGrounds: Colour[];
  /** For each colour of blank, how many there are, and how many run into their neighbours with no seam between. */
  readonly fields: { readonly ground: Colour; count: number; seamless: number }[];
}

function grown(eye: Eye, block: Lattice): Lattice {
  const skin: Skin = { blanks: [], grounds: [], numberGrounds: [], fields: [] };
  learn(skin, eye, block);
  let board = block;
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const flank of FLANKS) {
      const lines = linesToAdd(eye, board, flank, skin);
      if (lines === 0) continue;
      learn(skin, eye, lineAt(board, flank, lines));
      board = extended(board, flank, lines);
      isGrowing = true;
    }
  }
  return board;
}

function learn({ blanks, grounds, numberGrounds, fields }: Skin, eye: Eye, part: Lattice): void {
  const sight = inSight(eye, part);
  for (const [cell, box] of cellBoxes(part).entries()) {
    const sighting = eye.see(box);
    const { sign, background } = sighting;
    if (sign === 'other') continue;
    if (!isAmong(background, grounds, ALIKE / 2)) grounds.push(background);
    if (/\d/.test(sign) && !isAmong(background, numberGrounds)) numberGrounds.push(background);
    if (sign !== 'blank') continue;
    if (distanceToNearest(sighting, blanks, ALIKE / 2) > ALIKE) blanks.push(sighting);
    const [column, row] = [cell % part[0].count, Math.floor(cell / part[0].count)];
    const field = fields.find(({ ground }) => isAmong(background, [ground])) ?? {
      ground: background,
      count: 0,
      seamless: 0,
    };
    if (field.count++ === 0) fields.push(field);
    if (seamsAround(sight, column, row) <= 2) field.seamless++;
  }
}

/** Lines with nothing on them may be the board's or its margin, so they count only if something closes them off. */
function linesToAdd(eye: Eye, board: Lattice, flank: Flank, skin: Skin): number {
  const { axis, way } = flank;
  for (let depth = 1; ; depth++) {
    const line = lineAt(board, flank, depth);
    const { start, pitch } = line[axis];
    if (start < -MOST_CUT * pitch || start + (1 - MOST_CUT) * pitch > lengthOf(eye.size, axis)) return 0;
    const sight = inSight(eye, line);
    const cells = cellBoxes(line).map((box) => eye.see(box));
    const isRuled = cells.length >= 2 && seamShare(sight, axis) >= 0.65;
    if (isRuled && depth === 1 && shareOf(cells, ({ sign }) => sign === 'other') <= 0.5) return depth;
    const { share, hasGlyph } = fitOf(cells, skin, depth === 1);
    if (share < 0.8) return 0;
    const closing = shareOf(cells, (_, at) => hasSeam(sight, axis, way < 0 ? 0 : 1, at));
    if (hasGlyph || closing >= 0.65) return depth;
    // Two whole lines of zeros are rare, and a margin in their colour is not.
    if (depth >= 2 && cells.every(({ background }) => isAmong(background, skin.numberGrounds))) return 0;
  }
}

/** How much of a line that has no seams looks like the skin, and whether it has one of the game's glyphs. */
function fitOf(
  cells: readonly Sighting[],
  skin: Skin,
  isNext: boolean,
): { share: number; hasGlyph: boolean } {
  const telling = cells.filter(isTelling);
  // A line that is rich in numbers may be the first to show how an open cell looks.
  const isRich = isNext && telling.filter(({ sign }) => /\d/.test(sign)).length > cells.length / 4;
  const grounds = isRich ? [...skin.grounds, ...telling.map(({ background }) => background)] : skin.grounds;
  const glyphs = telling.filter(({ background }) => isAmong(background, grounds, 2 * ALIKE));
  const seamless = skin.fields
    .filter(({ count, seamless }) => seamless >= Math.max(2, SEAMLESS_SHARE * count))
    .map(({ ground }) => ground);
  const blankGrounds = isRich || (glyphs.length > 0 && seamless.length > 0) ? grounds : seamless;
  const fits = (cell: Sighting): boolean =>
    cell.sign === 'blank'
      ? isAmong(cell.background, blankGrounds) || distanceToNearest(cell, skin.blanks, ALIKE) < ALIKE
      : glyphs.includes(cell);
  // Where the skin draws every cell's sides, one glyph outside them is a speck on the page.
  return { share: shareOf(cells, fits), hasGlyph: glyphs.length > (seamless.length > 0 ? 0 : 1) };
}

function isAmong(colour: Colour, others: readonly Colour[], within = ALIKE): boolean {
  return others.some((other) => colourDistance(colour, other) < within);
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item, index: number) => boolean): number {
  return items.filter(holds).length / items.length;
}
