import type { Cell } from '../../core/grid.ts';
import { FLAG } from '../../core/position.ts';
import { argue, clueCount } from './argue.ts';
import type { Budget } from './budget.ts';
import { type Ledger, type Outline, ruleOf } from './ledger.ts';
import { patternOf } from './patterns.ts';
import type { Argument, Count, Step } from './proof.ts';
import { type Known, narrow, TOTAL } from './tally.ts';

/** Gives each step its argument, from no more than the steps before it have settled. */
export function tell(ledger: Ledger, plan: readonly Outline[], cell: Cell, budget: Budget): Step[] {
  const known = new Map<Cell, boolean>();
  const steps: Step[] = [];
  for (const outline of plan) {
    const step = known.has(cell) ? undefined : stepOf(ledger, outline, known, budget);
    if (!step) continue;
    for (const mine of step.mines) known.set(mine, true);
    for (const safe of step.safe) known.set(safe, false);
    steps.push(step);
  }
  return markFlagged(ledger, steps);
}

function stepOf(ledger: Ledger, outline: Outline, known: Known, budget: Budget): Step | undefined {
  const { claim } = outline;
  const tallies = outline.clues.map((clue) => narrow(ledger.read(clue), known));
  const heading = {
    rule: ruleOf(outline),
    clues: outline.clues.filter((clue) => clue !== TOTAL),
    flagged: false,
  };
  const counted = (count: Count): Step => {
    const pattern = heading.rule === 'pair' ? patternOf(ledger.position, known, count) : undefined;
    const argument: Argument = { kind: 'count', count };
    return { ...heading, safe: count.safe, mines: count.mines, argument, ...(pattern && { pattern }) };
  };
  if (!claim) {
    const count = clueCount(tallies);
    return count && counted(count);
  }
  if (known.has(claim.cell)) return undefined;
  const argument = argue(tallies, claim, budget);
  if (argument.kind === 'count') return counted(argument.count);
  return {
    ...heading,
    safe: claim.isMine ? [] : [claim.cell],
    mines: claim.isMine ? [claim.cell] : [],
    argument,
  };
}

/** A step must be told if a told step touches a cell of it that has no flag to speak for it. */
function markFlagged(ledger: Ledger, steps: readonly Step[]): Step[] {
  const touched = new Set<Cell>();
  const isNews = (mine: Cell): boolean => touched.has(mine) && ledger.position.cells[mine] !== FLAG;
  const marked = steps.toReversed().map((step, index) => {
    const isTold = index === 0 || step.mines.some(isNews) || step.safe.some((cell) => touched.has(cell));
    if (!isTold) return { ...step, flagged: true };
    for (const clue of step.rule === 'total' ? [TOTAL] : step.clues) {
      for (const cell of ledger.read(clue).cells) touched.add(cell);
    }
    return step;
  });
  return marked.reverse();
}
