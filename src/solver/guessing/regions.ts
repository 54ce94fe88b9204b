import type { Counter } from '../count/counter.ts';
import type { Part } from '../count/diagram.ts';
import { firstDirection } from '../count/directions.ts';
import { type Spot, UNKNOWN } from '../count/frontier.ts';
import type { Odds } from '../count/odds.ts';

/** Unknown cells that hold a known number of mines, and that nothing outside can shed light on. */
export interface SealedRegion {
  readonly cells: Spot[];
  readonly mines: number;
  readonly layouts: number;
}

/** The regions that are walled in by mines and open cells, in reading order. */
export function sealedRegions(counter: Counter, odds: Odds): SealedRegion[] {
  const { frontier } = counter;
  const fixed = odds.census.parts.filter((part) => part.ways.length === 1);
  const partAt = new Map<Spot, Part>();
  for (const part of fixed) for (const spot of cellsOf(counter, part)) partAt.set(spot, part);
  const touching = (spot: Spot): (Part | undefined)[] => {
    const parts: (Part | undefined)[] = [];
    for (let rest = frontier.around(spot, UNKNOWN); rest; rest &= rest - 1) {
      parts.push(partAt.get(spot + frontier.steps[firstDirection(rest)]));
    }
    return parts;
  };

  const regions: SealedRegion[] = [];
  const visited = new Set<Part>();
  for (const first of fixed) {
    if (visited.has(first)) continue;
    // `undefined` joins the group if it touches a cell whose part's count can vary, or the interior.
    const group = new Set<Part | undefined>([first]);
    const members: Part[] = [];
    for (const part of group) {
      if (!part) continue;
      visited.add(part);
      members.push(part);
      for (const spot of cellsOf(counter, part)) for (const other of touching(spot)) group.add(other);
    }
    if (!group.has(undefined)) regions.push(regionOf(counter, members));
  }
  const corner = ({ cells }: SealedRegion): Spot => cells.reduce((one, other) => Math.min(one, other));
  return regions.sort((one, other) => corner(one) - corner(other));
}

/** All the unknown cells outside the sealed regions, unless they have more than `most` layouts. */
export function openRegion(
  counter: Counter,
  odds: Odds,
  sealed: readonly SealedRegion[],
  most: number,
): SealedRegion | undefined {
  const { frontier } = counter;
  const logLayouts = sealed.reduce((rest, region) => rest - Math.log(region.layouts), odds.logLayouts);
  const layouts = Math.round(Math.exp(logLayouts));
  if (layouts > most) return undefined;
  const cells = new Set(odds.census.parts.flatMap((part) => cellsOf(counter, part)));
  for (
    let spot = frontier.state.indexOf(UNKNOWN);
    spot >= 0;
    spot = frontier.state.indexOf(UNKNOWN, spot + 1)
  ) {
    cells.add(spot);
  }
  for (const region of sealed) for (const spot of region.cells) cells.delete(spot);
  const mines = sealed.reduce((rest, region) => rest - region.mines, frontier.minesLeft);
  return { cells: [...cells], mines, layouts };
}

function regionOf(counter: Counter, parts: readonly Part[]): SealedRegion {
  return {
    cells: parts.flatMap((part) => cellsOf(counter, part)),
    mines: parts.reduce((sum, part) => sum + part.least, 0),
    layouts: parts.reduce((product, part) => product * part.ways[0], 1),
  };
}

function cellsOf({ diagram }: Counter, part: Part): Spot[] {
  const cells: Spot[] = [];
  for (let index = diagram.cellStart[part.firstBox]; index < diagram.cellStart[part.endBox]; index++) {
    cells.push(diagram.cells[index]);
  }
  return cells;
}
