import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { implies } from '../clues/placements.ts';
import { learn, narrow, TOTAL } from '../clues/tally.ts';
import { clueCount } from '../rules/plainest-argument.ts';
import {
  type Derivation,
  type Goal,
  type Ledger,
  type Outline,
  ruleOf,
  settledBy,
  towards,
} from '../search/ledger.ts';

/** A longer plan could not be gone through often enough, within the allowance, to gain anything. */
const LONGEST_TIDIED = 5000;

/** The steps that lead to `last`, in order, less each step and clue that the goal can be reached without. */
export function dropSpares(ledger: Ledger, last: Derivation, goal: Goal, allowance: Allowance): Outline[] {
  const found = withoutRepeats(last.before.toSorted((one, other) => one.order - other.order));
  // A step that is dropped keeps its place, with no clues.
  let plan: Outline[] = [...found, last];
  if (found.length === 0 || found.length > LONGEST_TIDIED) return plan;
  const tryClues = (index: number, clues: readonly Cell[]): boolean => {
    if (allowance.isSpent) return false;
    const plainer = plan.with(index, { clues, claim: plan[index].claim });
    const holds = reaches(ledger, plainer, goal, allowance);
    if (holds) plan = plainer;
    return holds;
  };
  const shorten = (index: number): boolean => {
    const { clues } = plan[index];
    if (clues.length > 0 && index < found.length && tryClues(index, [])) return true;
    return clues.length > 1 && clues.some((_, spare) => tryClues(index, clues.toSpliced(spare, 1)));
  };
  const order = [...likeliestSpareFirst(ledger, found, last), found.length];
  // A step that loses a clue may leave another step spare, so go round until nothing changes.
  for (let isShorter = true; isShorter; ) isShorter = order.filter(shorten).length > 0;
  return plan.filter(({ clues }) => clues.length > 0);
}

/** Puts the steps that need no other first, and drops those whose cells the rest of them settle too. */
function withoutRepeats(steps: readonly Derivation[]): Derivation[] {
  const isOpening = (step: Derivation): boolean => step.before.length === 0 && step.clues.length === 1;
  const opening = steps.filter(isOpening);
  const times = new Map<Cell, number>();
  const add = (step: Derivation, change: number): void => {
    for (const cell of settledBy(step)) times.set(cell, (times.get(cell) ?? 0) + change);
  };
  for (const step of opening) add(step, 1);
  const kept = opening.filter((step) => {
    const isRepeat = settledBy(step).every((cell) => times.get(cell) !== 1);
    if (isRepeat) add(step, -1);
    return !isRepeat;
  });
  return [...kept, ...steps.filter((step) => !isOpening(step))];
}

/** The allowance may not last, so begin with the steps whose cells the last step's own clues might account for. */
function likeliestSpareFirst(ledger: Ledger, steps: readonly Derivation[], last: Derivation): number[] {
  const touched = new Set(last.clues.flatMap((clue) => (clue === TOTAL ? [] : ledger.read(clue).cells)));
  const ranks = steps.map((step) => Number(settledBy(step).some((cell) => touched.has(cell))));
  return [...steps.keys()].sort(
    (one, other) => ranks[other] - ranks[one] || steps[other].effort - steps[one].effort,
  );
}

function reaches(ledger: Ledger, plan: readonly Outline[], goal: Goal, allowance: Allowance): boolean {
  const known = new Map<Cell, boolean>();
  for (const step of plan) {
    const { claim } = step;
    const tallies = step.clues.map((clue) => narrow(ledger.read(clue), known));
    if (!allowance.spend(tallies.reduce((sum, { cells }) => sum + cells.length, 1))) return false;
    if (tallies.length === 0 || (claim && known.has(claim.cell))) continue;
    const count = ruleOf(step) === 'total' ? undefined : clueCount(tallies, claim);
    if (count) learn(known, towards(goal, step === plan.at(-1), count));
    else if (claim && implies(tallies, claim, allowance)) known.set(claim.cell, claim.isMine);
  }
  return known.has(goal.cell);
}
