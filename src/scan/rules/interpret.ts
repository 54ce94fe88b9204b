// From what each cell looks like to what it is. The rules settle close calls.
import { type Cell, neighboursOf } from '../../core/grid.ts';
import { FLAG, HIDDEN, isOpen, QUESTION } from '../../core/position.ts';
import { type Kind, kindsOf } from '../glyphs/kinds.ts';
import { SIGNS, type Sign } from '../glyphs/network.ts';
import { likeliest, type Sighting } from '../glyphs/sightings.ts';
import { Blanks } from './blanks.ts';
import { inContext, strayInk } from './context.ts';
import { faultsOf, type Outline } from './faults.ts';
import { guessObscured } from './obscured.ts';

export interface Interpretation {
  readonly signs: readonly Sign[];
  /** As in a position. A shown mine is a flag. */
  readonly cells: Uint8Array;
  readonly faults: readonly Cell[][];
  readonly doubtful: readonly Cell[];
}

const STATES: Partial<Record<Sign, number>> = {
  flag: FLAG,
  mine: FLAG,
  crossed: FLAG,
  question: QUESTION,
  blank: HIDDEN,
  other: HIDDEN,
};
const SURE = 0.85;
const FAULT_COST = 5;
const MOST_TRIALS = 12;

export function interpret(outline: Outline, sightings: readonly Sighting[]): Interpretation {
  const kinds = inContext(outline, sightings, kindsOf(sightings));
  const signs = sightings.map((): Sign => 'blank');
  for (const { cells, chances } of kinds) for (const cell of cells) signs[cell] = likeliest(chances);
  const first = trial(outline, sightings, signs);
  const best = first.faults.length > sightings.length / 4 ? first : mended(outline, sightings, kinds, first);
  const misnamed = kinds.flatMap((kind) => {
    const sign = best.signs[kind.cells[0]];
    const isUnsure = sign === 'other' || trustIn(outline, kind, best) < SURE;
    return kind.cells.filter((cell) => isUnsure || sightings[cell].chances[SIGNS.indexOf(sign)] < 0.05);
  });
  const unclear = [...new Set([...misnamed, ...strayInk(sightings)])];
  const doubtful = [...new Set([...unclear, ...best.unsure, ...best.faults.flat()])].sort(
    (one, other) => one - other,
  );
  return { ...best, ...guessObscured(outline, sightings, best, unclear), doubtful };
}

/** The chance that a kind is what it was read as, once the other numbers that would break the rules are ruled out. */
function trustIn(
  outline: Outline,
  { cells, chances }: Kind,
  { signs, cells: states, faults }: Trial,
): number {
  const own = SIGNS.indexOf(signs[cells[0]]);
  if (chances[own] >= SURE || faults.length > 0) return chances[own];
  const isRuledOut = (sign: Sign): boolean => {
    const changed = states.slice();
    for (const cell of cells) changed[cell] = Number(sign);
    return faultsOf(outline, changed, 1).length > 0;
  };
  const rivals = SIGNS.reduce(
    (sum, sign, at) =>
      sum +
      (at !== own && chances[at] > 0.04 && /\d/.test(sign) && (sign === '9' || isRuledOut(sign))
        ? 0
        : chances[at]),
    0,
  );
  return chances[own] / rivals;
}

interface Trial {
  readonly signs: readonly Sign[];
  readonly cells: Uint8Array;
  readonly faults: Cell[][];
  readonly unsure: Cell[];
}

function trial(outline: Outline, sightings: readonly Sighting[], signs: readonly Sign[]): Trial {
  const cells = Uint8Array.from(signs, (sign) => STATES[sign] ?? Number(sign));
  const unsure = new Blanks(outline, sightings, signs).settle(cells);
  // A zero beside a flag is no fault, and nor is one beside a cell that could not be read.
  const faults = faultsOf(
    outline,
    cells.map((state, cell) => (signs[cell] === 'other' ? FLAG : state)),
  );
  return { signs, cells, unsure, faults };
}

/** Tries the next likeliest names of the glyphs at each fault, and keeps those that mend more than they cost. */
function mended(
  outline: Outline,
  sightings: readonly Sighting[],
  kinds: readonly Kind[],
  first: Trial,
): Trial {
  const suspects = new Set(first.faults.flat().flatMap((cell) => [cell, ...neighboursOf(outline, cell)]));
  const changes = kinds
    .filter(({ cells }) => cells.some((cell) => suspects.has(cell)))
    .flatMap(({ cells, chances }) =>
      SIGNS.map((sign, at) => ({ cells, sign, cost: Math.log(Math.max(...chances) / chances[at]) })),
    )
    .filter(({ sign, cost }) => cost > 0 && cost < FAULT_COST + 1 && sign !== 'other' && sign !== '9')
    .sort((one, other) => one.cost - other.cost);
  let best = first;
  for (const { cells, sign, cost } of changes.slice(0, MOST_TRIALS)) {
    if (best.faults.length === 0) break;
    const signs = [...best.signs];
    for (const cell of cells) signs[cell] = sign;
    const next = trial(outline, sightings, signs);
    // Any fault goes away if numbers are read as something else, so that has a price of its own.
    const numbersLost = Math.max(0, countNumbers(best) - countNumbers(next));
    if (FAULT_COST * (best.faults.length - next.faults.length) > cost + 2 * numbersLost) best = next;
  }
  return best;
}

export function countNumbers({ cells }: Pick<Interpretation, 'cells'>): number {
  return cells.filter((state) => state > 0 && isOpen(state)).length;
}
