import type { Cell } from '../../core/grid.ts';
import { clueCount } from './argue.ts';
import type { Budget } from './budget.ts';
import { type Derivation, type Ledger, type Outline, ruleOf, settledBy } from './ledger.ts';
import { implies } from './placements.ts';
import { narrow } from './tally.ts';

/** The steps that lead to `last`, in order, less each step and clue that `cell` can be settled without. */
export function tidy(ledger: Ledger, last: Derivation, cell: Cell, budget: Budget): Outline[] {
  const found = withoutRepeats(last.before.toSorted((one, other) => one.order - other.order));
  let plan: Outline[] = [...found, last];
  if (found.length === 0) return plan;
  for (const step of likeliestSpareFirst(ledger, found, last)) {
    if (budget.isSpent) break;
    const shorter = plan.filter((other) => other !== step);
    if (reaches(ledger, shorter, cell, budget)) plan = shorter;
  }
  for (let index = 0; index < plan.length && !budget.isSpent; index++) {
    for (const spare of plan[index].clues) {
      const { clues, claim } = plan[index];
      if (clues.length === 1) break;
      const plainer = plan.with(index, { clues: clues.filter((clue) => clue !== spare), claim });
      if (reaches(ledger, plainer, cell, budget)) plan = plainer;
    }
  }
  return plan;
}

/** Drops the opening steps whose cells other opening steps settle too. A total can rest on thousands. */
function withoutRepeats(steps: readonly Derivation[]): Derivation[] {
  const isOpening = (step: Derivation): boolean => step.before.length === 0 && step.clues.length === 1;
  const times = new Map<Cell, number>();
  const add = (step: Derivation, change: number): void => {
    for (const cell of settledBy(step)) times.set(cell, (times.get(cell) ?? 0) + change);
  };
  for (const step of steps) if (isOpening(step)) add(step, 1);
  return steps.filter((step) => {
    const isRepeat = isOpening(step) && settledBy(step).every((cell) => times.get(cell) !== 1);
    if (isRepeat) add(step, -1);
    return !isRepeat;
  });
}

/** The budget may not last, so begin with the steps whose cells the last step's own clues might account for. */
function likeliestSpareFirst(ledger: Ledger, steps: readonly Derivation[], last: Derivation): Derivation[] {
  const touched = new Set(last.clues.flatMap((clue) => (clue < 0 ? [] : ledger.read(clue).cells)));
  const rank = (step: Derivation): number => Number(settledBy(step).some((cell) => touched.has(cell)));
  return steps.toSorted((one, other) => rank(other) - rank(one) || other.effort - one.effort);
}

function reaches(ledger: Ledger, plan: readonly Outline[], cell: Cell, budget: Budget): boolean {
  const known = new Map<Cell, boolean>();
  for (const step of plan) {
    const tallies = step.clues.map((clue) => narrow(ledger.read(clue), known));
    if (!budget.spend(tallies.reduce((sum, { cells }) => sum + cells.length, 1))) return false;
    const count = ruleOf(step) === 'total' ? undefined : clueCount(tallies, step.claim);
    for (const mine of count?.mines ?? []) known.set(mine, true);
    for (const safe of count?.safe ?? []) known.set(safe, false);
    if (step.claim && !known.has(step.claim.cell) && implies(tallies, step.claim, budget)) {
      known.set(step.claim.cell, step.claim.isMine);
    }
  }
  return known.has(cell);
}
