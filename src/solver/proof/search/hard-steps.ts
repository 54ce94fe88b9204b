import type { Cell } from '../../../core/grid.ts';
import type { Allowance } from '../allowance.ts';
import type { Certainties } from '../clues/certainties.ts';
import { cluesThatImply, denying, implies } from '../clues/placements.ts';
import { narrow, partsOf, type SettledCells, type Tally, TOTAL } from '../clues/tally.ts';
import { type Claim, conclusionOf, type Link } from '../proof.ts';
import type { ChainFinder } from '../rules/chain.ts';
import { linksOf } from '../rules/link.ts';
import { cornerPattern, skillOfPattern } from '../rules/patterns.ts';
import { lengthOf, supposeOtherwise } from '../rules/supposition.ts';
import { chainsWithTotal } from '../rules/total.ts';
import { totalClash } from '../rules/total-clash.ts';
import type { FoundStep, Ledger } from './ledger.ts';

const EFFORT_PER_CLUE = 3;
const EXHAUSTION_EFFORT = 3000;
/** Fewer numbers than this nearly always make a chain, so a supposition seldom gets smaller. */
const SMALLEST_LOOP = 4;

export function chainStep(ledger: Ledger, chain: Link): FoundStep {
  const tallies = linksOf(chain).flatMap(({ tally }) => partsOf(tally));
  const clues = [...new Set(tallies.map(({ clue }) => clue))];
  const pattern = clues.includes(TOTAL) ? undefined : cornerPattern(ledger.position, chain);
  const isMine = chain.bound === 'least';
  return {
    clues,
    uses: ledger.knownAround(tallies),
    safe: isMine ? [] : chain.cells,
    mines: isMine ? chain.cells : [],
    skill: clues.includes(TOTAL) ? 'total' : skillOfPattern(pattern, 'chain'),
    argument: { kind: 'chain', chain, ...(pattern && { pattern }) },
    effort: EFFORT_PER_CLUE * tallies.length,
  };
}

/** The total and the unsolved numbers, with the `known` cells taken out. `clues` must be all that the board has. */
function wholeBoard(
  ledger: Ledger,
  clues: Iterable<Cell>,
  known: SettledCells,
): [total: Tally, unsolved: Tally[]] {
  const tallies = Array.from(clues, (clue) => narrow(ledger.read(clue), known));
  return [narrow(ledger.read(TOTAL), known), tallies.filter(({ cells }) => cells.length > 0)];
}

export function totalFinder(
  ledger: Ledger,
  clues: Iterable<Cell>,
  known: SettledCells,
  certain: Certainties,
  allowance: Allowance,
): ChainFinder {
  return chainsWithTotal(...wholeBoard(ledger, clues, known), certain, allowance);
}

/** A step that proves the claim by supposing otherwise, from a few clues around its cell. */
export function suppositionStep(ledger: Ledger, claim: Claim, allowance: Allowance): FoundStep | undefined {
  const around = cluesThatImply(ledger.talliesAt, claim, allowance);
  if (!around) return undefined;
  let fewest = withoutSpares(around, claim, allowance);
  // Dropping clues one by one finds a set with none to spare. A smaller set must lack one of its members.
  for (const member of fewest) {
    if (fewest.length <= SMALLEST_LOOP) break;
    const others = around.filter((tally) => tally !== member);
    const rival = implies(others, claim, allowance) ? withoutSpares(others, claim, allowance) : fewest;
    if (rival.length < fewest.length) fewest = rival;
  }
  return supposing(ledger, fewest, claim, allowance);
}

/** The same, from the total and some of `clues`. */
export function totalSuppositionStep(
  ledger: Ledger,
  clues: Iterable<Cell>,
  claim: Claim,
  allowance: Allowance,
): FoundStep {
  const [total, unsolved] = wholeBoard(ledger, clues, ledger.known);
  const [deniedTotal, ...denied] = denying([total, ...unsolved], claim);
  const sum = totalClash(deniedTotal, denied, allowance);
  const enough = sum
    ? [...sum.needy, ...sum.limiting].map(({ clue }) => ledger.tally(clue))
    : [total, ...unsolved];
  return supposing(ledger, withoutSpares(enough, claim, allowance), claim, allowance);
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

function supposing(ledger: Ledger, tallies: readonly Tally[], claim: Claim, allowance: Allowance): FoundStep {
  const clues = tallies.map(({ clue }) => clue);
  const argument = supposeOtherwise(tallies, claim, allowance);
  return {
    clues,
    uses: ledger.knownAround(tallies),
    ...conclusionOf(claim),
    skill: clues.includes(TOTAL) ? 'total' : 'supposition',
    argument,
    effort:
      argument.kind === 'supposition' ? EFFORT_PER_CLUE * lengthOf(argument.refutation) : EXHAUSTION_EFFORT,
  };
}
