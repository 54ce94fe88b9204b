// Where a picture ends so near a board that the board may go on.
import type { Side } from '../../core/partial.ts';
import type { Eye } from '../glyphs/sightings.ts';
import { FLANKS, type Flank, type Lattice, lengthOf, spanOf, withRuling } from './lattice.ts';
import { inSight, seamShare } from './seams.ts';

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

function isCut(eye: Eye, lattice: Lattice, flank: Flank): boolean {
  const { axis, way } = flank;
  const margin = marginAt(eye, lattice, flank);
  if (margin < SLIVER * lattice[axis].pitch || margin >= lattice[axis].pitch) return false;
  const strip = { start: way < 0 ? 0 : spanOf(lattice[axis]).to, pitch: margin, count: 1 };
  return seamShare(inSight(eye, withRuling(lattice, axis, strip), lattice), axis) >= 0.65;
}
