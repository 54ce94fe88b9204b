import type { Cell } from '../../../core/grid.ts';
import { type Tally, TOTAL } from '../clues/tally.ts';
import {
  type Argument,
  type Claim,
  type Count,
  conclusionOf,
  isSplit,
  type Proof,
  type Refutation,
  type Step,
} from '../proof.ts';
import { linksOf } from '../rules/link.ts';
import type { Frame } from './frame.ts';
import { Storyboard, type Subject } from './storyboard.ts';
import { tellChain, tellCount } from './tell-chain.ts';
import { tellCorner, tellPairPattern } from './tell-pattern.ts';

/** Under a supposition the order of plain steps is the point, so a run this short keeps a frame for each. */
const LONGEST_SPELT_OUT = 5;

/** A proof, a thought at a time. Mines that the player has rightly flagged are taken as known. */
export function framesOf({ cell, steps, supposedSafe }: Proof): Frame[] {
  const board = new Storyboard();
  if (supposedSafe) {
    board.suppose(...supposedSafe.map((safe) => ({ cell: safe, isMine: false })));
    board.add({ kind: 'chord' });
  }
  let run: Count[] = [];
  for (const step of steps.filter(({ flagged }) => !flagged)) {
    const { argument } = step;
    if (argument.kind === 'count' && step.rule === 'single' && step !== steps.at(-1)) {
      run.push(argument.count);
      continue;
    }
    const total = totalIn(argument);
    if (total) tellMinesLeft(board, total, run);
    else tellRun(board, run);
    run = [];
    tellWhole(board, argument);
    // A whole pattern may settle the cell before the steps do, and a pair may go on past it.
    const last = board.frames.findLastIndex((frame) => settles(frame, cell, supposedSafe?.length ?? 0));
    if (last >= 0) return board.frames.slice(0, last + 1);
  }
  return board.frames;
}

/** The frames of one step alone, which claim no more than it does. */
export function framesOfStep({ argument }: Step): Frame[] {
  const board = new Storyboard();
  const total = totalIn(argument);
  if (total) board.add({ kind: 'minesLeft', total: total.needs + total.found.length, left: total.needs });
  tellArgument(board, argument);
  return board.frames;
}

function settles({ safe, mines, supposing }: Frame, cell: Cell, premises: number): boolean {
  return supposing.length === premises && (safe.includes(cell) || mines.includes(cell));
}

function totalIn(argument: Argument): Tally | undefined {
  if (argument.kind === 'count' || argument.kind === 'crowded') return undefined;
  if (argument.kind !== 'chain') return argument.total;
  return linksOf(argument.chain).find(({ tally }) => tally.clue === TOTAL)?.tally;
}

function tellWhole(board: Storyboard, argument: Argument): void {
  if (argument.kind === 'count' && argument.pattern) tellPairPattern(board, argument.pattern, argument.count);
  else if (argument.kind === 'chain' && argument.pattern) tellCorner(board, argument.pattern);
  else tellArgument(board, argument);
}

function tellArgument(board: Storyboard, argument: Argument): void {
  if (argument.kind === 'count') tellCount(board, argument.count);
  else if (argument.kind === 'crowded') board.add({ kind: 'singles', isCrowded: true }, argument);
  else if (argument.kind === 'chain') tellChain(board, argument.chain);
  else if (argument.kind === 'supposition') tellSupposition(board, argument.claim, argument.refutation);
  else {
    const { tallies, total, claim } = argument;
    board.add(
      { kind: 'exhausted', ...(total && { left: total.needs }) },
      { tallies, ...conclusionOf(claim) },
    );
  }
}

function tellRun(board: Storyboard, run: readonly Count[]): void {
  if (run.length === 1) tellCount(board, run[0]);
  if (run.length <= 1) return;
  const subject = subjectOfRun(run);
  const isFirst = board.frames.length === 0;
  board.add({ kind: 'singles', isCrowded: isFirst && subject.safe?.length === 0 }, subject);
}

/** The numbers of a run keep their face value, since each is reduced at a different moment. */
function subjectOfRun(run: readonly Count[]): Subject {
  const tallies = run
    .flatMap(({ needy, limiting }) => (needy.length > 0 ? needy : limiting))
    .map((tally) => ({ ...tally, found: [], needs: tally.needs + tally.found.length }));
  return { tallies, safe: run.flatMap(({ safe }) => safe), mines: run.flatMap(({ mines }) => mines) };
}

/** The run of plain steps before a total is a part of its first frame. */
function tellMinesLeft(board: Storyboard, { found, needs, cells }: Tally, run: readonly Count[]): void {
  const regions = needs > 0 && found.length > 0 ? [board.region(cells, 'exactly', needs)] : [];
  board.add(
    { kind: 'minesLeft', total: needs + found.length, left: needs },
    { ...subjectOfRun(run), regions },
  );
}

/** Supposes the opposite of the claim, follows it until something breaks, and concludes the claim. */
function tellSupposition(board: Storyboard, claim: Claim, refutation: Refutation): void {
  board.suppose({ cell: claim.cell, isMine: !claim.isMine });
  board.add({ kind: 'suppose' });
  tellRefutation(board, refutation);
  board.dropSupposition();
  board.add({ kind: 'refuted' }, conclusionOf(claim));
}

function tellRefutation(board: Storyboard, { forced, end }: Refutation): void {
  const run: Count[] = [];
  const endRun = (): void => {
    if (run.length > LONGEST_SPELT_OUT) tellRun(board, run.splice(0));
    for (const count of run.splice(0)) tellCount(board, count);
  };
  for (const count of forced) {
    if (count.needy.length + count.limiting.length === 1) run.push(count);
    else {
      endRun();
      tellCount(board, count);
    }
  }
  endRun();
  if (!isSplit(end)) {
    tellCount(board, end);
    return;
  }
  // Once one case has failed, the other is no longer a case but a consequence.
  tellSupposition(board, { cell: end.cell, isMine: false }, end.ifMine);
  tellRefutation(board, end.ifSafe);
}
