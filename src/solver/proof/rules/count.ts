import type { Cell } from '../../../core/grid.ts';
import { type Tally, TOTAL, totalNeeds } from '../clues/tally.ts';
import type { Count } from '../proof.ts';

/** Subtracts the limiting clues from the needy ones, cell by cell. */
export function weigh(needy: readonly Tally[], limiting: readonly Tally[]): Count {
  const weights = new Map<Cell, number>();
  // The total touches every cell, and may have a million: it shifts all the weights at once.
  let total: { cells: readonly Cell[]; weight: number } | undefined;
  const add = ({ clue, cells }: Tally, weight: number): void => {
    if (clue === TOTAL) total = { cells, weight };
    else for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + weight);
  };
  for (const tally of needy) add(tally, 1);
  for (const tally of limiting) add(tally, -1);
  const mines: Cell[] = [];
  const safe: Cell[] = [];
  let slack = totalNeeds(limiting) - totalNeeds(needy);
  for (const cell of total?.cells ?? [...weights.keys()].sort((one, other) => one - other)) {
    const weight = (weights.get(cell) ?? 0) + (total?.weight ?? 0);
    if (weight < 0) safe.push(cell);
    if (weight <= 0) continue;
    mines.push(cell);
    slack += weight;
  }
  return { needy, limiting, mines, safe, slack };
}

/** What one clue settles or clashes with, if anything. */
export function singleCount(tally: Tally): Count | undefined {
  const { needs, cells } = tally;
  if (needs === 0 && cells.length === 0) return undefined;
  if (needs <= 0) return { needy: [], limiting: [tally], mines: [], safe: cells, slack: needs };
  const slack = cells.length - needs;
  return slack <= 0 ? { needy: [tally], limiting: [], mines: cells, safe: [], slack } : undefined;
}

/** What two clues settle or clash with. Where neither settles anything alone, this is all that they imply. */
export function pairCount(one: Tally, other: Tally): Count | undefined {
  let shared = 0;
  for (const cell of one.cells) if (other.cells.includes(cell)) shared++;
  if (shared === 0) return undefined;
  const outweighs = (needy: Tally, limiting: Tally): boolean => {
    const slack = needy.cells.length - shared + limiting.needs - needy.needs;
    return slack < 0 || (slack === 0 && needy.cells.length + limiting.cells.length > 2 * shared);
  };
  if (outweighs(one, other)) return weigh([one], [other]);
  return outweighs(other, one) ? weigh([other], [one]) : undefined;
}
