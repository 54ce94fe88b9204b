import { type Cell, centreOf, checkCell, MAX_SIDE } from '../../core/grid.ts';
import { isOpen, type Position } from '../../core/position.ts';
import { type Analysis, analyse } from '../analyse.ts';
import { Certainties } from './clues/certainties.ts';
import { nearestFirst, touchesClue } from './clues/nearness.ts';
import { type EssentialClues, essentialClues } from './clues/plain-sight.ts';
import { type Conclusions, knownFrom, learn } from './clues/tally.ts';
import type { Claim, Proof } from './proof.ts';
import { crowdedStep } from './search/crowded-step.ts';
import { type Goal, ProofSearch } from './search/search.ts';

export interface ProveOptions {
  /** Of several proofs that are as easy, the one nearest this cell is taken. The default is the centre. */
  readonly near?: Cell;
  /** Prove this cell, whether it is safe or a mine, rather than the easiest safe one. */
  readonly target?: Cell;
  /** Which safe cells may be taken. The default is any. */
  readonly among?: (cell: Cell) => boolean;
  /** Mines that are taken as given, and not proved again. They must be certain. */
  readonly knownMines?: readonly Cell[];
  /** Never lean on the position's mine total. `analysis` must not have done so either. */
  readonly withoutTotal?: boolean;
  /** Gives the position's analysis, for a caller who keeps it. An easy proof never asks. */
  readonly analysis?: () => Analysis;
}

// How far around a cell easy steps are sought on a vast board: for one claim, at first, and then at most.
const CLOSE_REACH = 6;
const SCREEN_REACH = 12;
const REACH = 50;
const CLOSE_WORK = 5000;
const VAST_CELLS = 100 * 100;
const MOST_CLAIMS = 500;
/** With more, a search could not shorten the steps before a total within its budget anyway. */
const MOST_SEARCHED_WITNESSES = 5000;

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
  return width * height > VAST_CELLS;
}

/**
 * The easiest chain of steps to a safe cell, or `undefined` if no cell is certainly safe.
 * The position must be one that some layout satisfies, which `analyse` checks.
 */
export function prove(position: Position, options: ProveOptions = {}): Proof | undefined {
  const { target, among = () => true, knownMines = [] } = options;
  const near = target ?? options.near ?? centreOf(position);
  checkCell(position, near);
  if (target !== undefined && (isOpen(position.cells[target]) || knownMines.includes(target)))
    return undefined;
  const goal: Goal =
    target === undefined ? { near, isMet: (cell, isMine) => !isMine && among(cell) } : goalAt(target);

  const given = knownFrom({ safe: [], mines: knownMines });
  const search = new ProofSearch(position, goal, given);
  lookOutwards(search, position, near);
  const flags = search.unprovenFlags();
  if (search.isFound && (flags.length === 0 || isVast(position))) return search.proof();

  const analysis = options.analysis?.() ?? analyse(position);
  const claims = claimsFor(position, analysis, goal);
  if (claims.length === 0) return search.proof();
  const certain = new Certainties(analysis);
  search.confirmFlags(
    flags.filter((flag) => certain.cells.get(flag)),
    certain,
  );
  for (const { cell } of claims.slice(0, 2)) if (!search.isFound) search.lookAround(cell, SCREEN_REACH);
  search.tryChains(claims, certain);
  if (!search.isFound) search.trySuppositions(claims);
  if (search.isFound || options.withoutTotal) return search.proof();

  const essential = essentialClues(position);
  const byTotal = proveOnPlainMines(position, essential, (plain) => {
    const known = new Map(given);
    learn(known, plain);
    const rest = new ProofSearch(position, goal, known);
    rest.lookAt(essential.others);
    return finish(rest, claims, certain);
  });
  if (byTotal) return byTotal;
  search.lookEverywhere(essential);
  return finish(search, claims, certain);
}

function lookOutwards(search: ProofSearch, position: Position, near: Cell): void {
  const reaches = isVast(position) ? [SCREEN_REACH, REACH] : [MAX_SIDE];
  for (const reach of reaches) if (!search.isFound) search.lookAround(near, reach);
}

function goalAt(target: Cell): Goal {
  return { near: target, isMet: (cell) => cell === target };
}

/** Where the plain mines are too many to search among, takes them as known and puts their step in front. */
function proveOnPlainMines(
  position: Position,
  { witnesses }: EssentialClues,
  proveRest: (plain: Conclusions) => Proof | undefined,
): Proof | undefined {
  if (witnesses.length <= MOST_SEARCHED_WITNESSES) return undefined;
  const step = crowdedStep(position, witnesses);
  const proof = proveRest(step);
  // Any other rule needs only a few of the plain steps, which the full search picks out.
  return proof?.steps.some(({ rule }) => rule === 'total')
    ? { ...proof, steps: [step, ...proof.steps] }
    : undefined;
}

/** The last resorts of a search that has the whole board in view. */
function finish(search: ProofSearch, claims: readonly Claim[], certain: Certainties): Proof | undefined {
  if (!search.isFound) search.tryTotal(claims, certain);
  if (!search.isFound) search.trySuppositionsOnTotal(claims);
  return search.proof();
}

/** A proof of the claim from the clues close to its cell, at a cost that does not grow with the board. */
export function proveNearby(position: Position, claim: Claim): Proof | undefined {
  const search = new ProofSearch(position, goalAt(claim.cell));
  search.lookAround(claim.cell, CLOSE_REACH);
  if (!search.isFound) search.trySuppositions([claim], CLOSE_WORK);
  const proof = search.proof();
  return proof?.steps.at(-1)?.mines.includes(claim.cell) === claim.isMine ? proof : undefined;
}

/**
 * For cells that cannot all be safe, though none of them is certainly a mine: a proof that the first is
 * a mine, supposing that the others are safe. None of them may be spare.
 */
export function proveOneIsMine(position: Position, [cell, ...others]: readonly Cell[]): Proof | undefined {
  const claims = [{ cell, isMine: true }];
  const search = new ProofSearch(position, goalAt(cell), new Map(others.map((other) => [other, false])));
  search.lookAround(cell, REACH);
  if (!search.isFound) search.trySuppositions(claims);
  if (!search.isFound) search.lookEverywhere();
  if (!search.isFound) search.trySuppositionsOnTotal(claims);
  const proof = search.proof();
  return proof && { ...proof, supposedSafe: others };
}

/** What there is to prove. */
function claimsFor(position: Position, analysis: Analysis, { near, isMet }: Goal): Claim[] {
  const mine = analysis.mines.find((cell) => isMet(cell, true));
  if (mine !== undefined) return [{ cell: mine, isMine: true }];
  const safe = analysis.safe.filter((cell) => isMet(cell, false));
  const frontier = safe.filter((cell) => touchesClue(position, cell));
  // The cells that no clue touches are all alike, so the nearest speaks for them.
  const inner = safe.filter((cell) => !touchesClue(position, cell));
  const cells = [
    ...nearestFirst(position, inner, near, 1),
    ...nearestFirst(position, frontier, near, MOST_CLAIMS),
  ];
  return cells.map((cell) => ({ cell, isMine: false }));
}
