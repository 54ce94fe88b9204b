// Follows each lead to a lattice, reads it, and keeps the reading that is most like a game of Minesweeper.
import type { Cell } from '../core/grid.ts';
import type { Side } from '../core/partial.ts';
import type { Eye } from './glyphs/sightings.ts';
import { Edges } from './lattice/edges.ts';
import { endsOf } from './lattice/ends.ts';
import { findLattice } from './lattice/extent.ts';
import { refitted } from './lattice/fit.ts';
import {
  AXES,
  cellBoxes,
  extended,
  FLANKS,
  type Flank,
  type Lattice,
  sizeOf,
  spanOf,
} from './lattice/lattice.ts';
import { findLeads, type Lead } from './lattice/leads.ts';
import type { Picture } from './picture.ts';
import { countNumbers, type Interpretation, interpret } from './rules/interpret.ts';

export interface Candidate extends Interpretation {
  readonly lattice: Lattice;
  readonly cut: readonly Side[];
}

const MOST_LEADS = 14;
const FEWEST_LINES = 3;

export function findBoard(picture: Picture, eye: Eye): Candidate | undefined {
  const edges = new Edges(picture);
  const tried: Candidate[] = [];
  let best: { candidate: Candidate; merit: number } | undefined;
  for (const lead of findLeads(edges).slice(0, MOST_LEADS)) {
    if (tried.some((candidate) => explains(candidate, lead))) continue;
    const lattice = findLattice(edges, eye, lead);
    if (!lattice || AXES.some((axis) => lattice[axis].count < FEWEST_LINES)) continue;
    const candidate = trimmed(eye, candidateAt(eye, lattice));
    const merit = meritOf(candidate);
    tried.push(candidate);
    if (merit > (best?.merit ?? 0)) best = { candidate, merit };
  }
  return best?.candidate;
}

/** A finger is not exact, so the lattice moves onto the nearby lines if it reads better there. */
export function readBoardAt(picture: Picture, eye: Eye, lattice: Lattice): Candidate {
  const [given, snapped] = [lattice, refitted(new Edges(picture), lattice)].map((each) =>
    candidateAt(eye, each),
  );
  return meritOf(snapped) > meritOf(given) ? snapped : given;
}

function candidateAt(eye: Eye, lattice: Lattice): Candidate {
  const sightings = cellBoxes(lattice).map((box) => eye.see(box));
  const { cut, unframed } = endsOf(eye, lattice);
  return { ...interpret({ ...sizeOf(lattice), continues: unframed }, sightings), lattice, cut };
}

/** Whether a lead is only an echo of a lattice that was tried: at its pitch, or at any if it read well. */
function explains(candidate: Candidate, { spans, pitches }: Lead): boolean {
  const isSound = countNumbers(candidate) > 10 * troubledCells(candidate).size;
  const isSame = AXES.every((axis) => Math.abs(pitches[axis] / candidate.lattice[axis].pitch - 1) < 0.04);
  if (!isSound && !isSame) return false;
  const shares = AXES.map((axis) => {
    const [board, lead] = [spanOf(candidate.lattice[axis]), spans[axis]];
    return Math.max(0, Math.min(board.to, lead.to) - Math.max(board.from, lead.from)) / (lead.to - lead.from);
  });
  return shares[0] * shares[1] > (isSound ? 0.25 : 0.5);
}

function troubledCells({ signs, faults }: Candidate): Set<Cell> {
  return new Set([
    ...signs.flatMap((sign, cell) => (sign === 'other' ? cell : [])),
    ...faults.map(([cell]) => cell),
  ]);
}

/** Drops the outer lines that make no sense, such as labels, a counter or a margin. */
function trimmed(eye: Eye, candidate: Candidate): Candidate {
  const troubled = troubledCells(candidate);
  if (troubled.size > candidate.cells.length / 3) return candidate;
  const { lattice } = candidate;
  const shares = FLANKS.map((flank) => {
    const inLine = [...troubled].filter((cell) => isAtFlank(lattice, flank, cell)).length;
    return lattice[flank.axis].count > FEWEST_LINES ? inLine / lattice[1 - flank.axis].count : 0;
  });
  const worst = Math.max(...shares);
  if (worst < Math.max(0.3, (2 * troubled.size) / candidate.cells.length)) return candidate;
  return trimmed(eye, candidateAt(eye, extended(lattice, FLANKS[shares.indexOf(worst)], -1)));
}

function isAtFlank(lattice: Lattice, { axis, way }: Flank, cell: Cell): boolean {
  const line = axis === 0 ? cell % lattice[0].count : Math.floor(cell / lattice[0].count);
  return line === (way < 0 ? 0 : lattice[axis].count - 1);
}

/** Above 0 for a board. Numbers that keep the rules are the evidence; a grid with none must be spotless and not small. */
function meritOf(candidate: Candidate): number {
  const { cells, lattice } = candidate;
  const numbers = countNumbers(candidate);
  const trouble = troubledCells(candidate).size;
  const isSmall = AXES.some((axis) => lattice[axis].count < 6);
  const tiles = isSmall ? -2 : Math.min(2, cells.length / 50);
  return numbers + tiles - 3 * trouble - candidate.doubtful.length / 4;
}
