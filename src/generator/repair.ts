import type { Logic } from '../core/board.ts';
import type { Random } from '../core/random.ts';
import { connectSafeCells } from './connect.ts';
import { cropToReach } from './crop.ts';
import { repairsFor } from './effort.ts';
import { Field } from './field.ts';
import { Grader } from './grader.ts';
import { Mender } from './mender.ts';
import type { Found, NoGuessRequest } from './request.ts';
import { clearCellsFor, scatter } from './scatter.ts';
import { Sweep } from './sweep.ts';

/** Most layouts come right at the first repair, and one that has not by the third seldom does soon. */
const REPAIRS_PER_LAYOUT = 3;

/** Changes a random layout wherever play gets stuck, until logic finishes it from the start. */
export function findByRepair({ random, onTry, ...request }: NoGuessRequest): Found | undefined {
  const { board, start, uncrop } = cropToReach(request.board, request.start);
  // A mend keeps earlier deductions sound only if they used one clue or two.
  const cap = request.cap === 'any' ? 'pair' : request.cap;
  const clear = clearCellsFor(board, 'no-guess', start);
  const mineAt = new Uint8Array(board.width * board.height);
  const field = new Field(board);
  const sweep = new Sweep(field);
  const first = field.siteOf(start);
  const grader = new Grader(sweep, first);
  for (let repair = 0; repair < repairsFor(board); repair++) {
    onTry(mineAt.length);
    if (repair % REPAIRS_PER_LAYOUT === 0) {
      scatter(mineAt, board.mines, clear, random);
      field.load(mineAt);
      connectSafeCells(field, first);
    }
    sweep.restart(first);
    const logic = repairOnce(sweep, board.mines, cap, random) && grader.logicNeeded(cap);
    if (!logic) continue;
    field.save(mineAt);
    return { mineAt: uncrop(mineAt), logic };
  }
  return undefined;
}

/**
 * Plays on, mending the field wherever play is stuck, and leaves it with the right number of mines.
 * Returns false if mines had to be lifted for that, which is likely to have spoiled some deduction.
 */
export function repairOnce(sweep: Sweep, mines: number, cap: Logic, random: Random): boolean {
  const wantedSafe = sweep.field.width * sweep.field.height - mines;
  const mender = new Mender(sweep, mines, random);
  while (true) {
    if (cap === 'single') sweep.useSingles();
    else sweep.usePairs();
    if (sweep.isFinished || sweep.opened >= wantedSafe) break;
    mender.mend();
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
  for (let site = 0; site < field.onBoard.length; site++) {
    if (sweep.isUnknown(site) && !field.isMine[site]) field.flip(site);
  }
  for (const site of sweep.trail.subarray(count, sweep.opened)) field.flip(site);
}

/** Lifts mines beside the cells that were opened last, where the fewest deductions rest on them. */
function liftSurplus({ field, trail, opened }: Sweep, mines: number, random: Random): void {
  const safe = trail.subarray(0, opened + field.mines - mines);
  for (let count = opened, next = count - 1; field.mines > mines; next = (next || count) - 1) {
    const site = safe[next] + field.ringOffsets[random.below(8)];
    if (!field.isMine[site]) continue;
    field.flip(site);
    safe[count++] = site;
  }
}
