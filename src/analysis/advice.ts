import { type Cell, neighboursOf } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Move } from '../core/move.ts';
import { FLAG, type Position } from '../core/position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { SAME_RISK } from '../solver/count/odds.ts';
import { bestGuess, type Effort, type Guess } from '../solver/guess.ts';
import { jointRisk } from '../solver/joint-risk.ts';
import type { Proof } from '../solver/proof/proof.ts';
import { isVast, prove, proveOneIsMine } from '../solver/proof/prove.ts';
import { SkillFinder } from '../solver/proof/skill-finder.ts';
import { cellsOpenedBy, inSightOf, type Judgement } from './verdict.ts';

/** What there was to know about a move that was not proven. */
export interface Advice {
  /** For a needless guess or a blunder, a safe cell, if there was one. */
  readonly safeCell?: Cell;
  /** For a needless guess, why `safeCell` was safe; for a blunder, why a mine was certain. */
  readonly proof?: Proof;
  /** Where nothing was safe, the best guess that there was. */
  readonly bestGuess?: Guess;
  /** In a sealed pocket, its safest cell, if that was safer than the one played. */
  readonly saferCell?: { readonly cell: Cell; readonly risk: number };
  /** The flags on safe cells that a chord trusted. */
  readonly wrongFlags?: readonly Cell[];
}

interface Sources {
  /** It serves only to name wrong flags. */
  readonly layout: Layout;
  readonly analysis: () => Analysis;
  /** Goes into finding the best guess. */
  readonly effort: Effort;
}

/** Takes the position just before the move. */
export function adviseOn(position: Position, move: Move, judgement: Judgement, sources: Sources): Advice {
  const { verdict, sealed, risk } = judgement;
  if (verdict === 'proven' || verdict === 'first') return {};
  const wrongFlags = wrongFlagsOf(position, move, sources.layout);
  const blame = wrongFlags.length > 0 ? { wrongFlags } : {};
  if (verdict === 'unknown') return blame;
  const analysis = sources.analysis();
  const cells = cellsOpenedBy(position, move);
  if (verdict === 'forced-guess') {
    if (sealed) return { ...blame, saferCell: saferAmong(sealed, risk ?? 0, analysis) };
    if (analysis.safe.length > 0) return blame;
    return { ...blame, bestGuess: bestGuess(position, analysis, { effort: sources.effort }) };
  }
  const safeProof = proveMissed(position, cells[0], analysis);
  const missed = { ...blame, safeCell: safeProof?.cell };
  if (verdict === 'needless-guess') return { ...missed, proof: safeProof };
  return { ...missed, proof: proveBlunder(position, cells, analysis) };
}

/**
 * The safe move to show for a mistake. One in sight that two numbers prove is what the player overlooked, and what
 * the coach counts; failing that, it is the easiest anywhere.
 */
export function proveMissed(position: Position, played: Cell, analysis: Analysis): Proof | undefined {
  const plain = isVast(position) ? [] : new SkillFinder(position).provableWith('pair').safe;
  const inSight = inSightOf(position, played, plain);
  const among = inSight.length > 0 ? (cell: Cell): boolean => inSight.includes(cell) : undefined;
  return prove(position, { among, near: played, analysis: () => analysis });
}

function saferAmong(
  cells: readonly Cell[],
  takenRisk: number,
  { probabilities }: Analysis,
): Advice['saferCell'] {
  const cell = cells.reduce((best, other) =>
    probabilities[other] < probabilities[best] - SAME_RISK ? other : best,
  );
  return probabilities[cell] < takenRisk - SAME_RISK ? { cell, risk: probabilities[cell] } : undefined;
}

export function wrongFlagsOf(position: Position, { action, cell }: Move, { mineAt }: Layout): Cell[] {
  const trusted = action === 'chord' ? neighboursOf(position, cell) : [];
  return trusted.filter((other) => position.cells[other] === FLAG && !mineAt[other]);
}

function proveBlunder(position: Position, cells: readonly Cell[], analysis: Analysis): Proof | undefined {
  const target = cells.find((cell) => analysis.mines.includes(cell));
  if (target !== undefined) return prove(position, { target, analysis: () => analysis });
  let culprits = cells;
  for (const spare of cells) {
    const others = culprits.filter((cell) => cell !== spare);
    if (jointRisk(position, others).certainMine) culprits = others;
  }
  return proveOneIsMine(position, culprits);
}
