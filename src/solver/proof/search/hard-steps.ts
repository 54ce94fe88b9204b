import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import { cluesThatImply, denying, implies } from '../clues/placements.ts';
import { type Tally, TOTAL } from '../clues/tally.ts';
import { type Argument, type Claim, conclusionOf } from '../proof.ts';
import { plainestArgument } from '../rules/plainest-argument.ts';
import { lengthOf } from '../rules/supposition.ts';
import { totalClash } from '../rules/total-count.ts';
import type { Derivation, Ledger } from './ledger.ts';

const EFFORT_PER_CLUE = 3;
const EXHAUSTION_EFFORT = 1000;

/** A step that proves the claim from a few clues around its cell, without the total. */
export function groupStep(ledger: Ledger, claim: Claim, allowance: Allowance): Derivation | undefined {
  const around = cluesThatImply(ledger.talliesAt, claim, allowance);
  if (!around) return undefined;
  let fewest = withoutSpares(around, claim, allowance);
  // Dropping clues one by one finds a set with none to spare. A smaller set must lack one of its members.
  for (const member of fewest) {
    if (fewest.length <= 3) break;
    const others = around.filter((tally) => tally !== member);
    const rival = implies(others, claim, allowance) ? withoutSpares(others, claim, allowance) : fewest;
    if (rival.length < fewest.length) fewest = rival;
  }
  return derive(ledger, fewest, claim, allowance);
}

/** A step that proves the claim from the total and some of `clues`, which must be all that the board has. */
export function totalStep(
  ledger: Ledger,
  clues: Iterable<Cell>,
  claim: Claim,
  allowance: Allowance,
): Derivation {
  const total = ledger.tally(TOTAL);
  const unsolved = [...clues].map((clue) => ledger.tally(clue)).filter(({ cells }) => cells.length > 0);
  const [deniedTotal, ...denied] = denying([total, ...unsolved], claim);
  const sum = totalClash(deniedTotal, denied, allowance);
  const enough = sum
    ? [...sum.needy, ...sum.limiting].map(({ clue }) => ledger.tally(clue))
    : [total, ...unsolved];
  return derive(ledger, withoutSpares(enough, claim, allowance), claim, allowance);
}

/** Drops each clue that the claim can do without, the last first. */
function withoutSpares(tallies: readonly Tally[], claim: Claim, allowance: Allowance): readonly Tally[] {
  let kept = tallies;
  for (const spare of tallies.toReversed()) {
    if (!allowance.spend(kept.length)) break;
    const others = kept.filter((tally) => tally !== spare);
    if (implies(others, claim, allowance)) kept = others;
  }
  return kept;
}

function derive(ledger: Ledger, tallies: readonly Tally[], claim: Claim, allowance: Allowance): Derivation {
  const clues = tallies.map(({ clue }) => clue).sort((one, other) => one - other);
  const touched = clues.includes(TOTAL)
    ? ledger.read(TOTAL).cells
    : new Set(clues.flatMap((clue) => ledger.read(clue).cells));
  const effort = EFFORT_PER_CLUE * lengthOfArgument(plainestArgument(tallies, claim, allowance));
  const uses = [...touched].filter((cell) => ledger.known.has(cell));
  return ledger.derive({ clues, claim, ...conclusionOf(claim), effort }, uses);
}

function lengthOfArgument(argument: Argument): number {
  if (argument.kind === 'count') return argument.count.needy.length + argument.count.limiting.length;
  return argument.kind === 'supposition' ? lengthOf(argument.refutation) : EXHAUSTION_EFFORT;
}
