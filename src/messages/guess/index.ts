import type { Size } from '../../core/grid.ts';
import type { Guess } from '../../solver/guess.ts';
import { cellLabelOf, percentLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const GUESS: Catalog<typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** Which cell to guess, its risk, and why it is the best. */
export function describeGuess(guess: Guess, size: Size, language: Language): string {
  const text = GUESS[language];
  const sentences = [
    text.guess(cellLabelOf(size, guess.cell), percentLabel(guess.risk)),
    text.reasons[guess.reason],
  ];
  if (guess.winChance !== undefined) sentences.push(text.winChance(percentLabel(guess.winChance)));
  return sentences.join(text.between);
}
