import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { regionsOf, type Tally } from '../clues/tally.ts';
import type { Count } from '../proof.ts';
import { weigh } from './count.ts';

/** A choice of clues, as a list that shares its tail with other choices. */
interface Choice {
  readonly worth: number;
  readonly length: number;
  readonly last?: Tally;
  readonly rest?: Choice;
}

/** A sum that shows that the clues need more mines than are left, or leave too little room for them. */
export function totalClash(total: Tally, tallies: readonly Tally[], allowance: Allowance): Count | undefined {
  if (!allowance.spend(tallies.length + (total.cells.length >> 4))) return undefined;
  const regions = regionsOf(tallies);
  const choose = (price: (tally: Tally) => number): Tally[] =>
    regions
      .flatMap((region) => widestCover(region, price, allowance))
      .sort((one, other) => one.clue - other.clue);
  const tooFewMines = weigh(
    choose((tally) => tally.cells.length - tally.needs),
    [total],
  );
  if (tooFewMines.slack < 0) return tooFewMines;
  const tooManyMines = weigh(
    [total],
    choose((tally) => tally.needs),
  );
  return tooManyMines.slack < 0 ? tooManyMines : undefined;
}

/**
 * The fewest clues that touch the most cells, less their prices. Priced by their safe cells, that is the
 * best lower bound on the region's mines that a sum can give; priced by their mines, the best upper bound.
 */
function widestCover(
  region: readonly Tally[],
  price: (tally: Tally) => number,
  allowance: Allowance,
): Tally[] {
  const lastTouched = new Map<Cell, Tally>();
  for (const tally of region) for (const cell of tally.cells) lastTouched.set(cell, tally);
  const bits = new Map([...lastTouched.keys()].map((cell, index) => [cell, 1n << BigInt(index)]));
  const maskOf = (cells: readonly Cell[]): bigint =>
    cells.reduce((mask, cell) => mask | (bits.get(cell) ?? 0n), 0n);

  // Choices are merged when they cover the same cells of the clues still to come.
  let choices = new Map<bigint, Choice>([[0n, { worth: 0, length: 0 }]]);
  for (const tally of region) {
    if (!allowance.spend(choices.size * tally.cells.length)) return [];
    const touched = maskOf(tally.cells);
    const toCome = ~maskOf(tally.cells.filter((cell) => lastTouched.get(cell) === tally));
    const next = new Map<bigint, Choice>();
    for (const [covered, rest] of choices) {
      const worth = rest.worth + bitCount(touched & ~covered) - price(tally);
      keepBetter(next, covered & toCome, rest);
      keepBetter(next, (covered | touched) & toCome, { worth, length: rest.length + 1, last: tally, rest });
    }
    choices = next;
  }
  const chosen: Tally[] = [];
  for (let choice = choices.get(0n); choice?.last; choice = choice.rest) chosen.push(choice.last);
  return chosen;
}

function keepBetter(choices: Map<bigint, Choice>, covered: bigint, choice: Choice): void {
  const rival = choices.get(covered);
  if (!rival || (choice.worth - rival.worth || rival.length - choice.length) > 0)
    choices.set(covered, choice);
}

function bitCount(mask: bigint): number {
  let count = 0;
  for (let rest = mask; rest > 0n; rest &= rest - 1n) count++;
  return count;
}
