import type { Answer, FlagTrouble } from '../../analysis/study.ts';
import { DemineError } from '../../core/errors.ts';
import { type Cell, cellAt } from '../../core/grid.ts';
import { type Surrounded, surroundedCell } from '../../core/partial.ts';
import type { PartialSolution } from '../../solver/partial.ts';
import type { Proof } from '../../solver/proof/proof.ts';
import { describeError } from '../errors/index.ts';
import { cellLabelOf, percentLabel } from '../figures.ts';
import { lightProof, type Presentation, presentProof } from '../hint/index.ts';
import type { Catalog, Language } from '../language.ts';
import { describeCrop, describeTotalMisfit } from '../partial/index.ts';
import { presentMove, solveText } from '../solve/index.ts';
import { en, type StudyText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const studyText: Catalog<StudyText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A change to the position that one tap makes. */
export type Offer =
  { readonly kind: 'crop' | 'no-total' } | { readonly kind: 'total'; readonly mines: number };

/** A cell that the player asked about, with its proof if it is certain. */
export interface Asked {
  readonly cell: Cell;
  readonly proof?: Proof;
}

export interface StudyPresentation extends Partial<Presentation> {
  /** What matters most: a wrong flag, or else how much is certain. */
  readonly heading?: string;
  readonly lines: string[];
  /** The cells that cannot be right as they are. */
  readonly clashing?: readonly Cell[];
}

const MOST_LISTED_FLAGS = 6;

export function describeOffer(offer: Offer, language: Language): string {
  const { offers } = studyText[language];
  return offer.kind === 'total' ? offers.total(offer.mines) : offers[offer.kind];
}

export function presentAnswer(
  answer: Answer,
  asked: Asked | undefined,
  board: Surrounded,
  language: Language,
): StudyPresentation {
  if (answer.kind === 'misfit') return { lines: [describeTotalMisfit(answer.misfit, language)] };
  if (answer.kind === 'clash') {
    const { clash, sides } = answer;
    const clashing = clash.clues.map((clue) => surroundedCell(board, cellAt(clash, ...clue)));
    const line = sides
      ? describeCrop(clash, sides, language)
      : describeError(new DemineError('clues-clash', clash), language);
    return { lines: [line], clashing, focus: clashing[0] };
  }
  const { solution, flags } = answer;
  const heading = flags ? describeFlags(flags, board, language) : describeCertain(solution, language);
  if (asked) return { heading, ...presentCell(asked, solution, board, language) };
  const proof = flags?.kind === 'wrong' ? flags.proof : undefined;
  const shown = proof ? { ...lightProof(proof), lines: [] } : presentMove(board, solution, language);
  return { heading, ...shown, clashing: flags?.cells };
}

export function hasCertainCell({ safe, mines }: PartialSolution): boolean {
  return safe.length + mines.length > 0;
}

function describeCertain(solution: PartialSolution, language: Language): string {
  const text = studyText[language];
  if (!hasCertainCell(solution)) return text.nothingCertain(solution.exact);
  return text.certain(solution.safe.length, solution.mines.length);
}

function describeFlags(flags: FlagTrouble, board: Surrounded, language: Language): string {
  const text = studyText[language];
  const { cells } = flags;
  if (flags.kind === 'too-many') {
    return text.tooManyFlags(board.cells[flags.clue], cellLabelOf(board, flags.clue), cells.length);
  }
  const listed = cells.slice(0, MOST_LISTED_FLAGS).map((cell) => cellLabelOf(board, cell));
  return text.wrongFlags(solveText[language].list(listed, cells.length), cells.length);
}

function presentCell(
  { cell, proof }: Asked,
  { probabilities }: PartialSolution,
  board: Surrounded,
  language: Language,
): StudyPresentation {
  if (proof) return presentProof(proof, board, language);
  return { lines: [studyText[language].riskAt(cellLabelOf(board, cell), percentLabel(probabilities[cell]))] };
}
