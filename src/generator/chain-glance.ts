// Most cells that two numbers cannot settle fall to a short chain. Seeing that here costs a fiftieth of naming the skill.
import { COLUMN_STEP, firstDirection, oppositeBit, ROW_STEP } from '../solver/count/directions.ts';
import type { Site } from './field.ts';
import type { Mask } from './ring.ts';
import type { Sweep } from './sweep.ts';

const MOST_LINKS = 7;
const TOO_MANY = Infinity;

/**
 * True only if a chain settles the unknown cell; it misses those that loop. Like the sweep it knows the mines, so
 * it never counts: a number passes on "at least" without slack if all that it leaves aside are mines, and "at most"
 * if they are all safe.
 */
export function hasShortChain(sweep: Sweep, site: Site): boolean {
  const { ringOffsets, isMine } = sweep.field;
  return ringOffsets.some((offset, direction) => {
    const clue = site + offset;
    if (!sweep.isLiveClue(clue)) return false;
    const rest = sweep.unknownAround[clue] & ~oppositeBit(direction);
    return linksFor(sweep, clue, rest, isMine[site] === 1, MOST_LINKS - 1) < TOO_MANY;
  });
}

/** How many more numbers, `room` at most, account for those of a clue's `cells` that are not mines, or not safe. */
function linksFor(sweep: Sweep, clue: Site, cells: Mask, wantsMines: boolean, room: number): number {
  const { field } = sweep;
  const loose = cells & (wantsMines ? ~field.minesAround[clue] : field.minesAround[clue]);
  if (loose === 0) return 0;
  if (room === 0) return TOO_MANY;
  const toLoose = firstDirection(loose);
  for (let onward = 0; onward < 8; onward++) {
    const next = clue + field.ringOffsets[toLoose] + field.ringOffsets[onward];
    if (next === clue || !sweep.isLiveClue(next)) continue;
    const [ours, theirs] = shared(
      cells,
      ROW_STEP[toLoose] + ROW_STEP[onward],
      COLUMN_STEP[toLoose] + COLUMN_STEP[onward],
    );
    const its = 1 + linksFor(sweep, next, sweep.unknownAround[next] & ~theirs, !wantsMines, room - 1);
    if (its > room) continue;
    const all = its + linksFor(sweep, clue, cells & ~ours, wantsMines, room - its);
    if (all <= room) return all;
  }
  return TOO_MANY;
}

/** Those of a clue's `cells` that touch the cell so many rows and columns away, in the ring of each. */
function shared(cells: Mask, rows: number, columns: number): [ours: Mask, theirs: Mask] {
  let [ours, theirs] = [0, 0];
  for (let left = cells; left; left &= left - 1) {
    const direction = firstDirection(left);
    const row = ROW_STEP[direction] - rows;
    const column = COLUMN_STEP[direction] - columns;
    if (Math.abs(row) > 1 || Math.abs(column) > 1) continue;
    const place = 3 * row + column + 4;
    ours |= 1 << direction;
    theirs |= 1 << (place > 4 ? place - 1 : place);
  }
  return [ours, theirs];
}
