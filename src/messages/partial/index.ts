import type { ErrorData } from '../../core/errors.ts';
import type { Side, Surrounded } from '../../core/partial.ts';
import type { PartialSolution } from '../../solver/partial.ts';
import { cellLabel, percentLabel, sizeLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type PartialText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const partialText: Catalog<PartialText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A clash that would be none if the board went on, at least at `sides`. */
export function describeCrop(
  clash: ErrorData['clues-clash'],
  sides: readonly Side[],
  language: Language,
): string {
  const text = partialText[language];
  const sentence = text.notWhole(sizeLabel(clash), text.list(clash.clues.map(cellLabel)), clash.clues.length);
  if (sides.length === 0) return sentence;
  return sentence + text.between + text.mustContinue(text.list(sides.map((side) => text.sides[side])));
}

export function describeTotalMisfit(misfit: ErrorData['mine-total'], language: Language): string {
  const text = partialText[language];
  const { mines, least, most } = misfit;
  return text.totalMisfit(sizeLabel(misfit), mines, text.range(least, most, mines > least && mines < most));
}

/** What a reader must know of the answer for a partial position; nothing for a whole one. */
export function partialLegend(
  { seen }: Surrounded,
  { density }: PartialSolution,
  language: Language,
): string[] {
  const text = partialText[language];
  if (density === undefined) return [];
  return [...(seen?.continues?.length ? [text.beyondLegend] : []), text.estimates(percentLabel(density))];
}
