import { CLUE, type Frontier, type Spot, UNKNOWN } from '../count/frontier.ts';

/**
 * The most unknown cells that hang together, by touching or through a clue, in reading order. Only the mine total
 * links one area to another, so each needs its own guesses, and a small one may need none once the rest is known.
 */
export function largestArea(frontier: Frontier, unknown: readonly Spot[]): Spot[] {
  const reached = new Uint8Array(frontier.state.length);
  let largest: Spot[] = [];
  for (const start of unknown) {
    if (reached[start]) continue;
    const area = areaAround(frontier, start, reached);
    if (area.length > largest.length) largest = area;
  }
  return largest.sort((one, other) => one - other);
}

function areaAround({ state, steps }: Frontier, start: Spot, reached: Uint8Array): Spot[] {
  const spots = [start];
  reached[start] = 1;
  for (const spot of spots) {
    for (let direction = 0; direction < 8; direction++) {
      const other = spot + steps[direction];
      const joins = state[other] === UNKNOWN || (state[other] === CLUE && state[spot] === UNKNOWN);
      if (reached[other] || !joins) continue;
      reached[other] = 1;
      spots.push(other);
    }
  }
  return spots.filter((spot) => state[spot] === UNKNOWN);
}
