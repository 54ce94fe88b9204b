import type { Cell } from '../../core/grid.ts';
import { argue, clueCount } from './argue.ts';
import type { Budget } from './budget.ts';
import { type Ledger, type Outline, ruleOf } from './ledger.ts';
import { patternOf } from './patterns.ts';
import type { Argument, Step } from './proof.ts';
import { narrow, type Tally, TOTAL } from './tally.ts';

/** Gives each step its argument and its conclusions, from no more than the steps before it have settled. */
export function tell(ledger: Ledger, plan: readonly Outline[], cell: Cell, budget: Budget): Step[] {
  const known = new Map<Cell, boolean>();
  // What the player sees: the same, and their own flags where the search has confirmed them.
  const seen = new Map([...ledger.known].filter(([each]) => ledger.isRightFlag(each)));
  const steps: Step[] = [];
  for (const outline of plan) {
    if (known.has(cell)) break;
    const tallies = outline.clues.map((clue) => narrow(ledger.read(clue), known));
    const bare = argumentFor(outline, tallies, budget);
    if (!bare) continue;
    // The figures should agree with the flags on the board, even those that the step could do without.
    const touchesFlags = tallies.some(({ cells }) => cells.some((each) => seen.has(each)));
    const withFlags =
      touchesFlags &&
      argumentFor(
        outline,
        tallies.map((tally) => narrow(tally, seen)),
        budget,
      );
    const argument = withFlags || bare;
    const rule = ruleOf(outline);
    const pattern =
      rule === 'pair' && argument.kind === 'count' && patternOf(ledger.position, seen, argument.count);
    const { safe, mines } = conclusionsOf(bare);
    const clues = outline.clues.filter((clue) => clue !== TOTAL);
    steps.push({ rule, clues, safe, mines, ...(pattern && { pattern }), argument, flagged: false });
    for (const settled of [known, seen]) {
      for (const each of mines) settled.set(each, true);
      for (const each of safe) settled.set(each, false);
    }
  }
  return markFlagged(ledger, steps);
}

/** Nothing, if the steps before have left this one nothing to say. */
function argumentFor({ claim }: Outline, tallies: readonly Tally[], budget: Budget): Argument | undefined {
  if (claim)
    return tallies.some(({ cells }) => cells.includes(claim.cell))
      ? argue(tallies, claim, budget)
      : undefined;
  const count = clueCount(tallies);
  return count && { kind: 'count', count };
}

function conclusionsOf(argument: Argument): Pick<Step, 'safe' | 'mines'> {
  if (argument.kind === 'count') return argument.count;
  const { cell, isMine } = argument.claim;
  return isMine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
}

/** A step must be told if a told step touches a cell of it that has no flag to speak for it. */
function markFlagged(ledger: Ledger, steps: readonly Step[]): Step[] {
  const touched = new Set<Cell>();
  const isNews = (cell: Cell): boolean => touched.has(cell) && !ledger.isRightFlag(cell);
  const marked = steps.toReversed().map((step, index) => {
    if (index > 0 && !step.mines.some(isNews) && !step.safe.some(isNews)) return { ...step, flagged: true };
    for (const clue of step.rule === 'total' ? [TOTAL] : step.clues) {
      for (const cell of ledger.read(clue).cells) touched.add(cell);
    }
    return step;
  });
  return marked.reverse();
}
