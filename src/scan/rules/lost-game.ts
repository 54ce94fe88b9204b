// A lost game's mines take any shape, fade, and are caught in mid-blast, so the network may be sure of a wrong name.
// These checks do not ask it: they hold the finished reading against the rules, and each tile against its fellows.
import { type Cell, neighboursOf, type Size } from '../../core/grid.ts';
import { FLAG, HIDDEN, isOpen } from '../../core/position.ts';
import { colourDistance, distanceToNearest, median } from '../glyphs/likeness.ts';
import type { Sign } from '../glyphs/network.ts';
import type { Tile } from '../glyphs/tile.ts';
import { type Outline, unseenNeighbours } from './faults.ts';
import type { Interpretation } from './interpret.ts';

type Reading = Pick<Interpretation, 'signs' | 'cells' | 'doubtful'>;

/** Looks this close are one drawing. */
const SAME_LOOK = 5;
/** How many times the usual ink, and how great a change of colour, make a covered cell odd. */
const ODD_INK = 3;
const ODD_COLOUR = 30;
const FAR_WEIGHT = 8;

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

/** The covered cells with more ink than the rest, or of another colour: some games mark a cell by colour alone. */
function oddCovers(size: Size, tiles: readonly Tile[], { cells }: Reading): Cell[] {
  const covered = [...cells.keys()].filter((cell) => cells[cell] === HIDDEN);
  const mostInk = ODD_INK * median(covered.map((cell) => tiles[cell].contrast));
  // Late in a game the marks outnumber the plain covers, but they stand beside numbers.
  const weightOf = (shade: readonly Cell[]): number =>
    shade.reduce(
      (sum, cell) => sum + (neighboursOf(size, cell).some((next) => isOpen(cells[next])) ? 1 : FAR_WEIGHT),
      0,
    );
  const [, ...otherShades] = shadesOf(tiles, covered).sort((one, other) => weightOf(other) - weightOf(one));
  return [
    ...covered.filter((cell) => tiles[cell].glyph && tiles[cell].contrast > mostInk),
    ...otherShades.flat(),
  ];
}

/** Groups the cells whose colours are joined by small steps, as on a chequered board or a shaded one. */
function shadesOf(tiles: readonly Tile[], cells: readonly Cell[]): Cell[][] {
  const waiting = new Set(cells);
  const shades: Cell[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const shade = [first];
    for (const cell of shade) {
      for (const other of waiting) {
        if (colourDistance(tiles[cell].background, tiles[other].background) >= ODD_COLOUR) continue;
        waiting.delete(other);
        shade.push(other);
      }
    }
    shades.push(shade);
  }
  return shades;
}

function cellsNamed(signs: readonly Sign[], wanted: Sign): Cell[] {
  return signs.flatMap((sign, cell) => (sign === wanted ? cell : []));
}
