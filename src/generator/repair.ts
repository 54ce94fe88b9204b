import type { Logic } from '../core/board.ts';
import type { Random } from '../core/random.ts';
import type { Spot } from './field.ts';
import { Mender } from './mender.ts';
import type { Sweep } from './sweep.ts';

export interface Repair {
  readonly start: Spot;
  readonly mines: number;
  readonly cap: Logic;
  readonly random: Random;
}

/**
 * Plays the field once, mending it wherever play is stuck, and leaves it with the right number of mines.
 * Returns true if that number came out by itself, which means that logic finishes the field.
 */
export function repairOnce(sweep: Sweep, { start, mines, cap, random }: Repair): boolean {
  const { field } = sweep;
  const wantedSafe = field.width * field.height - mines;
  const mender = new Mender(sweep, mines, random);
  for (sweep.restart(start); ; mender.mend()) {
    if (cap === 'single') sweep.useSingles();
    else sweep.usePairs();
    if (sweep.isFinished || sweep.opened >= wantedSafe) break;
  }
  if (sweep.opened < wantedSafe) {
    liftSurplus(sweep, mines, random);
    return false;
  }
  keepFirstOpened(sweep, wantedSafe);
  return true;
}

/** Lays mines on all but the first cells that were opened. Only the very last deduction can suffer. */
function keepFirstOpened(sweep: Sweep, count: number): void {
  const { field } = sweep;
  for (let spot = 0; spot < field.onBoard.length; spot++) {
    if (sweep.isUnknown(spot) && !field.isMine[spot]) field.flip(spot);
  }
  for (const spot of sweep.trail.subarray(count, sweep.opened)) field.flip(spot);
}

/** Lifts mines beside the cells that were opened last, where the fewest deductions rest on them. */
function liftSurplus({ field, trail, opened }: Sweep, mines: number, random: Random): void {
  const safe = trail.subarray(0, opened + field.mines - mines);
  for (let count = opened, next = count - 1; field.mines > mines; next = (next || count) - 1) {
    const spot = safe[next] + field.ringOffsets[random.below(8)];
    if (!field.isMine[spot]) continue;
    field.flip(spot);
    safe[count++] = spot;
  }
}
