import { firstDirection, sharedWith } from '../solver/count/directions.ts';
import type { Field, Site } from './field.ts';
import { type Mask, RING_STEPS } from './ring.ts';
import type { Sweep } from './sweep.ts';

/** Lifts as few mines as it takes for every safe cell to be reached from the start over safe cells. */
export function connectSafeCells(field: Field, start: Site): void {
  const { isMine, onBoard, ringOffsets } = field;
  const cameFrom = new Int32Array(onBoard.length);
  cameFrom[start] = start;
  // Mines are looked behind only when no safe cell is left to spread from, and the nearest first.
  const safe = [start];
  const mines: Site[] = [];
  for (let nextMine = 0; safe.length > 0 || nextMine < mines.length; ) {
    const site = safe.pop() ?? mines[nextMine++];
    for (let direction = 0; direction < 8; direction++) {
      const other = site + ringOffsets[direction];
      if (cameFrom[other] || !onBoard[other]) continue;
      cameFrom[other] = site;
      if (isMine[other]) {
        mines.push(other);
        continue;
      }
      safe.push(other);
      for (let wall = site; isMine[wall]; wall = cameFrom[wall]) field.flip(wall);
    }
  }
}

/** For each direction, the rest of the ring that touches the cell there. */
const TOUCHING = Uint8Array.from(RING_STEPS, (step) => sharedWith(...step));

/** Whether a mine on this site might wall a safe cell off from the open ones. */
export function mightWallOff(sweep: Sweep, site: Site): boolean {
  const safe = sweep.field.safeAround(site);
  // With no open neighbour, it is enough that the safe ones stay joined to each other.
  let reached: Mask = safe & ~sweep.unknownAround[site] || safe & -safe;
  let cutOff: Mask = safe & ~reached;
  while (reached && cutOff) {
    const touched = TOUCHING[firstDirection(reached)] & cutOff;
    reached = (reached & (reached - 1)) | touched;
    cutOff &= ~touched;
  }
  return cutOff !== 0;
}
