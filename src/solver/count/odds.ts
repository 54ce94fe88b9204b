import type { Census, Counter } from './counter.ts';
import { CAN_BE_MINE, CAN_BE_SAFE, type Part } from './diagram.ts';
import { type Frontier, MINE, SAFE, UNKNOWN } from './frontier.ts';
import { type Possible, possibleCounts, type Surplus } from './possible.ts';
import { shareSurplus } from './share.ts';
import { tilted } from './tilt.ts';

/** A census weighed against the mine total. The odds of each box are in the counter's diagram. */
export interface Odds {
  readonly census: Census;
  readonly exact: boolean;
  /** The logarithm of the number of layouts; meaningless unless exact. */
  readonly logLayouts: number;
  /** The unknown cells that lie in no counted part, their chance of a mine and their `CAN_BE_` bits. */
  readonly interior: number;
  readonly interiorRisk: number;
  readonly interiorOptions: number;
}

/** Risks this close are the same but for rounding, which must not decide between two cells. */
export const SAME_RISK = 1e-9;

/** The least chance that a possible layout is given, so that it never passes for an impossible one. */
const LEAST_CHANCE = 1e-300;
/** Sharing out the total has its own allowance, since hard parts may have spent the rest. */
const SHARING_BUDGET = 120_000_000;
const NODE_COST = 10;

/** Undefined if the mine total cannot be met. A tangle's cells are weighed as if no clue touched them. */
export function weigh(counter: Counter, census: Census): Odds | undefined {
  const surplus = surplusOf(counter, census);
  const budget = { left: SHARING_BUDGET };
  const possible = possibleCounts(surplus, budget);
  if (!possible) return undefined;
  const shares = shareSurplus(surplus, budget);
  counter.budget.left -= SHARING_BUDGET - budget.left;
  const fixedWays = weighParts(counter, census, shares.chances, possible);
  return {
    census,
    exact: census.tangles.length === 0 && possible.exact && shares.exact,
    logLayouts: shares.logLayouts + fixedWays,
    interior: surplus.interior,
    interiorRisk: shares.interiorRisk,
    interiorOptions: possible.interiorOptions,
  };
}

/** With no total to meet, every count is possible, and each cell is as if mined with the chance `density`. */
export function weighAtDensity(counter: Counter, census: Census, density: number): Odds {
  const { parts, interior } = surplusOf(counter, census);
  const tilt = Math.log(Math.max(density, LEAST_CHANCE) / (1 - density));
  const interiorOptions = CAN_BE_MINE | CAN_BE_SAFE;
  const chances = parts.map((ways) => tilted(ways, tilt).weights);
  weighParts(counter, census, chances, { exact: true, interiorOptions, allows: () => true });
  const exact = census.tangles.length === 0;
  return { census, exact, logLayouts: Number.NaN, interior, interiorRisk: density, interiorOptions };
}

/** Weighs each part whose count can vary, and gives the logarithm of the layouts of the others. */
function weighParts(counter: Counter, census: Census, chances: number[][], possible: Possible): number {
  let fixedWays = 0;
  let index = 0;
  for (const part of census.parts) {
    counter.budget.left -= NODE_COST * (part.lastNode - part.firstNode);
    if (part.ways.length === 1) fixedWays += Math.log(part.ways[0]);
    else {
      counter.diagram.weigh(part, perLayout(part, chances[index], possible, index));
      index++;
    }
  }
  return fixedWays;
}

/** Brings a census up to date and weighs it. Undefined if no layout fits. */
export function oddsAfter(counter: Counter, previous: Census): Odds | undefined {
  const census = counter.count(previous);
  return census && weigh(counter, census);
}

export function surplusOf({ frontier, diagram }: Counter, census: Census): Surplus {
  const parts: (readonly number[])[] = [];
  let mines = frontier.minesLeft;
  let interior = frontier.unknownCells;
  let capacity = 0;
  for (const { least, ways, firstBox, endBox } of census.parts) {
    mines -= least;
    interior -= diagram.cellStart[endBox] - diagram.cellStart[firstBox];
    capacity += ways.length - 1;
    if (ways.length > 1) parts.push(ways);
  }
  return { mines, parts, capacity, interior };
}

/** Turns the chance of each count into the chance of one layout with that count, in place. */
function perLayout({ ways }: Part, chances: number[], possible: Possible, index: number): number[] {
  for (let extra = 0; extra < ways.length; extra++) {
    const isPossible = ways[extra] > 0 && possible.allows(index, extra);
    chances[extra] = isPossible ? Math.max(chances[extra] / ways[extra], LEAST_CHANCE) : 0;
  }
  return chances;
}

/** Settles every cell that the odds last weighed leave only one option. */
export function settleCertain({ frontier, diagram }: Counter, odds: Odds): void {
  const { cells, cellStart, options } = diagram;
  if (odds.interior > 0 && isCertain(odds.interiorOptions)) {
    settleInterior(frontier, odds.interiorOptions === CAN_BE_MINE ? MINE : SAFE);
  }
  for (const part of odds.census.parts) {
    for (let box = part.firstBox; box < part.endBox; box++) {
      if (!isCertain(options[box])) continue;
      const state = options[box] === CAN_BE_MINE ? MINE : SAFE;
      for (let index = cellStart[box]; index < cellStart[box + 1]; index++)
        frontier.settle(cells[index], state);
    }
  }
}

function settleInterior(frontier: Frontier, state: typeof SAFE | typeof MINE): void {
  for (let spot = 0; spot < frontier.state.length; spot++) {
    if (frontier.state[spot] === UNKNOWN && frontier.links[spot] === 0) frontier.settle(spot, state);
  }
}

function isCertain(options: number): boolean {
  return options !== (CAN_BE_MINE | CAN_BE_SAFE);
}

/** Copies the odds last weighed to the counter's `risks`, for the cells of the parts. */
export function mapRisks({ diagram, risks }: Counter, odds: Odds): void {
  const { cells, cellStart } = diagram;
  for (const part of odds.census.parts) {
    for (let box = part.firstBox; box < part.endBox; box++) {
      for (let index = cellStart[box]; index < cellStart[box + 1]; index++)
        risks[cells[index]] = diagram.risks[box];
    }
  }
}
