// A lost game's mines take any shape, fade, and are caught in mid-blast, so the network may be sure of a wrong name.
// These checks do not ask it: they hold the finished reading against the rules, and each tile against its fellows.
import { type Cell, neighboursOf, type Size } from '../../core/grid.ts';
import { FLAG, HIDDEN, isOpen } from '../../core/position.ts';
import { colourDistance, distanceToNearest, median, someOf } from '../glyphs/likeness.ts';
import type { Sign } from '../glyphs/network.ts';
import type { Tile } from '../glyphs/tile.ts';
import { type Outline, unseenNeighbours } from './faults.ts';
import type { Interpretation } from './interpret.ts';

type Reading = Pick<Interpretation, 'signs' | 'cells' | 'doubtful'>;

/** Looks this close are one drawing. */
const SAME_LOOK = 5;
/** How many times the usual ink, and how great a change of colour, make a covered cell odd. */
const ODD_INK = 3;
const ODD_COLOUR = 35;
const NEARBY = 3;
const MOST_EXAMPLES = 16;

/** The cells that may be shown mines though they were read as something else, or the other way round. */
export function suspectedMines(outline: Outline, tiles: readonly Tile[], reading: Reading): Cell[] {
  return [
    ...mineLikeFlags(tiles, reading),
    ...miscounted(outline, reading),
    ...oddCovers(outline, tiles, reading),
  ];
}

/** A flag and a mine that are one drawing cannot both be right. Where the mines are unclear, no flag is sure. */
function mineLikeFlags(tiles: readonly Tile[], { signs, doubtful }: Reading): Cell[] {
  const [flags, mines] = [cellsNamed(signs, 'flag'), cellsNamed(signs, 'mine')];
  const unclear = mines.filter((cell) => doubtful.includes(cell)).length;
  if (unclear > 1 && unclear > mines.length / 4) return flags;
  const twinsIn = (cells: readonly Cell[], others: readonly Cell[]): Cell[] => {
    const examples = others.map((cell) => tiles[cell]);
    return cells.filter((cell) => distanceToNearest(tiles[cell], examples, SAME_LOOK) < SAME_LOOK);
  };
  return [...twinsIn(flags, mines), ...twinsIn(mines, flags)];
}

/** Once all mines are shown, each number has its own in sight. Returns those that have not, and where the rest may be. */
function miscounted(outline: Outline, { signs, cells }: Reading): Cell[] {
  if (cellsNamed(signs, 'mine').length < 2) return [];
  const unseen = unseenNeighbours(outline);
  const numbers = [...cells.keys()]
    .filter((cell) => cells[cell] > 0 && isOpen(cells[cell]) && unseen[cell] === 0)
    .map((cell) => {
      const around = neighboursOf(outline, cell);
      const marks = around.filter((next) => cells[next] === FLAG && signs[next] !== 'crossed');
      // Some games leave a wrong flag as it is, so only shown mines can be too many.
      const isOver = marks.filter((next) => signs[next] === 'mine').length > cells[cell];
      return { cell, around, isOver, isShort: marks.length < cells[cell] };
    });
  const met = numbers.filter(({ isShort }) => !isShort);
  // The game shows only some of its mines.
  if (met.length < numbers.length / 2) return [];
  return numbers.flatMap(({ cell, around, isOver, isShort }) => {
    if (isOver) return [cell, ...around.filter((next) => signs[next] === 'mine')];
    return isShort ? [cell, ...around.filter((next) => cells[next] === HIDDEN)] : [];
  });
}

/** The covered cells with more ink than the rest, or of a colour that few have, nearby or anywhere. */
function oddCovers({ width }: Size, tiles: readonly Tile[], { cells }: Reading): Cell[] {
  const covered = [...cells.keys()].filter((cell) => cells[cell] === HIDDEN);
  const mostInk = ODD_INK * median(covered.map((cell) => tiles[cell].contrast));
  const isNear = (one: Cell, other: Cell): boolean =>
    Math.abs(one - other) < (NEARBY + 0.5) * width && Math.abs((one % width) - (other % width)) <= NEARBY;
  const isUnlike = (cell: Cell, others: readonly Cell[]): boolean =>
    others.filter((other) => colourDistance(tiles[cell].background, tiles[other].background) < ODD_COLOUR)
      .length <=
    others.length / 3;
  const examples = someOf(covered, MOST_EXAMPLES);
  return covered.filter((cell) => {
    if (tiles[cell].glyph && tiles[cell].contrast > mostInk) return true;
    // A board may be shaded from one corner to the other.
    const nearby = (): Cell[] => covered.filter((other) => other !== cell && isNear(cell, other));
    return isUnlike(cell, examples) && isUnlike(cell, nearby());
  });
}

function cellsNamed(signs: readonly Sign[], wanted: Sign): Cell[] {
  return signs.flatMap((sign, cell) => (sign === wanted ? cell : []));
}
