import type { Budget } from './budget.ts';
import { groupCount, pairCount, settles, singleCount, weigh } from './count.ts';
import { denying } from './placements.ts';
import type { Argument, Claim, Count } from './proof.ts';
import { refute } from './refute.ts';
import { type Tally, TOTAL } from './tally.ts';
import { totalClash } from './total-count.ts';

/** The plainest argument for a claim that the tallies are known to force. */
export function argue(tallies: readonly Tally[], claim: Claim, budget: Budget): Argument {
  const total = tallies.find(({ clue }) => clue === TOTAL);
  const count = total ? totalCount(total, tallies, claim, budget) : clueCount(tallies, claim);
  if (count && settles(count, claim.cell)) return { kind: 'count', count };
  const refutation = refute(tallies, claim, budget);
  return refutation
    ? { kind: 'supposition', claim, refutation }
    : { kind: 'exhaustion', claim, left: total?.needs ?? 0 };
}

/** The count that these clues make between them. Three or more are asked only about a claim. */
export function clueCount(tallies: readonly Tally[], claim?: Claim): Count | undefined {
  if (tallies.length === 1) return singleCount(tallies[0]);
  if (tallies.length === 2) return pairCount(tallies[0], tallies[1]);
  return claim && groupCount(tallies, claim.cell);
}

/** The sum that would clash if the claim were false has no slack as things are. */
function totalCount(
  total: Tally,
  tallies: readonly Tally[],
  claim: Claim,
  budget: Budget,
): Count | undefined {
  const clues = tallies.filter((tally) => tally !== total);
  const [deniedTotal, ...denied] = denying([total, ...clues], claim);
  const clash = totalClash(deniedTotal, denied, budget);
  if (!clash) return undefined;
  const byClue = new Map(tallies.map((tally) => [tally.clue, tally]));
  const asItIs = ({ clue }: Tally): Tally => byClue.get(clue) as Tally;
  return weigh(clash.needy.map(asItIs), clash.limiting.map(asItIs));
}
