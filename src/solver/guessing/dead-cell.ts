import { firstDirection } from '../count/directions.ts';
import { type Frontier, type Spot, UNKNOWN } from '../count/frontier.ts';

/**
 * Whether a cell could show only one number, because its unknown neighbours fall into whole clues.
 * This misses a few such cells, but takes no counting.
 */
export function looksDead(frontier: Frontier, spot: Spot): boolean {
  const { links, steps } = frontier;
  let uncovered = frontier.around(spot, UNKNOWN);
  while (uncovered) {
    const neighbour = spot + steps[firstDirection(uncovered)];
    let covered = 0;
    for (let rest = links[neighbour]; rest && !covered; rest &= rest - 1) {
      covered = coverOf(frontier, neighbour + steps[firstDirection(rest)], spot, uncovered);
    }
    if (!covered) return false;
    uncovered &= ~covered;
  }
  return true;
}

/** A clue's cells as directions from the centre, or 0 if one is neither the centre nor in `allowed`. */
function coverOf({ links, steps }: Frontier, clue: Spot, centre: Spot, allowed: number): number {
  let covered = 0;
  for (let rest = links[clue]; rest; rest &= rest - 1) {
    const step = clue + steps[firstDirection(rest)] - centre;
    if (step === 0) continue;
    let direction = 0;
    while (direction < 8 && steps[direction] !== step) direction++;
    if (!(allowed & (1 << direction))) return 0;
    covered |= 1 << direction;
  }
  return covered;
}
