import type { Counter } from './counter.ts';
import { firstDirection, SET_SIZE } from './directions.ts';
import { type Frontier, type Spot, UNKNOWN } from './frontier.ts';
import { mapRisks, type Odds } from './odds.ts';

const MOST_ROUNDS = 40;
const MOST_VISITS = 1_500_000;
/** An estimate keeps this far from 0 and 1, because it proves nothing. */
const DOUBT = 0.001;

/** Sets the counter's `risks` at every unknown cell, with estimates where there was no counting. */
export function mapAllRisks(counter: Counter, odds: Odds): void {
  counter.risks.fill(odds.interiorRisk);
  mapRisks(counter, odds);
  if (odds.census.tangles.length > 0) estimateTangles(counter.frontier, odds, counter.risks);
}

/**
 * Estimates the risks in the tangles, which start out at the interior's: each clue in turn scales its
 * cells' odds until it expects the mines it needs. The true interior then gets the mines left over.
 */
function estimateTangles(frontier: Frontier, odds: Odds, risks: Float64Array): void {
  const { links, state, steps } = frontier;
  const clues = odds.census.tangles.flat();
  const cells = new Uint8Array(links.length);
  for (const clue of clues) {
    for (let rest = links[clue]; rest; rest &= rest - 1) cells[clue + steps[firstDirection(rest)]] = 1;
  }
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_VISITS / clues.length));
  for (let round = 0; round < rounds; round++) {
    for (const clue of clues) fit(frontier, clue, risks);
  }
  let mines = odds.interior * odds.interiorRisk;
  let interior = odds.interior;
  for (let spot = 0; spot < cells.length; spot++) {
    mines -= cells[spot] * risks[spot];
    interior -= cells[spot];
  }
  for (let spot = 0; spot < cells.length; spot++) {
    if (state[spot] === UNKNOWN && links[spot] === 0) risks[spot] = doubted(mines / interior);
  }
}

function fit({ links, need, steps }: Frontier, clue: Spot, risks: Float64Array): void {
  let expected = 0;
  for (let rest = links[clue]; rest; rest &= rest - 1) {
    expected += doubted(risks[clue + steps[firstDirection(rest)]]);
  }
  const room = SET_SIZE[links[clue]];
  const factor = (need[clue] * (room - expected)) / (expected * (room - need[clue]));
  for (let rest = links[clue]; rest; rest &= rest - 1) {
    const spot = clue + steps[firstDirection(rest)];
    const risk = doubted(risks[spot]);
    risks[spot] = doubted((risk * factor) / (risk * factor + 1 - risk));
  }
}

function doubted(risk: number): number {
  return Math.min(Math.max(risk, DOUBT), 1 - DOUBT);
}
