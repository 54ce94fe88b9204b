import type { Cell } from '../../core/grid.ts';
import { argue } from './argue.ts';
import type { Budget } from './budget.ts';
import type { Derivation, Ledger } from './ledger.ts';
import { denying, implies } from './placements.ts';
import { type Argument, type Claim, conclusionOf } from './proof.ts';
import { lengthOf } from './refute.ts';
import { cluesAround, type Tally, TOTAL } from './tally.ts';
import { totalClash } from './total-count.ts';

const EFFORT_PER_CLUE = 3;
const EXHAUSTION_EFFORT = 1000;

/** A step that proves the claim from a few clues around its cell, without the total. */
export function groupStep(ledger: Ledger, claim: Claim, budget: Budget): Derivation | undefined {
  const around = cluesThatImply(ledger, claim, budget);
  if (!around) return undefined;
  let fewest = withoutSpares(around, claim, budget);
  // Dropping clues one by one finds a set with none to spare. A smaller set must lack one of its members.
  for (const member of fewest) {
    if (fewest.length <= 3) break;
    const others = around.filter((tally) => tally !== member);
    const rival = implies(others, claim, budget) ? withoutSpares(others, claim, budget) : fewest;
    if (rival.length < fewest.length) fewest = rival;
  }
  return derive(ledger, fewest, claim, budget);
}

/** A step that proves the claim from the total and some of `clues`, which must be all that the board has. */
export function totalStep(ledger: Ledger, clues: Iterable<Cell>, claim: Claim, budget: Budget): Derivation {
  const total = ledger.tally(TOTAL);
  const unsolved = [...clues].map((clue) => ledger.tally(clue)).filter(({ cells }) => cells.length > 0);
  const [deniedTotal, ...denied] = denying([total, ...unsolved], claim);
  const sum = totalClash(deniedTotal, denied, budget);
  const enough = sum
    ? [...sum.needy, ...sum.limiting].map(({ clue }) => ledger.tally(clue))
    : [total, ...unsolved];
  return derive(ledger, withoutSpares(enough, claim, budget), claim, budget);
}

/** Takes in clues, ring by ring from the cell, until they force the claim. The nearest come first. */
function cluesThatImply(ledger: Ledger, claim: Claim, budget: Budget): Tally[] | undefined {
  const seen = new Set<Cell>();
  const tallies: Tally[] = [];
  let rim: readonly Cell[] = [claim.cell];
  let tried = 0;
  while (rim.length > 0 && !budget.isSpent) {
    const clues = new Set(rim.flatMap((cell) => cluesAround(ledger.position, cell)));
    const ring = [...clues].filter((clue) => !seen.has(clue)).map((clue) => ledger.tally(clue));
    for (const { clue } of ring) seen.add(clue);
    tallies.push(...ring);
    rim = ring.flatMap(({ cells }) => cells);
    // Trying only as the set grows by half keeps a long frontier from costing its length squared.
    if (tallies.length === tried || (rim.length > 0 && tallies.length < tried * 1.5)) continue;
    if (implies(tallies, claim, budget)) return tallies;
    tried = tallies.length;
  }
  return undefined;
}

/** Drops each clue that the claim can do without, the last first. */
function withoutSpares(tallies: readonly Tally[], claim: Claim, budget: Budget): readonly Tally[] {
  let kept = tallies;
  for (const spare of tallies.toReversed()) {
    if (!budget.spend(kept.length)) break;
    const others = kept.filter((tally) => tally !== spare);
    if (implies(others, claim, budget)) kept = others;
  }
  return kept;
}

function derive(ledger: Ledger, tallies: readonly Tally[], claim: Claim, budget: Budget): Derivation {
  const clues = tallies.map(({ clue }) => clue).sort((one, other) => one - other);
  const touched = clues.includes(TOTAL)
    ? ledger.read(TOTAL).cells
    : new Set(clues.flatMap((clue) => ledger.read(clue).cells));
  const effort = EFFORT_PER_CLUE * lengthOfArgument(argue(tallies, claim, budget));
  const uses = [...touched].filter((cell) => ledger.known.has(cell));
  return ledger.derive({ clues, claim, ...conclusionOf(claim), effort }, uses);
}

function lengthOfArgument(argument: Argument): number {
  if (argument.kind === 'count') return argument.count.needy.length + argument.count.limiting.length;
  return argument.kind === 'supposition' ? lengthOf(argument.refutation) : EXHAUSTION_EFFORT;
}
