import type { Overview } from '../../analysis/overview.ts';
import type { ReviewedMove } from '../../analysis/review.ts';
import type { Cause } from '../../analysis/stretches.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { cellLabelOf, percentLabel } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { describeGuess } from '../guess/index.ts';
import { lightProof, type Presentation } from '../hint/index.ts';
import type { Catalog, Language } from '../language.ts';
import { describeLoss } from '../loss/index.ts';
import { skillText } from '../skill/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const reviewText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** One line: `Open (3, 5): needless guess, risk 25%, hit a mine`. */
export function describeMove(
  move: Omit<ReviewedMove, 'eventIndex' | 'timeMs' | 'stretch'>,
  size: Size,
  language: Language,
): string {
  const text = reviewText[language];
  const { verdict, risk } = move;
  const showsRisk = typeof risk === 'number' && risk > 0 && verdict !== 'blunder';
  const notes = [
    verdict && text.verdicts[verdict],
    showsRisk && (verdict === 'unknown' ? text.estimatedRisk : text.risk)(percentLabel(risk)),
    move.scatter && text.scatter,
    move.hitMine && text.hitMine,
    move.bySolver && text.bySolver,
    move.undone && text.undone,
  ].filter(Boolean);
  const action = text.actions[move.action](cellLabelOf(size, move.cell));
  return notes.length > 0 ? action + text.colon + notes.join(gameText[language].comma) : action;
}

/** What there was to know about a move, to show on the position before it. A proven move has no lines. */
export function presentAdvice(move: ReviewedMove, size: Size, language: Language): Presentation {
  const text = reviewText[language];
  const { proof, bestGuess, fiftyFifty, sealed, saferCell, wrongFlags, safeCell, verdict } = move;
  const label = (cell: Cell): string => cellLabelOf(size, cell);
  const shown = proof ? lightProof(proof) : { clues: [], safe: [], mines: [] };
  const isBlunder = verdict === 'blunder';
  const missed = isBlunder && safeCell !== undefined ? [safeCell] : [];
  const lines = [
    wrongFlags && text.wrongFlags(wrongFlags.map(label)),
    move.scatter && text.wasScatter,
    verdict === 'unknown' && text.unsettled,
    fiftyFifty && text.fiftyFifty(fiftyFifty.map(label)),
    sealed && text.sealed(sealed.length),
    saferCell && text.safer(label(saferCell.cell), percentLabel(saferCell.risk)),
    bestGuess && (bestGuess.cell === move.cell ? text.wasBest : describeGuess(bestGuess, size, language)),
    ...missed.map((cell) => text.safeInstead(label(cell))),
    proof && !isBlunder && text.wasSafe(label(proof.cell)),
    proof && isBlunder && (proof.supposedSafe ? text.oneWasMine : text.wasMine(label(proof.cell))),
  ].filter((line) => typeof line === 'string');
  return {
    ...shown,
    lines,
    safe: [...shown.safe, ...missed],
    focus: proof?.cell ?? bestGuess?.cell ?? move.cell,
  };
}

/** What a stretch of time went on: a skill, or one of the other causes. */
export function causeName(cause: Cause, language: Language): string {
  const names: Record<Cause, string | { name: string }> = {
    ...skillText[language],
    ...reviewText[language].causes,
  };
  const named = names[cause];
  return typeof named === 'string' ? named : named.name;
}

/** Why the game ended as it did. */
export function describeEnding(overview: Overview, size: Size, language: Language): string {
  const text = reviewText[language];
  const { outcome, loss, guesses, verdicts } = overview;
  if (loss) return text.lost(describeLoss(loss, size, language));
  if (outcome !== 'won') return overview.stopsEarly ? text.stopsEarly : text.unfinished;
  if (guesses > 0) return text.wonWithLuck(guesses, verdicts['needless-guess']);
  return verdicts.unknown > 0 ? text.wonUnjudged(verdicts.unknown) : text.wonByLogic;
}
