import type { Hesitation } from '../../analysis/hesitations.ts';
import type { Overview } from '../../analysis/overview.ts';
import type { ReviewedMove } from '../../analysis/review.ts';
import type { Cause } from '../../analysis/stretches.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { cellLabelOf, percentLabel, secondsLabel } from '../figures.ts';
import { describeScore, gameText } from '../game/index.ts';
import { describeGuess } from '../guess/index.ts';
import { type Presentation, presentProof } from '../hint/index.ts';
import type { Catalog, Language } from '../language.ts';
import { describeLoss } from '../loss/index.ts';
import { skillText } from '../skill/index.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const reviewText: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const COUNTED_VERDICTS = ['forced-guess', 'needless-guess', 'blunder', 'unknown'] as const;

/** One line: `Open (3, 5): needless guess, risk 25%, hit a mine`. */
export function describeMove(move: Omit<ReviewedMove, 'stretch'>, size: Size, language: Language): string {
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
  const { proof, bestGuess, fiftyFifty, wrongFlags, safeCell, verdict } = move;
  const label = (cell: Cell): string => cellLabelOf(size, cell);
  const shown = proof ? presentProof(proof, size, language) : { lines: [], clues: [], safe: [], mines: [] };
  const isBlunder = verdict === 'blunder';
  const missed = isBlunder && safeCell !== undefined ? [safeCell] : [];
  const lines = [
    wrongFlags && text.wrongFlags(wrongFlags.map(label)),
    move.scatter && text.wasScatter,
    verdict === 'unknown' && text.unsettled,
    fiftyFifty && text.fiftyFifty(fiftyFifty.map(label)),
    bestGuess && (bestGuess.cell === move.cell ? text.wasBest : describeGuess(bestGuess, size, language)),
    proof && !isBlunder && text.wasSafe(label(proof.cell)),
    proof && isBlunder && (proof.supposedSafe ? text.oneWasMine : text.wasMine(label(proof.cell))),
    ...shown.lines,
    ...missed.map((cell) => text.safeInstead(label(cell))),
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

/** Why the game ended as it did, and then its figures, a line for each topic. */
export function describeOverview(overview: Overview, size: Size, language: Language): string[] {
  const text = reviewText[language];
  const { verdicts, provenShare, guesses, correctness } = overview;
  const { comma } = gameText[language];
  const others = COUNTED_VERDICTS.filter((verdict) => verdicts[verdict] > 0);
  const judged = others.reduce((sum, verdict) => sum + verdicts[verdict], verdicts.proven);
  const tally = others.map((verdict) => text.counted[verdict](verdicts[verdict]));
  const figures = [
    describeScore(overview, language),
    ...(correctness === null ? [] : [text.correctness(`${Math.round(correctness * 100)}%`)]),
    `ZiNi ${overview.zini}`,
  ];
  return [
    describeEnding(overview, size, language),
    ...(provenShare === null ? [] : [text.proven(verdicts.proven, judged, percentLabel(provenShare), tally)]),
    ...(guesses === 0 ? [] : [text.survival(guesses, percentLabel(overview.survivalChance))]),
    ...overview.hesitations.map((hesitation) => describeHesitation(hesitation, size, language)),
    figures.join(comma),
  ];
}

export function describeEnding(overview: Overview, size: Size, language: Language): string {
  const text = reviewText[language];
  const { outcome, loss, guesses, verdicts } = overview;
  if (loss) return text.lost(describeLoss(loss, size, language));
  if (outcome !== 'won') return overview.stopsEarly ? text.stopsEarly : text.unfinished;
  if (guesses > 0) return text.wonWithLuck(guesses, verdicts['needless-guess']);
  return verdicts.unknown > 0 ? text.wonUnjudged(verdicts.unknown) : text.wonByLogic;
}

function describeHesitation(hesitation: Hesitation, size: Size, language: Language): string {
  const { durationMs, timeMs, cause, cell } = hesitation;
  const what = causeName(cause, language);
  return reviewText[language].hesitation(
    secondsLabel(durationMs),
    secondsLabel(timeMs),
    what,
    cellLabelOf(size, cell),
  );
}
