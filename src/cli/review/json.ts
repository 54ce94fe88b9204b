import type { Hesitation } from '../../analysis/hesitations.ts';
import type { Overview } from '../../analysis/overview.ts';
import type { Review, ReviewedMove } from '../../analysis/review.ts';
import type { Board } from '../../core/board.ts';
import { type Cell, type Coordinates, coordinatesOf, type Size } from '../../core/grid.ts';
import type { Language } from '../../messages/language.ts';
import { describeEnding } from '../../messages/review/index.ts';
import { batchesOf } from '../../play/batches.ts';
import { cellsToJson, framesToJson, moveToJson, stepsToJson } from '../solve/json.ts';

const MOVES_A_PIECE = 500;

/** One line of JSON, in pieces, because all of a long game's would not fit in memory. */
export function* reviewJson(
  board: Board,
  { moves, overview }: Review,
  language: Language,
): Generator<string> {
  const { width, height, mines } = board;
  const summary = overviewToJson(board, overview, language);
  yield `${JSON.stringify({ width, height, mines, outcome: overview.outcome, summary }).slice(0, -1)},"moves":[`;
  let comma = '';
  for (const some of batchesOf(moves, MOVES_A_PIECE)) {
    yield comma + JSON.stringify(some.map((move) => reviewedMoveToJson(board, move, language))).slice(1, -1);
    comma = ',';
  }
  yield ']}\n';
}

function overviewToJson(size: Size, overview: Overview, language: Language): object {
  return {
    text: describeEnding(overview, size, language),
    verdicts: overview.verdicts,
    provenShare: overview.provenShare,
    guesses: overview.guesses,
    survivalChance: overview.survivalChance,
    hesitations: overview.hesitations.map((hesitation) => hesitationToJson(size, hesitation)),
    wrongFlags: cellsToJson(size, overview.loss?.wrongFlags ?? []),
    timeMs: overview.timeMs,
    assisted: overview.assisted,
    bbbv: overview.bbbv,
    solvedBbbv: overview.solvedBbbv,
    bbbvPerSecond: overview.bbbvPerSecond,
    clicks: overview.clicks,
    efficiency: overview.efficiency,
    correctness: overview.correctness,
    zini: overview.zini,
    mistakes: overview.mistakes,
    scatter: overview.scatter,
    timeShares: overview.timeShares,
    leftClicks: overview.leftClicks,
    rightClicks: overview.rightClicks,
    chords: overview.chords,
    wastedClicks: overview.clicks - overview.effectiveClicks,
    pathLength: overview.pathLength,
    estimatedMs: overview.estimatedMs,
    rqp: overview.rqp,
    qg: overview.qg,
    stnb: overview.stnb,
    stopsEarly: overview.stopsEarly,
  };
}

function hesitationToJson(
  size: Size,
  { timeMs, durationMs, cause, cell, waiting, pattern, safeCell }: Hesitation,
): object {
  return {
    timeMs,
    durationMs,
    cause,
    cell: coordinatesOf(size, cell),
    waiting,
    pattern,
    safeCell: cellToJson(size, safeCell),
  };
}

function reviewedMoveToJson(size: Size, move: ReviewedMove, language: Language): object {
  const {
    timeMs,
    action,
    verdict = null,
    risk = null,
    hitMine,
    undone,
    bySolver,
    proof,
    bestGuess,
    fiftyFifty,
    stretch,
  } = move;
  return {
    timeMs,
    action,
    cell: coordinatesOf(size, move.cell),
    verdict,
    risk,
    hitMine,
    undone,
    bySolver,
    safeCell: cellToJson(size, move.safeCell),
    supposedSafe: proof?.supposedSafe && cellsToJson(size, proof.supposedSafe),
    steps: proof && stepsToJson(size, proof, language),
    frames: proof && framesToJson(size, proof, language),
    bestGuess: bestGuess && moveToJson(size, bestGuess),
    fiftyFifty: fiftyFifty && cellsToJson(size, fiftyFifty.slice(0, 2)),
    fiftyFiftyCells: fiftyFifty && cellsToJson(size, fiftyFifty),
    sealedCells: move.sealed && cellsToJson(size, move.sealed),
    saferCell: cellToJson(size, move.saferCell?.cell),
    wrongFlags: move.wrongFlags && cellsToJson(size, move.wrongFlags),
    scatter: move.scatter,
    cause: stretch.cause,
    durationMs: stretch.durationMs,
    travelMs: stretch.travelMs,
    assisted: stretch.assisted,
  };
}

function cellToJson(size: Size, cell: Cell | undefined): Coordinates | undefined {
  return cell === undefined ? undefined : coordinatesOf(size, cell);
}
