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
  const { links, state } = frontier;
  const clues = listClues(frontier, odds.census.tangles);
  const cells = new Uint8Array(links.length);
  for (let index = 0; index < clues.spots.length; index++) {
    cells[clues.spots[index]] = 1;
    risks[clues.spots[index]] = doubted(risks[clues.spots[index]]);
  }
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(MOST_VISITS / clues.needs.length));
  for (let round = 0; round < rounds; round++) fit(clues, risks);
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

/** The tangles' clues, laid out to be walked many times: each has as many of the `spots` in turn as it has room. */
interface ClueList {
  readonly needs: Uint8Array;
  readonly rooms: Uint8Array;
  readonly spots: Int32Array;
}

function listClues({ links, need, steps }: Frontier, tangles: readonly (readonly Spot[])[]): ClueList {
  const count = tangles.reduce((sum, tangle) => sum + tangle.length, 0);
  const needs = new Uint8Array(count);
  const rooms = new Uint8Array(count);
  const spots = new Int32Array(8 * count);
  let index = 0;
  let end = 0;
  for (const tangle of tangles) {
    for (const clue of tangle) {
      needs[index] = need[clue];
      rooms[index++] = SET_SIZE[links[clue]];
      for (let rest = links[clue]; rest; rest &= rest - 1) spots[end++] = clue + steps[firstDirection(rest)];
    }
  }
  return { needs, rooms, spots: spots.subarray(0, end) };
}

function fit({ needs, rooms, spots }: ClueList, risks: Float64Array): void {
  for (let clue = 0, first = 0; clue < needs.length; first += rooms[clue++]) {
    const need = needs[clue];
    const room = rooms[clue];
    let expected = 0;
    for (let index = first; index < first + room; index++) expected += risks[spots[index]];
    const factor = (need * (room - expected)) / (expected * (room - need));
    for (let index = first; index < first + room; index++) {
      const risk = risks[spots[index]];
      risks[spots[index]] = doubted((risk * factor) / (risk * factor + 1 - risk));
    }
  }
}

function doubted(risk: number): number {
  return Math.min(Math.max(risk, DOUBT), 1 - DOUBT);
}
