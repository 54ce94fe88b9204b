import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { type Known, learn, narrow, type Tally, TOTAL } from '../clues/tally.ts';
import { type Argument, conclusionOf, type Step } from '../proof.ts';
import { singleCount } from '../rules/count.ts';
import { pairPattern } from '../rules/patterns.ts';
import { clueCount, plainestArgument } from '../rules/plainest-argument.ts';
import { type Goal, type Ledger, type Outline, ruleOf, towards } from '../search/ledger.ts';

/** Gives each step its argument and its conclusions, from no more than the steps before it have settled. */
export function writeSteps(
  ledger: Ledger,
  plan: readonly Outline[],
  goal: Goal,
  allowance: Allowance,
): Step[] {
  const known = new Map<Cell, boolean>();
  // What the player sees: the same, and their own flags where the search has confirmed them.
  const seen = new Map([...ledger.known].filter(([each]) => ledger.isRightFlag(each)));
  const tallyIn = (view: Known) => (clue: Cell) => narrow(ledger.read(clue), view);
  const steps: Step[] = [];
  for (const outline of plan) {
    if (known.has(goal.cell)) break;
    const tallies = outline.clues.map((clue) => narrow(ledger.read(clue), known));
    const bare = argumentFor(outline, tallies, allowance);
    if (!bare) continue;
    const argument = argumentWithFlags(outline, tallies, seen, allowance) ?? bare;
    const rule = ruleOf(outline);
    const pattern =
      rule === 'pair' &&
      argument.kind === 'count' &&
      pairPattern(ledger.position, tallyIn(seen), argument.count)?.name;
    const all = bare.kind === 'count' ? bare.count : conclusionOf(bare.claim);
    const isLast = outline === plan.at(-1);
    const settled = towards(goal, isLast, all);
    const clues = outline.clues.filter((clue) => clue !== TOTAL).sort((one, other) => one - other);
    steps.push({
      rule,
      clues,
      ...settled,
      ...(pattern && /-/.test(pattern) && { pattern }),
      argument,
      flagged: false,
    });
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
  allowance: Allowance,
): Argument | undefined {
  const tallies = bare.map((tally) => narrow(tally, seen));
  if (tallies.every(({ needs }, index) => needs === bare[index].needs)) return undefined;
  const isNoLongerAPair = !outline.claim && tallies.length === 2 && tallies.some(singleCount);
  return isNoLongerAPair ? undefined : argumentFor(outline, tallies, allowance);
}

/** Nothing, if the steps before have left this one nothing to say. */
function argumentFor(
  { claim }: Outline,
  tallies: readonly Tally[],
  allowance: Allowance,
): Argument | undefined {
  if (claim) {
    const isUnsettled = tallies.some(({ cells }) => cells.includes(claim.cell));
    return isUnsettled ? plainestArgument(tallies, claim, allowance) : undefined;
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
