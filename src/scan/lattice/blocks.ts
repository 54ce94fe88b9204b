// A block of cells that are plainly a board's, to grow the rest from.
import { SIGNS, type Sign } from '../glyphs/network.ts';
import type { Eye, Sighting } from '../glyphs/sightings.ts';
import { cellBoxes, type Lattice, partOf } from './lattice.ts';
import { inSight, isBoxed } from './seams.ts';

/** A 6, 7 or 8 cannot stand at a board's end, so they give away a line of labels. */
const TELLING: readonly Sign[] = ['0', '1', '2', '3', '4', '5', 'flag', 'mine'];
const SAMPLE = 23;

/** Whether a glyph speaks for the cell being a board's. */
export function isTelling({ sign, isStriped }: Sighting): boolean {
  return TELLING.includes(sign) && !isStriped;
}

/** The largest block in which most cells have a seam on every side. */
export function boxedBlock(eye: Eye, lattice: Lattice): Lattice | undefined {
  const sight = inSight(eye, lattice);
  const block = bestBlock(lattice, (column, row) => (isBoxed(sight, column, row) ? 2 : -3));
  const some = block ? sampleOf(eye, block, SAMPLE) : [];
  return some.filter(({ sign }) => sign === 'other').length > some.length / 2 ? undefined : block;
}

/** For a board with no lines, as in a terminal: the block that is richest in numbers. */
export function numberedBlock(eye: Eye, lattice: Lattice): Lattice | undefined {
  const inked = sampleOf(eye, lattice, 3 * SAMPLE).filter(({ sign }) => sign !== 'blank');
  if (inked.filter(isSureNumber).length <= inked.length / 5) return undefined;
  const cells = cellBoxes(lattice).map((box) => eye.see(box));
  return bestBlock(lattice, (column, row) => {
    const cell = cells[row * lattice[0].count + column];
    if (cell.sign === 'blank') return cell.glyph ? 0.5 : -0.1;
    if (isSureNumber(cell)) return 2;
    return isTelling(cell) ? 0 : -4;
  });
}

function isSureNumber(cell: Sighting): boolean {
  return /[1-3]/.test(cell.sign) && isTelling(cell) && cell.chances[SIGNS.indexOf(cell.sign)] > 0.8;
}

/** A quick look at a few cells spares most false leads a full one. */
function sampleOf(eye: Eye, lattice: Lattice, most: number): Sighting[] {
  const boxes = cellBoxes(lattice);
  const count = Math.min(most, boxes.length);
  // Steps of the golden ratio fall into no column.
  const indexOf = (at: number): number =>
    count === boxes.length ? at : Math.floor(((at * 0.618034) % 1) * boxes.length);
  return Array.from({ length: count }, (_, at) => eye.see(boxes[indexOf(at)]));
}

/** The block with the greatest sum, by Kadane's method for each run of rows. */
function bestBlock(
  [across, down]: Lattice,
  scoreAt: (column: number, row: number) => number,
): Lattice | undefined {
  const scores = Array.from({ length: down.count }, (_, row) =>
    Float32Array.from({ length: across.count }, (_, column) => scoreAt(column, row)),
  );
  let best: Lattice | undefined;
  let bestSum = 0;
  for (let top = 0; top < down.count; top++) {
    const columns = new Float32Array(across.count);
    for (let bottom = top; bottom < down.count; bottom++) {
      for (let right = 0, left = 0, sum = 0; right < across.count; right++) {
        columns[right] += scores[bottom][right];
        if (sum <= 0) left = right;
        sum = Math.max(sum, 0) + columns[right];
        if (sum <= bestSum) continue;
        bestSum = sum;
        best = [partOf(across, left, right - left + 1), partOf(down, top, bottom - top + 1)];
      }
    }
  }
  return best;
}
