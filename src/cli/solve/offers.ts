// Most positions that fit no layout are a piece of a board, so a refusal names the flag that would solve it.
import { type DemineError, hasCode } from '../../core/errors.ts';
import type { PartialPosition } from '../../core/partial.ts';
import { describeError } from '../../messages/errors/index.ts';
import type { Language } from '../../messages/language.ts';
import { describeCrop, describeTotalMisfit, partialText } from '../../messages/partial/index.ts';
import { sidesThatMustContinue } from '../../solver/partial.ts';

/** `copied` is the position, if a person took it from another game and so may have cut it. */
export function describeRefusal(
  error: DemineError,
  copied: PartialPosition | undefined,
  language: Language,
): string {
  const { between, offerContinues, offerUnknown } = partialText[language];
  const withOffers = (sentence: string): string => [sentence, offerUnknown, offerContinues].join(between);
  if (hasCode(error, 'no-mine-total', 'bad-mines')) return withOffers(describeError(error, language));
  if (copied && hasCode(error, 'mine-total')) return withOffers(describeTotalMisfit(error.data, language));
  if (copied && hasCode(error, 'clues-clash')) {
    const sides = sidesThatMustContinue(copied);
    if (sides) return describeCrop(error.data, sides, language) + between + offerContinues;
  }
  return describeError(error, language);
}
