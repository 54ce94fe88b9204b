import type { Allowance } from '../allowance.ts';
import { denying } from '../clues/placements.ts';
import { type Tally, TOTAL } from '../clues/tally.ts';
import type { Argument, Claim, Count } from '../proof.ts';
import { groupCount, pairCount, settles, singleCount, weigh } from './count.ts';
import { refute } from './supposition.ts';
import { totalClash } from './total-count.ts';

/** The plainest argument for a claim that the tallies are known to force. */
export function plainestArgument(tallies: readonly Tally[], claim: Claim, allowance: Allowance): Argument {
  const total = tallies.find(({ clue }) => clue === TOTAL);
  const count = total ? totalCount(total, tallies, claim, allowance) : clueCount(tallies, claim);
  if (count && settles(count, claim.cell)) return { kind: 'count', count };
  const refutation = refute(tallies, claim, allowance);
  return refutation
    ? { kind: 'supposition', claim, refutation }
    : { kind: 'exhaustion', claim, left: total?.needs ?? 0 };
}

/** The count that these clues make between them, if it settles the claim. Without a claim, they are one or two. */
export function clueCount(tallies: readonly Tally[], claim?: Claim): Count | undefined {
  if (!claim) return tallies.length === 1 ? singleCount(tallies[0]) : pairCount(tallies[0], tallies[1]);
  // A clue that settles its cells alone is told more plainly in a supposition than in a sum.
  if (tallies.length > 1 && tallies.some(singleCount)) return undefined;
  const count = tallies.length > 2 ? groupCount(tallies, claim.cell) : clueCount(tallies);
  return count && settles(count, claim.cell) ? count : undefined;
}

/** The sum that would clash if the claim were false has no slack as things are. */
function totalCount(
  total: Tally,
  tallies: readonly Tally[],
  claim: Claim,
  allowance: Allowance,
): Count | undefined {
  const clues = tallies.filter((tally) => tally !== total);
  const [deniedTotal, ...denied] = denying([total, ...clues], claim);
  const clash = totalClash(deniedTotal, denied, allowance);
  if (!clash) return undefined;
  const byClue = new Map(tallies.map((tally) => [tally.clue, tally]));
  const asItIs = ({ clue }: Tally): Tally => byClue.get(clue) as Tally;
  return weigh(clash.needy.map(asItIs), clash.limiting.map(asItIs));
}
