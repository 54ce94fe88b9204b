// From a lead to a board's lattice: a block of cells that are plainly tiles, grown line by line to the board's ends.
import { colourDistance, distanceToNearest } from '../glyphs/likeness.ts';
import type { Sign } from '../glyphs/network.ts';
import type { Eye, Sighting } from '../glyphs/sightings.ts';
import type { Colour } from '../glyphs/tile.ts';
import type { Edges } from './edges.ts';
import { fitRuling, refitted } from './fit.ts';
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
import { boxedBlock, hasSeam, inSight, seamShare, seamsAround } from './seams.ts';

/** A 6, 7 or 8 cannot stand at a board's end, so they give away a line of column labels. */
const TELLING: readonly Sign[] = ['0', '1', '2', '3', '4', '5', 'flag', 'mine'];
const ALIKE = 5;
/** A cell that the picture's end cuts by more than this share is left out. */
const MOST_CUT = 0.25;

export function findLattice(edges: Edges, eye: Eye, { spans, pitches }: Lead): Lattice | undefined {
  const rough = eachAxis((axis) => fitRuling(edges, axis, spans, pitches[axis], 0.04));
  let board = boxedBlock(eye, rough);
  if (!board || isMostlyStrange(eye, board)) return undefined;
  // Each fit over more cells is truer, and may bring the far lines within reach.
  for (let round = 0; round < 3; round++) {
    const fitted: Lattice = refitted(edges, board);
    board = grown(eye, fitted);
    if (board === fitted) break;
  }
  return board;
}

/** A quick look at a few cells, which spares most false leads a full one. */
function isMostlyStrange(eye: Eye, lattice: Lattice): boolean {
  const boxes = cellBoxes(lattice);
  const some = boxes.filter((_, cell) => cell % Math.ceil(boxes.length / 23) === 0);
  return some.filter((box) => eye.see(box).sign === 'other').length > some.length / 2;
}

/** What the cells that are surely the board's have shown of its skin. */
interface Skin {
  readonly blanks: Sighting[];
  readonly grounds: Colour[];
  /** The grounds of the blanks that run into their neighbours, with no seam between. */
  readonly seamless: Colour[];
}

function grown(eye: Eye, block: Lattice): Lattice {
  const skin: Skin = { blanks: [], grounds: [], seamless: [] };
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

function learn({ blanks, grounds, seamless }: Skin, eye: Eye, part: Lattice): void {
  const sight = inSight(eye, part);
  for (const [cell, box] of cellBoxes(part).entries()) {
    const sighting = eye.see(box);
    const { sign, background } = sighting;
    if (sign === 'other') continue;
    if (!isAmong(background, grounds, ALIKE / 2)) grounds.push(background);
    if (sign !== 'blank') continue;
    if (distanceToNearest(sighting, blanks, ALIKE / 2) > ALIKE) blanks.push(sighting);
    const [column, row] = [cell % part[0].count, Math.floor(cell / part[0].count)];
    if (!isAmong(background, seamless) && seamsAround(sight, column, row) <= 2) seamless.push(background);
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
    const telling = cells.filter(({ sign, isStriped }) => TELLING.includes(sign) && !isStriped);
    // A line that is rich in numbers may be the first to show how an open cell looks.
    const fresh = telling.length > cells.length / 4 ? telling.map(({ background }) => background) : [];
    const isTelling = (cell: Sighting): boolean =>
      telling.includes(cell) && isAmong(cell.background, [...skin.grounds, ...fresh], 2 * ALIKE);
    const hasGlyph = cells.some(isTelling);
    const grounds = hasGlyph ? [...skin.grounds, ...fresh] : skin.seamless;
    const fits = (cell: Sighting): boolean =>
      cell.sign === 'blank'
        ? isAmong(cell.background, grounds) || distanceToNearest(cell, skin.blanks, ALIKE) < ALIKE
        : isTelling(cell);
    if (shareOf(cells, fits) < 0.8) return 0;
    const closing = shareOf(cells, (_, at) => hasSeam(sight, axis, way < 0 ? 0 : 1, at));
    if (hasGlyph || closing >= 0.65) return depth;
  }
}

function isAmong(colour: Colour, others: readonly Colour[], within = ALIKE): boolean {
  return others.some((other) => colourDistance(colour, other) < within);
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item, index: number) => boolean): number {
  return items.filter(holds).length / items.length;
}
