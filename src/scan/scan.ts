import { DemineError } from '../core/errors.ts';
import type { Cell, Size } from '../core/grid.ts';
import type { PartialPosition, Side } from '../core/partial.ts';
import { type Candidate, findBoard, readBoardAt } from './find-board.ts';
import { lookAlikesOf } from './glyphs/likeness.ts';
import { Eye } from './glyphs/sightings.ts';
import { boxOf, cellBoxes, type Lattice, sizeOf } from './lattice/lattice.ts';
import {
  MOST_LINES,
  onWhite,
  type Picture,
  type Placement,
  scaleBox,
  searchFactorOf,
  shrink,
} from './picture.ts';
import { faultsOf } from './rules/faults.ts';
import { suspectedMines } from './rules/lost-game.ts';
import { assumedTotal } from './total.ts';

/** The position in a picture. A shown mine is a flag in `cells`, and `mines` is assumed from a standard size, never read. */
export interface Scan extends Placement, PartialPosition {
  /** The sides at which the picture ends with the cells, so that the board may go on unseen. */
  readonly unframed: readonly Side[];
  /** The mines that a lost game shows, ascending. */
  readonly shownMines: readonly Cell[];
  /** The cells that a person should check, ascending. */
  readonly doubtful: readonly Cell[];
  /** For each cell, a number that it shares with the cells that look the same. */
  readonly lookAlikes: Uint16Array;
}

export interface ScanOptions {
  /** Reads the board here, instead of looking for it. */
  readonly placement?: Placement;
}

/** Reads the board in a screenshot. Throws `no-board-in-picture` if there is none. */
export function scanPicture(original: Picture, { placement }: ScanOptions = {}): Scan {
  if (placement) checkPlacement(placement, original);
  const factor = searchFactorOf(original);
  const picture = shrink(onWhite(original), factor);
  // At half the size, a fine texture on the tiles blends away and blurred lines grow sharp.
  const scan = scanAt(picture, factor, placement) ?? scanAt(shrink(picture, 2), 2 * factor);
  if (!scan) throw new DemineError('no-board-in-picture', {});
  return scan;
}

/** `picture` is the original, shrunk by `factor`. */
function scanAt(picture: Picture, factor: number, placement?: Placement): Scan | undefined {
  const eye = new Eye(picture);
  const found = placement ? readBoardAt(picture, eye, latticeOf(placement, factor)) : findBoard(picture, eye);
  if (!found) return undefined;
  const { lattice, cells, signs, unframed } = found;
  const size = sizeOf(lattice);
  const shownMines = signs.flatMap((sign, cell) => (sign === 'mine' ? cell : []));
  const tiles = cellBoxes(lattice).map((box) => eye.see(box));
  const suspects = suspectedMines({ ...size, continues: unframed }, tiles, found);
  const total = isPart(found)
    ? { mines: null, continues: unframed }
    : { mines: assumedTotal(size, cells, shownMines.length) };
  return {
    ...size,
    box: scaleBox(boxOf(lattice), factor),
    cells,
    ...total,
    unframed,
    shownMines,
    doubtful: [...new Set([...found.doubtful, ...suspects])].sort((one, other) => one - other),
    lookAlikes: lookAlikesOf(tiles, cells),
  };
}

/** A tight crop may be a whole board, unless it cuts through cells or has numbers that need more room. */
function isPart({ lattice, cells, cut, unframed }: Candidate): boolean {
  const faultsWith = (continues: readonly Side[]): number =>
    faultsOf({ ...sizeOf(lattice), continues }, cells).length;
  return cut.length > 0 || (unframed.length > 0 && faultsWith([]) > faultsWith(unframed));
}

function checkPlacement({ box, width, height }: Placement, picture: Size): void {
  const isCount = (lines: number): boolean => Number.isInteger(lines) && lines >= 1 && lines <= MOST_LINES;
  // Half a cell may lie outside, as in a tight crop.
  const fits = (from: number, length: number, lines: number, room: number): boolean =>
    isCount(lines) &&
    length >= 4 * lines &&
    from >= -length / lines / 2 &&
    from + length <= room + length / lines / 2;
  if (fits(box.left, box.width, width, picture.width) && fits(box.top, box.height, height, picture.height))
    return;
  throw new DemineError('bad-placement', { width: picture.width, height: picture.height });
}

function latticeOf({ box, width, height }: Placement, factor: number): Lattice {
  const shrunk = scaleBox(box, 1 / factor);
  return [
    { start: shrunk.left, pitch: shrunk.width / width, count: width },
    { start: shrunk.top, pitch: shrunk.height / height, count: height },
  ];
}
