import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { learn, narrow, type SettledCells, type Tally, TOTAL, talliesByCell } from '../clues/tally.ts';
import { type Argument, type Claim, type Count, isSplit, type Refutation } from '../proof.ts';
import { pairCount, singleCount, weigh } from './count.ts';
import { totalClash } from './total-clash.ts';

/** Cases within cases, deeper than this, are more than a reader can hold. */
const DEEPEST_SPLIT = 4;

/** Where a supposition leads without a split. */
interface Run {
  readonly supposed: SettledCells;
  readonly forced: readonly Count[];
  readonly clash?: Count;
}

/** A refutation, and the supposed cells that it leans on. */
interface Draft extends Refutation {
  readonly leansOn: ReadonlySet<Cell>;
}

/** Shows that the opposite of a claim fails, case by case if they are few. The tallies must force the claim. */
export function supposeOtherwise(tallies: readonly Tally[], claim: Claim, allowance: Allowance): Argument {
  const refuter = new Refuter(tallies, allowance);
  const supposed = new Map([[claim.cell, !claim.isMine]]);
  const draft = refuter.close(refuter.follow(supposed), DEEPEST_SPLIT);
  const total = tallies.find(({ clue }) => clue === TOTAL);
  const common = { claim, ...(total && { total }) };
  if (draft) return { kind: 'supposition', refutation: refuter.retell(draft, supposed), ...common };
  return { kind: 'exhaustion', tallies: tallies.filter((tally) => tally !== total), ...common };
}

/** How many clues a reader must look at, counting each every time. */
export function lengthOf({ forced, end }: Refutation): number {
  const size = (count: Count): number => count.needy.length + count.limiting.length;
  const ending = isSplit(end) ? 2 + lengthOf(end.ifMine) + lengthOf(end.ifSafe) : size(end);
  return forced.reduce((sum, count) => sum + size(count), ending);
}

class Refuter {
  readonly #clues: readonly Tally[];
  readonly #total: Tally | undefined;
  readonly #byClue: ReadonlyMap<Cell, Tally>;
  readonly #allowance: Allowance;

  constructor(tallies: readonly Tally[], allowance: Allowance) {
    this.#byClue = new Map(tallies.map((tally) => [tally.clue, tally]));
    this.#clues = tallies.filter((tally) => tally.clue !== TOTAL);
    this.#total = this.#byClue.get(TOTAL);
    this.#allowance = allowance;
  }

  follow(start: SettledCells): Run {
    const supposed = new Map(start);
    const forced: Count[] = [];
    for (let count = this.#next(supposed); count; count = this.#next(supposed)) {
      if (count.slack < 0) return { supposed, forced, clash: count };
      forced.push(count);
      learn(supposed, count);
    }
    return { supposed, forced };
  }

  /** Ends a run in a clash, splitting into cases where it stalls. */
  close(run: Run, splitsLeft: number): Draft | undefined {
    if (run.clash) return this.#trim(run, run.clash, this.#leansOn(run.clash, run.supposed));
    const split = splitsLeft > 0 ? this.#bestSplit(run.supposed) : undefined;
    const ifMine = split && this.close(split.ifMine, splitsLeft - 1);
    const ifSafe = ifMine && this.close(split.ifSafe, splitsLeft - 1);
    if (!ifSafe) return undefined;
    const { cell } = split;
    // A case that never used the split stands without it.
    const general = [ifMine, ifSafe].find((draft) => !draft.leansOn.has(cell));
    if (!general) return this.#trim(run, { cell, ifMine, ifSafe }, [...ifMine.leansOn, ...ifSafe.leansOn]);
    const lead = this.#trim(run, general.end, general.leansOn);
    return { ...lead, forced: [...lead.forced, ...general.forced] };
  }

  /** Counts everything again, so that no figure rests on a deduction that was trimmed away. */
  retell({ forced, end }: Refutation, start: SettledCells): Refutation {
    const supposed = new Map(start);
    const told = forced.map((draft) => {
      const count = this.#recount(draft, supposed);
      learn(supposed, count);
      return count;
    });
    if (!isSplit(end)) return { forced: told, end: this.#recount(end, supposed) };
    const { cell } = end;
    const ifMine = this.retell(end.ifMine, new Map(supposed).set(cell, true));
    const ifSafe = this.retell(end.ifSafe, new Map(supposed).set(cell, false));
    return { forced: told, end: { cell, ifMine, ifSafe } };
  }

  /** The plainest thing to say next: a clash before a deduction, and one clue before two. */
  #next(supposed: SettledCells): Count | undefined {
    if (!this.#allowance.spend(this.#clues.length * 4)) return undefined;
    const tallies = this.#clues.map((tally) => narrow(tally, supposed));
    const single = plainest(tallies.map(singleCount));
    if (single && single.slack < 0) return single;
    const sum = this.#total && totalClash(narrow(this.#total, supposed), tallies, this.#allowance);
    if (sum ?? single) return sum ?? single;
    this.#allowance.spend(tallies.length ** 2);
    return plainest(
      tallies.flatMap((one, index) => tallies.slice(index + 1).map((other) => pairCount(one, other))),
    );
  }

  /** The cell whose two cases end soonest, or else go furthest. */
  #bestSplit(supposed: SettledCells): { cell: Cell; ifMine: Run; ifSafe: Run } | undefined {
    const distanceLeft = ({ clash, forced, supposed: reached }: Run): number =>
      clash ? forced.length : 1000 - reached.size;
    let best: { cell: Cell; ifMine: Run; ifSafe: Run; distance: number } | undefined;
    for (const cell of talliesByCell(this.#clues).keys()) {
      if (supposed.has(cell)) continue;
      const ifMine = this.follow(new Map(supposed).set(cell, true));
      const ifSafe = this.follow(new Map(supposed).set(cell, false));
      if (this.#allowance.isSpent) return undefined;
      const distance = distanceLeft(ifMine) + distanceLeft(ifSafe);
      if (!best || distance < best.distance) best = { cell, ifMine, ifSafe, distance };
    }
    return best;
  }

  /** Keeps only the deductions that the end leans on. */
  #trim(run: Run, end: Refutation['end'], endLeansOn: Iterable<Cell>): Draft {
    const leansOn = new Set(endLeansOn);
    const forced: Count[] = [];
    for (const count of run.forced.toReversed()) {
      if (![...count.mines, ...count.safe].some((cell) => leansOn.has(cell))) continue;
      forced.unshift(count);
      for (const cell of this.#leansOn(count, run.supposed)) leansOn.add(cell);
    }
    return { forced, end, leansOn };
  }

  /** A count leans on the supposed cells that take away room: safe ones where it wants mines, and the reverse. */
  #leansOn(count: Count, supposed: SettledCells): Cell[] {
    const { mines, safe } = this.#recount(count, new Map());
    const unsettled = new Set([...count.mines, ...count.safe]);
    return [
      ...mines.filter((cell) => supposed.get(cell) === false),
      ...safe.filter((cell) => supposed.get(cell) === true),
    ].filter((cell) => !unsettled.has(cell));
  }

  #recount({ needy, limiting }: Count, supposed: SettledCells): Count {
    const again = ({ clue }: Tally): Tally => narrow(this.#byClue.get(clue) as Tally, supposed);
    return weigh(needy.map(again), limiting.map(again));
  }
}

function plainest(counts: readonly (Count | undefined)[]): Count | undefined {
  return counts.find((count) => count && count.slack < 0) ?? counts.find((count) => count);
}
