import type { Review, ReviewedMove } from '../../analysis/review.ts';
import type { Hesitation, Summary } from '../../analysis/summary.ts';
import type { Board } from '../../core/board.ts';
import { type Cell, type Coordinates, coordinatesOf, type Size } from '../../core/grid.ts';
import type { Language } from '../../messages/language.ts';
import { describeEnding } from '../../messages/review/index.ts';
import { cellsToJson, moveToJson, stepsToJson } from '../solve/json.ts';

export function reviewToJson(board: Board, { moves, summary }: Review, language: Language): object {
  const { width, height, mines } = board;
  return {
    width,
    height,
    mines,
    outcome: summary.outcome,
    summary: summaryToJson(board, summary, language),
    moves: moves.map((move) => reviewedMoveToJson(board, move, language)),
  };
}

function summaryToJson(size: Size, summary: Summary, language: Language): object {
  return {
    text: describeEnding(summary, size, language),
    verdicts: summary.verdicts,
    provenShare: summary.provenShare,
    guesses: summary.guesses,
    survivalChance: summary.survivalChance,
    hesitations: summary.hesitations.map((hesitation) => hesitationToJson(size, hesitation)),
    wrongFlags: cellsToJson(size, summary.loss?.wrongFlags ?? []),
    timeMs: summary.timeMs,
    assisted: summary.assisted,
    bbbv: summary.bbbv,
    solvedBbbv: summary.solvedBbbv,
    bbbvPerSecond: summary.bbbvPerSecond,
    clicks: summary.clicks,
    efficiency: summary.efficiency,
    correctness: summary.correctness,
    zini: summary.zini,
  };
}

function hesitationToJson(
  size: Size,
  { timeMs, durationMs, waiting, pattern, safeCell }: Hesitation,
): object {
  return { timeMs, durationMs, waiting, pattern, safeCell: cellToJson(size, safeCell) };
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
    bestGuess: bestGuess && moveToJson(size, bestGuess),
    fiftyFifty: fiftyFifty && cellsToJson(size, fiftyFifty),
  };
}

function cellToJson(size: Size, cell: Cell | undefined): Coordinates | undefined {
  return cell === undefined ? undefined : coordinatesOf(size, cell);
}
