import { type Cell, centreOf, checkCell, MAX_SIDE } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { type Analysis, analyse } from '../analyse.ts';
import { nearestFirst } from './nearness.ts';
import type { Claim, Proof } from './proof.ts';
import { Search } from './search.ts';

export interface ProveOptions {
  /** Of several proofs that are as easy, the one nearest this cell is taken. The default is the centre. */
  readonly near?: Cell;
  /** Prove this cell, whether it is safe or a mine, rather than the easiest safe one. */
  readonly target?: Cell;
  /** Gives the position's analysis, for a caller who keeps it. An easy proof never asks. */
  readonly analysis?: () => Analysis;
}

/** How far around a cell easy steps are sought at first. It takes in all of a 100×100 board from anywhere. */
const REACH = 100;
const CLOSE_REACH = 6;
const CLOSE_WORK = 5000;

/** Puts off the analysis until it is needed, and then keeps it. The position must not change meanwhile. */
export function analyseOnce(position: Position): () => Analysis {
  let analysis: Analysis | undefined;
  return () => {
    analysis ??= analyse(position);
    return analysis;
  };
}

/** Whether a board is so large that an easy proof nearby is worth more than the easiest one anywhere. */
export function isVast({ width, height }: Position): boolean {
  return width * height > REACH ** 2;
}

/**
 * The easiest chain of steps to a safe cell, or `undefined` if no cell is certainly safe.
 * The position must be one that some layout satisfies, which `analyse` checks.
 */
export function prove(position: Position, options: ProveOptions = {}): Proof | undefined {
  const { target } = options;
  const near = target ?? options.near ?? centreOf(position);
  checkCell(position, near);
  if (target !== undefined && isOpen(position.cells[target])) return undefined;

  const search = new Search(position, near, target);
  search.lookAround(near, isVast(position) ? REACH : MAX_SIDE);
  const flags = search.unprovenFlags();
  if (search.isFound && (flags.length === 0 || isVast(position))) return search.proof();

  const analysis = options.analysis?.() ?? analyse(position);
  const mines = new Set(analysis.mines);
  search.confirmMines(flags.filter((flag) => mines.has(flag)));
  if (search.isFound) return search.proof();

  const claims = claimsFor(position, analysis, near, target);
  if (claims.length === 0) return undefined;
  const stages = [
    () => search.lookAround(claims[0].cell, REACH),
    () => search.tryGroups(claims),
    () => search.lookAround(near, MAX_SIDE),
    () => search.confirmMines(analysis.mines),
    () => search.tryTotal(claims),
  ];
  for (const stage of stages) if (!search.isFound) stage();
  return search.proof();
}

/** A proof of the claim from the clues close to its cell, at a cost that does not grow with the board. */
export function proveNearby(position: Position, claim: Claim): Proof | undefined {
  const search = new Search(position, claim.cell, claim.cell);
  search.lookAround(claim.cell, CLOSE_REACH);
  if (!search.isFound) search.tryGroups([claim], CLOSE_WORK);
  const proof = search.proof();
  return proof?.steps.at(-1)?.mines.includes(claim.cell) === claim.isMine ? proof : undefined;
}

/**
 * For cells that cannot all be safe, though none of them is certainly a mine: a proof that the first is
 * a mine, supposing that the others are safe. None of them may be spare.
 */
export function proveOneIsMine(position: Position, [cell, ...others]: readonly Cell[]): Proof | undefined {
  const claims = [{ cell, isMine: true }];
  const search = new Search(position, cell, cell, new Map(others.map((other) => [other, false])));
  search.lookAround(cell, REACH);
  if (!search.isFound) search.tryGroups(claims);
  if (!search.isFound) search.lookAround(cell, MAX_SIDE);
  if (!search.isFound) search.tryTotal(claims);
  const proof = search.proof();
  return proof && { ...proof, supposedSafe: others };
}

/** What there is to prove, the nearest first. */
function claimsFor(position: Position, { safe, mines }: Analysis, near: Cell, target?: Cell): Claim[] {
  if (target === undefined)
    return nearestFirst(position, safe, near).map((cell) => ({ cell, isMine: false }));
  const isMine = mines.includes(target);
  return isMine || safe.includes(target) ? [{ cell: target, isMine }] : [];
}
