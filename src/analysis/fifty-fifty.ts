import { type Cell, distanceBetween, MAX_SIDE, neighboursOf } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { Allowance } from '../solver/proof/allowance.ts';
import { cluesWithin } from '../solver/proof/clues/nearness.ts';
import { implies } from '../solver/proof/clues/placements.ts';
import { learn, narrow, readClue, TOTAL } from '../solver/proof/clues/tally.ts';

const WORK = 400_000;

/**
 * The cell that shares an unavoidable 50/50 with this one: the two hold one mine, and every other cell that
 * could be safe touches both or neither, so no number can ever tell them apart.
 */
export function fiftyFiftyPartner(position: Position, analysis: Analysis, cell: Cell): Cell | undefined {
  // The odds only pick the candidates; `holdOneMine` decides.
  const isEven = (risk: number): boolean => Math.abs(risk - 0.5) < 1e-6;
  if (!isEven(analysis.probabilities[cell])) return undefined;
  const mines = new Set(analysis.mines);
  const seesBoth = (one: Cell, other: Cell): boolean =>
    neighboursOf(position, one).every(
      (near) => mines.has(near) || distanceBetween(position, near, other) <= 1,
    );
  const partner = analysis.probabilities.findIndex(
    (risk, other) =>
      isEven(risk) &&
      other !== cell &&
      seesBoth(cell, other) &&
      seesBoth(other, cell) &&
      holdOneMine(position, analysis, cell, other),
  );
  return partner < 0 ? undefined : partner;
}

function holdOneMine(position: Position, analysis: Analysis, one: Cell, other: Cell): boolean {
  const known = new Map<Cell, boolean>();
  learn(known, analysis);
  const followsFrom = (clues: readonly Cell[]): boolean =>
    [true, false].every((isMine) => {
      known.set(one, isMine);
      const tallies = clues.map((clue) => narrow(readClue(position, clue), known));
      const unsolved = tallies.filter(({ cells }) => cells.length > 0);
      return implies(unsolved, { cell: other, isMine: !isMine }, new Allowance(WORK));
    });
  return (
    followsFrom(cluesWithin(position, one, 1)) ||
    followsFrom([TOTAL, ...cluesWithin(position, one, MAX_SIDE)])
  );
}
