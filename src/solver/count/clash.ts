import { DemineError } from '../../core/errors.ts';
import { coordinatesOf, distanceBetween } from '../../core/grid.ts';
import type { Surrounded } from '../../core/partial.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { type Counter, NO_CENSUS } from './counter.ts';
import { CLUE, type Frontier, NOWHERE, SAFE, type Spot } from './frontier.ts';

const NARROWING_BUDGET = 60_000_000;
/** The cost of trying a set of clues, for each clue in it. */
const TRIAL_COST = 150;

/** The error for a count that failed, naming as few clues as still clash. It leaves the counter unusable. */
export function clashError(counter: Counter, position: Surrounded): DemineError<'clues-clash'> {
  const { frontier } = counter;
  const suspects = withCauses(frontier, counter.clash);
  const clues = narrow(counter, position, suspects)
    .map((spot) => frontier.cellOf(spot))
    .sort((one, other) => one - other);
  const { width, height } = position.seen ?? position;
  return new DemineError('clues-clash', {
    width,
    height,
    clues: clues.map((cell) => coordinatesOf(position, cell)),
  });
}

/** Adds the clues that settled the cells beside these, and so on back, which makes the clash stand alone. */
function withCauses(frontier: Frontier, clues: readonly Spot[]): Spot[] {
  const { causes, state, steps } = frontier;
  // A clue leans only on the cells settled before it was last used.
  const lastUsed = new Int32Array(state.length);
  const found = [...clues];
  for (const clue of clues) lastUsed[clue] = frontier.changes;
  for (let change = frontier.changes - 1; change > 0; change--) {
    const spot = frontier.changedSpot(change);
    if (state[spot] === CLUE || !steps.some((step) => lastUsed[spot + step] > change)) continue;
    for (const cause of [causes[2 * spot], causes[2 * spot + 1]]) {
      if (cause === NOWHERE || lastUsed[cause] > 0) continue;
      lastUsed[cause] = change;
      found.push(cause);
    }
  }
  return found;
}

/** Drops clues, in ever smaller runs, while the rest still clash and the budget lasts. */
function narrow(counter: Counter, position: Position, suspects: Spot[]): Spot[] {
  const { frontier, budget } = counter;
  frontier.clear(position.mines);
  counter.forget();
  position.cells.forEach((state, cell) => {
    if (isOpen(state)) frontier.settle(frontier.spotOf(cell), SAFE);
  });
  frontier.propagate();
  const blank = { ...NO_CENSUS, changes: frontier.changes };
  const stillClash = (clues: Spot[]): boolean =>
    counter.suppose(() => {
      budget.left -= TRIAL_COST * clues.length;
      for (const clue of clues) frontier.open(clue, position.cells[frontier.cellOf(clue)]);
      return counter.count(blank) === undefined;
    });

  budget.left = NARROWING_BUDGET;
  const centre = frontier.cellOf(suspects[0]);
  let kept = suspects
    .map((spot) => ({ spot, distance: distanceBetween(position, centre, frontier.cellOf(spot)) }))
    .sort((one, other) => other.distance - one.distance)
    .map(({ spot }) => spot);
  for (let run = Math.ceil(kept.length / 2); run >= 1; run = run === 1 ? 0 : Math.ceil(run / 2)) {
    for (let start = 0; start < kept.length && budget.left > 0; ) {
      const fewer = kept.toSpliced(start, run);
      if (stillClash(fewer)) kept = fewer;
      else start += run;
    }
  }
  return kept;
}
