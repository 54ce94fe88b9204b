import { type Cell, neighboursOf } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import { FLAG, isOpen, type Position } from '../core/position.ts';
import { analyse } from '../solver/analyse.ts';
import { safeAlternative } from './advice.ts';
import { judgeOpening } from './judge.ts';
import { cellsOpenedBy, type Judgement } from './verdict.ts';

/** Why a game was lost. The verdict rests on the position alone. */
export interface Loss extends Judgement {
  readonly move: Move;
  /** The flags on safe cells that a losing chord trusted. */
  readonly wrongFlags: readonly Cell[];
  /** For a needless guess, a cell that was safe. */
  readonly safeCell?: Cell;
}

/** Takes the position just before the losing move. The layout serves only to name the wrong flags. */
export function explainLoss(position: Position, move: Move, layout: Layout): Loss {
  if (!position.cells.some(isOpen)) return lossOf(position, move, layout, firstClick(position));
  const analysis = analyse(position);
  const cells = cellsOpenedBy(position, move);
  const judgement = judgeOpening(position, cells, analysis);
  const { safeCell } =
    judgement.verdict === 'needless-guess' ? safeAlternative(position, cells, analysis) : {};
  return lossOf(position, move, layout, { ...judgement, safeCell });
}

/** The judgement of a first click that nothing protects. */
export function firstClick({ mines, cells }: Position): Judgement {
  return { verdict: 'first', risk: mines / cells.length };
}

/** A loss whose move is judged already. */
export function lossOf(
  position: Position,
  { action, cell }: Move,
  { mineAt }: Layout,
  { verdict, risk, fiftyFifty, safeCell }: Judgement & { readonly safeCell?: Cell },
): Loss {
  const trusted = action === 'chord' ? neighboursOf(position, cell) : [];
  const wrongFlags = trusted.filter((other) => position.cells[other] === FLAG && !mineAt[other]);
  return { move: { action, cell }, verdict, risk, fiftyFifty, safeCell, wrongFlags };
}
