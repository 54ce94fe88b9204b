// A pointer or a smudge hides a cell or two. They stay doubtful, but the best guess saves the player a correction.
import { type Cell, neighboursOf } from '../../core/grid.ts';
import { FLAG, HIDDEN, isOpen } from '../../core/position.ts';
import { colourDistance } from '../glyphs/likeness.ts';
import { SIGNS, type Sign } from '../glyphs/network.ts';
import type { Sighting } from '../glyphs/sightings.ts';
import { SAME_GROUND } from './context.ts';
import { faultsOf, type Outline } from './faults.ts';

interface Reading {
  readonly signs: readonly Sign[];
  readonly cells: Uint8Array;
}

/** More than this is no pointer, but a wrong lattice or an unknown glyph. */
const MOST_OBSCURED = 8;
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** `unclear` has the cells whose glyphs are unclear. */
export function guessObscured(
  outline: Outline,
  sightings: readonly Sighting[],
  reading: Reading,
  unclear: readonly Cell[],
): Reading {
  const countOf = (wanted: Sign): number => reading.signs.filter((sign) => sign === wanted).length;
  // A lost game has lone marks of its own: the mine that went off, and a wrong flag.
  const isLoneMark = (cell: Cell): boolean =>
    reading.cells[cell] === FLAG && countOf(reading.signs[cell]) === 1 && countOf('mine') <= 1;
  const obscured = unclear.filter((cell) => reading.cells[cell] === HIDDEN || isLoneMark(cell));
  if (obscured.length === 0 || obscured.length > MOST_OBSCURED) return reading;
  const signs = reading.signs.map((sign, cell) =>
    obscured.includes(cell) && sign !== 'other' ? 'blank' : sign,
  );
  // Until its turn, each is a flag, which any neighbour allows.
  const cells = reading.cells.map((state, cell) => (obscured.includes(cell) ? FLAG : state));
  const faults = faultsOf(outline, cells).length;
  for (const cell of obscured) {
    const numbers = seemsOpen(outline, sightings, reading.cells, cell)
      ? likeliestNumbers(sightings[cell])
      : [];
    const fits = (number: number): boolean =>
      faultsOf(outline, cells.with(cell, number), faults + 1).length <= faults;
    cells[cell] = numbers.find(fits) ?? HIDDEN;
  }
  return { signs, cells };
}

/** Whether a zero is beside the cell, or its ground is one that numbers have and covered cells have not. */
function seemsOpen(outline: Outline, sightings: readonly Sighting[], cells: Uint8Array, cell: Cell): boolean {
  if (neighboursOf(outline, cell).some((next) => cells[next] === 0)) return true;
  const alike = cells.filter(
    (_, other) =>
      other !== cell && colourDistance(sightings[other].background, sightings[cell].background) < SAME_GROUND,
  );
  return alike.filter(isOpen).length > 0.9 * alike.length;
}

function likeliestNumbers({ chances }: Sighting): number[] {
  const chanceOf = (number: number): number => chances[number === 0 ? SIGNS.indexOf('blank') : number];
  return NUMBERS.toSorted((one, other) => chanceOf(other) - chanceOf(one));
}
