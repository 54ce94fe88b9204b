import type { Cell } from '../../core/grid.ts';
import { argue, clueCount } from './argue.ts';
import type { Budget } from './budget.ts';
import { singleCount } from './count.ts';
import { type Goal, type Ledger, type Outline, ruleOf, towards } from './ledger.ts';
import { patternOf } from './patterns.ts';
import { type Argument, conclusionOf, type Step } from './proof.ts';
import { type Known, learn, narrow, type Tally, TOTAL } from './tally.ts';

/** Gives each step its argument and its conclusions, from no more than the steps before it have settled. */
export function tell(ledger: Ledger, plan: readonly Outline[], goal: Goal, budget: Budget): Step[] {
  const known = new Map<Cell, boolean>();
  // What the player sees: the same, and their own flags where the search has confirmed them.
  const seen = new Map([...ledger.known].filter(([each]) => ledger.isRightFlag(each)));
  const steps: Step[] = [];
  for (const outline of plan) {
    if (known.has(goal.cell)) break;
    const tallies = outline.clues.map((clue) => narrow(ledger.read(clue), known));
    const bare = argumentFor(outline, tallies, budget);
    if (!bare) continue;
    const argument = argumentWithFlags(outline, tallies, seen, budget) ?? bare;
    const rule = ruleOf(outline);
    const pattern =
      rule === 'pair' && argument.kind === 'count' && patternOf(ledger.position, seen, argument.count);
    const all = bare.kind === 'count' ? bare.count : conclusionOf(bare.claim);
    const isLast = outline === plan.at(-1);
    const settled = towards(goal, isLast, all);
    const clues = outline.clues.filter((clue) => clue !== TOTAL).sort((one, other) => one - other);
    steps.push({ rule, clues, ...settled, ...(pattern && { pattern }), argument, flagged: false });
    if (isLast) break;
    learn(known, settled);
    learn(seen, settled);
  }
  return markFlagged(ledger, steps);
}

/** The figures should agree with the flags on the board, even with those that the step could do without. */
function argumentWithFlags(
  outline: Outline,
  bare: readonly Tally[],
  seen: Known,
  budget: Budget,
): Argument | undefined {
  const tallies = bare.map((tally) => narrow(tally, seen));
  if (tallies.every(({ needs }, index) => needs === bare[index].needs)) return undefined;
  const isNoLongerAPair = !outline.claim && tallies.length === 2 && tallies.some(singleCount);
  return isNoLongerAPair ? undefined : argumentFor(outline, tallies, budget);
}

/** Nothing, if the steps before have left this one nothing to say. */
function argumentFor({ claim }: Outline, tallies: readonly Tally[], budget: Budget): Argument | undefined {
  if (claim) {
    const isUnsettled = tallies.some(({ cells }) => cells.includes(claim.cell));
    return isUnsettled ? argue(tallies, claim, budget) : undefined;
  }
  const count = clueCount(tallies);
  return count && { kind: 'count', count };
}

/** A step must be told if a told step touches a cell of it that has no flag to speak for it. */
function markFlagged(ledger: Ledger, steps: readonly Step[]): Step[] {
  const touched = new Set<Cell>();
  let touchesAll = false;
  const isNews = (cell: Cell): boolean => (touchesAll || touched.has(cell)) && !ledger.isRightFlag(cell);
  const marked = steps.toReversed().map((step, index) => {
    if (index > 0 && !step.mines.some(isNews) && !step.safe.some(isNews)) return { ...step, flagged: true };
    touchesAll ||= step.rule === 'total';
    for (const cell of touchesAll ? [] : step.clues.flatMap((clue) => ledger.read(clue).cells))
      touched.add(cell);
    return step;
  });
  return marked.reverse();
}
