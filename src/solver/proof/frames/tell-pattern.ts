import { talliesByCell, without } from '../clues/tally.ts';
import type { Count, Pattern } from '../proof.ts';
import { weigh } from '../rules/count.ts';
import { starOf } from '../rules/link.ts';
import { isReduced } from '../rules/patterns.ts';
import type { Storyboard } from './storyboard.ts';
import { tellChain, tellCount } from './tell-chain.ts';

/** A pattern of two numbers is its count. A longer one is shown whole, before and after the reason for it. */
export function tellPairPattern(board: Storyboard, { name, tallies }: Pattern, count: Count): void {
  const isLong = tallies.length > 2;
  const isInDisguise = (name === '1-1' || name === '1-2') && isReduced(tallies);
  if (isLong || isInDisguise) board.add({ kind: 'pattern', name }, { tallies });
  if (!isLong) {
    tellCount(board, count);
    return;
  }
  tellCount(board, { ...count, safe: [] });
  const otherEnd = weigh(tallies.slice(-2, -1), tallies.slice(-1));
  const mines = [...count.mines, ...otherEnd.mines];
  board.add(
    { kind: 'wholePattern', name },
    { tallies, mines, safe: without([...talliesByCell(tallies).keys()], mines) },
  );
}

export function tellCorner(board: Storyboard, { name, tallies }: Pattern): void {
  const [first, corner, last] = tallies;
  const arms = [first, last];
  const hasMine = name === '1-3-1';
  board.add({ kind: 'pattern', name }, { tallies });
  const halves = tellChain(board, starOf(corner, hasMine ? 'least' : 'most', arms));
  const { safe, mines } = hasMine ? weigh([corner], arms) : weigh(arms, [corner]);
  if (safe.length === 0 || mines.length === 0) return;
  const regions = halves.map((half) => ({ ...half, least: 1, most: 1 }));
  board.add({ kind: 'wholePattern', name }, { tallies, regions, safe, mines });
}
