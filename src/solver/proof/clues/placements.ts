import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import type { Claim } from '../proof.ts';
import {
  narrow,
  regionsOf,
  type TalliesAt,
  type Tally,
  TOTAL,
  talliesAtAny,
  talliesByCell,
} from './tally.ts';
import { Trial } from './trial.ts';

/** With no more, trying placements one by one is several times quicker than merging them. */
const FEW_CLUES = 40;

/** The tallies as they would stand if the claim were false. */
export function denying(tallies: readonly Tally[], { cell, isMine }: Claim): Tally[] {
  const denial = new Map([[cell, !isMine]]);
  return tallies.map((tally) => narrow(tally, denial));
}

/** Whether these tallies alone force the claim. Out of allowance, the answer is no. */
export function implies(tallies: readonly Tally[], claim: Claim, allowance: Allowance): boolean {
  if (tallies.length <= FEW_CLUES && tallies.every(({ clue }) => clue !== TOTAL))
    return !new Trial(tallies, allowance).fits({ cell: claim.cell, isMine: !claim.isMine });
  const denied = denying(tallies, claim);
  const clues = denied.filter((tally) => tally.clue !== TOTAL);
  if (clues.some(({ needs, cells }) => needs < 0 || needs > cells.length)) return true;
  // Bit n is set if the regions so far can hold n mines.
  let counts = 1n;
  for (const region of regionsOf(clues)) {
    counts = sweep(region, counts, allowance);
    if (allowance.isSpent) return false;
    if (counts === 0n) return true;
  }
  const total = denied.find((tally) => tally.clue === TOTAL);
  if (!total) return false;
  const untouched = total.cells.length - talliesByCell(clues).size;
  const fewest = Math.max(0, total.needs - untouched);
  return total.needs < 0 || BigInt.asUintN(total.needs - fewest + 1, counts >> BigInt(fewest)) === 0n;
}

/** Where a clue's mines so far are kept in a state, and how many it may have once a cell is filled in. */
interface Limit {
  readonly shift: bigint;
  readonly least: number;
  readonly most: number;
}

/** Fills a region cell by cell, merging the placements that give each clue the same number of mines. */
function sweep(region: readonly Tally[], countsBefore: bigint, allowance: Allowance): bigint {
  const slots = new Map(
    region.map((tally, index) => [tally, { shift: BigInt(4 * index), left: tally.cells.length }]),
  );
  let states = new Map([[0n, countsBefore]]);
  for (const touching of talliesByCell(region).values()) {
    // A state is four bits a clue, so a long region costs more for each.
    if (!allowance.spend(states.size * (touching.length + (region.length >> 5)))) return 0n;
    const limits = touching.map((tally): Limit => {
      const slot = slots.get(tally) as { shift: bigint; left: number };
      return { shift: slot.shift, least: tally.needs - --slot.left, most: tally.needs };
    });
    states = fillCell(states, limits);
  }
  return states.values().next().value ?? 0n;
}

function fillCell(states: ReadonlyMap<bigint, bigint>, limits: readonly Limit[]): Map<bigint, bigint> {
  const oneMine = limits.reduce((sum, { shift }) => sum + (1n << shift), 0n);
  const next = new Map<bigint, bigint>();
  const reach = (state: bigint, counts: bigint): unknown => next.set(state, counts | (next.get(state) ?? 0n));
  for (const [state, counts] of states) {
    let canBeSafe = true;
    let canBeMine = true;
    for (const { shift, least, most } of limits) {
      const placed = Number((state >> shift) & 15n);
      if (placed < least) canBeSafe = false;
      if (placed >= most) canBeMine = false;
    }
    if (canBeSafe) reach(state, counts);
    if (canBeMine) reach(state + oneMine, counts << 1n);
  }
  return next;
}

/** Takes in clues, ring by ring from the cell, until they force the claim. The nearest come first. */
export function cluesThatImply(
  talliesAt: TalliesAt,
  claim: Claim,
  allowance: Allowance,
): Tally[] | undefined {
  const taken = new Map<Cell, Tally>();
  let rim: readonly Cell[] = [claim.cell];
  let tried = 0;
  while (rim.length > 0 && !allowance.isSpent) {
    const ring = talliesAtAny(talliesAt, rim).filter(({ clue }) => !taken.has(clue));
    for (const tally of ring) taken.set(tally.clue, tally);
    rim = [...talliesByCell(ring).keys()];
    // Trying only as the set grows by half keeps a long frontier from costing its length squared.
    if (taken.size === tried || (rim.length > 0 && taken.size < tried * 1.5)) continue;
    const tallies = [...taken.values()];
    if (implies(tallies, claim, allowance)) return tallies;
    tried = tallies.length;
  }
  return undefined;
}
