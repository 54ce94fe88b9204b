import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import { isOpen, type Position } from '../core/position.ts';
import { analyse } from '../solver/analyse.ts';
import { type Advice, proveMissed, wrongFlagsOf } from './advice.ts';
import { judgeOpening } from './judge.ts';
import { cellsOpenedBy, firstClick, isMistake, type Judgement } from './verdict.ts';

/** Why a game was lost. The verdict rests on the position alone. */
export interface Loss extends Judgement {
  readonly move: Move;
  /** The flags on safe cells that a losing chord trusted. */
  readonly wrongFlags: readonly Cell[];
  /** For a needless guess or a blunder, a cell that was safe. */
  readonly safeCell?: Cell;
}

/** Takes the position just before the losing move. The layout serves only to name the wrong flags. */
export function explainLoss(position: Position, move: Move, layout: Layout): Loss {
  if (!position.cells.some(isOpen)) return lossOf(move, firstClick(position));
  const analysis = analyse(position);
  const cells = cellsOpenedBy(position, move);
  const judgement = judgeOpening(position, cells, analysis);
  const proof = isMistake(judgement) ? proveMissed(position, cells[0], analysis) : undefined;
  return lossOf(move, {
    ...judgement,
    safeCell: proof?.cell,
    wrongFlags: wrongFlagsOf(position, move, layout),
  });
}

/** A loss whose move is judged already. */
export function lossOf({ action, cell }: Move, judged: Judgement & Advice): Loss {
  const { verdict, risk, fiftyFifty, sealed, scatter, safeCell, wrongFlags = [] } = judged;
  return { move: { action, cell }, verdict, risk, fiftyFifty, sealed, scatter, safeCell, wrongFlags };
}
