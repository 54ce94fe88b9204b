import type { Allowance } from '../allowance.ts';
import type { Certainties } from '../clues/certainties.ts';
import { regionsOf, type Tally, talliesAtIn, talliesByCell, without } from '../clues/tally.ts';
import type { Link } from '../proof.ts';
import { ChainFinder, type TotalLink } from './chain.ts';

/** How many links may account for the mines of one region. */
const MOST_LINKS = 24;
/** Most regions take no more, and a search with little room is over at once. */
const FEW_LINKS = 4;

/**
 * Finds the chains in which the mine total is a link: it is set against what each region of numbers holds.
 * `tallies` are all the unsolved numbers of the board.
 */
export function chainsWithTotal(
  total: Tally,
  tallies: readonly Tally[],
  certain: Certainties,
  allowance: Allowance,
): ChainFinder {
  const talliesAt = talliesAtIn(tallies);
  const local = new ChainFinder(talliesAt, certain, allowance);
  const regions = regionsOf(tallies).map((region) => [...talliesByCell(region).keys()]);
  const untouched = without(total.cells, regions.flat());
  const inputsBesides: TotalLink['inputsBesides'] = (cells, bound) => {
    if (untouched.some((cell) => certain.cells.get(cell) !== (bound === 'least'))) return undefined;
    const links: Link[] = [];
    for (const region of regions) {
      const rest = without(region, cells);
      const inputs = local.inputsFor(rest, bound, FEW_LINKS) ?? local.inputsFor(rest, bound, MOST_LINKS);
      if (!inputs) return undefined;
      links.push(...inputs.links);
    }
    return links;
  };
  return new ChainFinder(talliesAt, certain, allowance, { tally: total, inputsBesides });
}
