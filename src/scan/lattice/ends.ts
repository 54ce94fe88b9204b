// The sides at which a board may go on, out of sight.
import type { Side } from '../../core/partial.ts';
import type { Eye } from '../glyphs/sightings.ts';
import {
  cellBoxes,
  FLANKS,
  type Flank,
  type Lattice,
  lengthOf,
  lineAt,
  spanOf,
  withRuling,
} from './lattice.ts';
import { inSight, isBoxed, seamShare } from './seams.ts';

/** In cells: a margin narrower than this shows neither a frame nor the next cells. */
const SLIVER = 0.25;

export interface Ends {
  /** The sides at which the picture plainly cuts through more cells. */
  readonly cut: Side[];
  /** Those, and the sides at which it ends with the cells. */
  readonly unframed: Side[];
}

export function endsOf(eye: Eye, lattice: Lattice): Ends {
  const cut = FLANKS.filter((flank) => isCut(eye, lattice, flank));
  const unframed = FLANKS.filter(
    (flank) => cut.includes(flank) || marginAt(eye, lattice, flank) < SLIVER * lattice[flank.axis].pitch,
  );
  return { cut: cut.map(({ side }) => side), unframed: unframed.map(({ side }) => side) };
}

function marginAt(eye: Eye, lattice: Lattice, { axis, way }: Flank): number {
  const { from, to } = spanOf(lattice[axis]);
  return way < 0 ? from : lengthOf(eye.size, axis) - to;
}

/** Whether the tiles go on past a flank: for part of a cell, as under a scroll bar, or for part of its length, as beside a dialog. */
function isCut(eye: Eye, lattice: Lattice, flank: Flank): boolean {
  const { axis, way } = flank;
  const { pitch } = lattice[axis];
  const margin = marginAt(eye, lattice, flank);
  if (margin < SLIVER * pitch) return false;
  const depth = Math.min(margin, 0.45 * pitch);
  const { from, to } = spanOf(lattice[axis]);
  const strip = { start: way < 0 ? from - depth : to, pitch: depth, count: 1 };
  const seams = seamShare(inSight(eye, withRuling(lattice, axis, strip), lattice), axis);
  if (seams >= 0.65 || margin < pitch) return seams >= 0.65;
  const next = lineAt(lattice, flank, 1);
  const sight = inSight(eye, next);
  const tiles = cellBoxes(next).filter(
    (box, at) => isBoxed(sight, axis === 0 ? 0 : at, axis === 0 ? at : 0) && eye.see(box).sign !== 'other',
  );
  return tiles.length >= Math.max(3, lattice[1 - axis].count / 4);
}
