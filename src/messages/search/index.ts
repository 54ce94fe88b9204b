import type { FilterChoice, Order } from '../../analysis/search.ts';
import { levelOf } from '../../core/board.ts';
import { boardLabel, excerpt } from '../figures.ts';
import { gameText } from '../game/index.ts';
import { historyText } from '../history/index.ts';
import type { Catalog, Language } from '../language.ts';
import { en, type SearchText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const searchText: Catalog<SearchText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** A choice sets one field, or with none stands for all games. */
export function describeChoice(
  { board, mode, result, source, player }: FilterChoice,
  language: Language,
): string {
  const text = searchText[language];
  const { outcomes, daily, imported } = historyText[language];
  const { levels, modes } = gameText[language];
  const level = board && levelOf(board);
  if (board) return level ? levels[level] : boardLabel(board);
  if (mode) return mode === 'daily' ? daily : modes[mode];
  if (result) return result === 'ranked' ? text.ranked : outcomes[result];
  if (source) return source === 'imported' ? imported : 'Demine';
  return player === undefined ? text.all : excerpt(player);
}

export function describeOrder({ sort, isReversed }: Order, language: Language): string {
  return searchText[language].sorts[sort][Number(isReversed)];
}
