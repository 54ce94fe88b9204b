import type { Cell } from '../../../core/grid.ts';
import { learn, narrow, TOTAL } from '../clues/tally.ts';
import { RULES, type Step } from '../proof.ts';
import { singleCount } from '../rules/count.ts';
import { type Derivation, type Ledger, settledBy } from './ledger.ts';

/** The steps that lead to `last` and so to the goal, in the order of telling. */
export function stepsTo(ledger: Ledger, last: Derivation, goal: Cell): Step[] {
  const found = [...last.before.toSorted((one, other) => one.order - other.order), last];
  const route = plainStepsFirst(withoutSpares(found));
  const told = toldAmong(ledger, route);
  const known = new Map<Cell, boolean>();
  const steps: Step[] = [];
  for (const derivation of route) {
    const step = stepOf(derivation, !told.has(derivation));
    // One clue is counted afresh, so that it tells only of the cells that are still unsettled.
    const count = step.skill === 'one-number' && singleCount(narrow(ledger.read(step.clues[0]), known));
    if (count === undefined) continue;
    const fresh: Step = count
      ? { ...step, safe: count.safe, mines: count.mines, argument: { kind: 'count', count } }
      : step;
    learn(known, fresh);
    if (known.has(goal)) return [...steps, { ...fresh, flagged: false }];
    steps.push(fresh);
  }
  return steps;
}

function stepOf({ clues, skill, safe, mines, argument }: Derivation, flagged: boolean): Step {
  const rule = clues.includes(TOTAL) ? 'total' : RULES[Math.min(clues.length, 3) - 1];
  const pattern = 'pattern' in argument && argument.pattern?.name;
  const numbers = clues.filter((clue) => clue !== TOTAL).sort((one, other) => one - other);
  return { rule, skill, clues: numbers, safe, mines, ...(pattern && { pattern }), argument, flagged };
}

/** Drops each step, from the end back, whose cells are unused or are settled in time by other steps. */
function withoutSpares(steps: readonly Derivation[]): Derivation[] {
  const settlers = new Map<Cell, Derivation[]>();
  for (const step of steps.slice(0, -1)) {
    for (const cell of settledBy(step)) settlers.set(cell, [...(settlers.get(cell) ?? []), step]);
  }
  const firstUse = new Map<Cell, number>();
  const dropped = new Set<Derivation>();
  for (const step of steps.toReversed()) {
    const isOnlyItsOwn = (cell: Cell): boolean => {
      const due = firstUse.get(cell);
      const standsIn = (other: Derivation): boolean =>
        other !== step && !dropped.has(other) && other.order < (due ?? 0);
      return due !== undefined && !settlers.get(cell)?.some(standsIn);
    };
    if (step !== steps.at(-1) && !settledBy(step).some(isOnlyItsOwn)) dropped.add(step);
    else for (const cell of step.uses) firstUse.set(cell, step.order);
  }
  return steps.filter((step) => !dropped.has(step));
}

/** Brings forward the steps of one clue that rest on no harder step, so that they make one run. */
function plainStepsFirst(steps: readonly Derivation[]): Derivation[] {
  const known = new Set<Cell>();
  const plain = new Set<Derivation>();
  for (const step of steps.slice(0, -1)) {
    if (step.skill !== 'one-number' || !step.uses.every((cell) => known.has(cell))) continue;
    plain.add(step);
    for (const cell of settledBy(step)) known.add(cell);
  }
  return [...plain, ...steps.filter((step) => !plain.has(step))];
}

/** A step must be told if a told step uses a cell of it that has no flag to speak for it. */
function toldAmong(ledger: Ledger, route: readonly Derivation[]): Set<Derivation> {
  const used = new Set<Cell>();
  const told = new Set<Derivation>();
  for (const step of route.toReversed()) {
    if (told.size > 0 && !settledBy(step).some((cell) => used.has(cell))) continue;
    told.add(step);
    for (const cell of step.uses) if (!ledger.isRightFlag(cell)) used.add(cell);
  }
  return told;
}
