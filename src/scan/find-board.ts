// Follows each lead to a lattice, reads it, and keeps the reading that is most like a game of Minesweeper.
import type { Cell } from '../core/grid.ts';
import type { Eye } from './glyphs/sightings.ts';
import { Edges } from './lattice/edges.ts';
import { type Ends, endsOf } from './lattice/ends.ts';
import { findLattice, findUnruledLattice } from './lattice/extent.ts';
import { refitted } from './lattice/fit.ts';
import { AXES, cellBoxes, type Lattice, partOf, sizeOf, spanOf, withRuling } from './lattice/lattice.ts';
import { findLeads, type Lead } from './lattice/leads.ts';
import type { Picture } from './picture.ts';
import { countNumbers, type Interpretation, interpret } from './rules/interpret.ts';

export interface Candidate extends Interpretation, Ends {
  readonly lattice: Lattice;
}

/** What each number says for a grid being a game. High ones are rare in a game, and common in a sudoku. */
const EVIDENCE = [0, 1, 1, 1, 0.3, -0.7, -1.5, -1.5, -1.5];
const FEWEST_LINES = 3;
/** A reading of this much merit is no accident. */
const CONVINCING = 8;
/** Once a game is found, only a lead with this share of its weight is worth following for a greater one. */
const RIVAL_WEIGHT = 0.6;
/** A lead with less than this share of the best one's weight must convince: a grid that is off reads bevels as 1s. */
const FAINT_WEIGHT = 0.1;

export function findBoard(picture: Picture, eye: Eye): Candidate | undefined {
  const edges = new Edges(picture);
  const leads = findLeads(edges);
  const ruled = bestOf(eye, leads.slice(0, 14), (lead) => findLattice(edges, eye, lead));
  if (ruled && meritOf(ruled) >= CONVINCING) return ruled;
  // With no lines to go by, a few digits in any text would pass, so more is asked.
  const unruled = bestOf(eye, leads.slice(0, 7), (lead) => findUnruledLattice(edges, eye, lead));
  return unruled && meritOf(unruled) >= CONVINCING + (ruled ? meritOf(ruled) : 0) ? unruled : ruled;
}

function bestOf(
  eye: Eye,
  leads: readonly Lead[],
  follow: (lead: Lead) => Lattice | undefined,
): Candidate | undefined {
  const tried: Candidate[] = [];
  let best: Candidate | undefined;
  let weakest = 0;
  let faint = 0;
  for (const lead of leads) {
    if (lead.weight < weakest) break;
    if (tried.some((candidate) => explains(candidate, lead))) continue;
    const lattice = follow(lead);
    if (!lattice || AXES.some((axis) => lattice[axis].count < FEWEST_LINES)) continue;
    const candidate = trimmed(eye, candidateAt(eye, lattice));
    const merit = meritOf(candidate);
    tried.push(candidate);
    if (merit > Math.max(best ? meritOf(best) : 0, lead.weight < faint ? CONVINCING : 0)) {
      best = candidate;
      faint = Math.max(faint, FAINT_WEIGHT * lead.weight);
    }
    if (merit >= CONVINCING && isSound(candidate)) weakest = Math.max(weakest, RIVAL_WEIGHT * lead.weight);
  }
  return best;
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
  const ends = endsOf(eye, lattice);
  return { ...interpret({ ...sizeOf(lattice), continues: ends.unframed }, sightings), ...ends, lattice };
}

/** Whether a lead is only an echo of a lattice that was tried: at its pitch, or at any if it read well. */
function explains(candidate: Candidate, { spans, pitches }: Lead): boolean {
  const isSame = AXES.every((axis) => Math.abs(pitches[axis] / candidate.lattice[axis].pitch - 1) < 0.04);
  if (!isSound(candidate) && !isSame) return false;
  const shares = AXES.map((axis) => {
    const [board, lead] = [spanOf(candidate.lattice[axis]), spans[axis]];
    return Math.max(0, Math.min(board.to, lead.to) - Math.max(board.from, lead.from)) / (lead.to - lead.from);
  });
  return shares[0] * shares[1] > (isSound(candidate) ? 0.25 : 0.5);
}

function isSound(candidate: Candidate): boolean {
  return countNumbers(candidate) > 10 * troubledCells(candidate).size;
}

function troubledCells({ signs, faults }: Candidate): Set<Cell> {
  return new Set([
    ...signs.flatMap((sign, cell) => (sign === 'other' ? cell : [])),
    ...faults.map(([cell]) => cell),
  ]);
}

/** Cuts the board short at a line that makes no sense, such as labels, a counter or the frame of another board. */
function trimmed(eye: Eye, candidate: Candidate): Candidate {
  const troubled = troubledCells(candidate);
  const { lattice, cells } = candidate;
  if (troubled.size > cells.length / 3) return candidate;
  const lines = AXES.flatMap((axis) => {
    const { count } = lattice[axis];
    const troubles = new Array<number>(count).fill(0);
    for (const cell of troubled) troubles[axis === 0 ? cell % count : Math.floor(cell / lattice[0].count)]++;
    return troubles.map((trouble, line) => {
      const isOuter = line === 0 || line === count - 1;
      const rest =
        line < count / 2 ? partOf(lattice[axis], line + 1, count - line - 1) : partOf(lattice[axis], 0, line);
      const excess =
        trouble / lattice[1 - axis].count - Math.max(isOuter ? 0.3 : 0.6, (2 * troubled.size) / cells.length);
      return { excess: rest.count < FEWEST_LINES ? -1 : excess, rest: withRuling(lattice, axis, rest) };
    });
  });
  const worst = lines.reduce((one, other) => (other.excess > one.excess ? other : one));
  return worst.excess < 0 ? candidate : trimmed(eye, candidateAt(eye, worst.rest));
}

/** Above 0 for a board. Numbers that keep the rules are the evidence; a grid with none must be spotless and not small. */
function meritOf(candidate: Candidate): number {
  const { cells, lattice } = candidate;
  const numbers = cells.reduce((sum, state) => sum + (EVIDENCE[state] ?? 0), 0);
  const trouble = troubledCells(candidate).size;
  const isSmall = AXES.some((axis) => lattice[axis].count < 6);
  const tiles = isSmall ? -2 : Math.min(2, cells.length / 50);
  return numbers + tiles - 3 * trouble - candidate.doubtful.length / 4;
}
