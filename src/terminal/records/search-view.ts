import { excerpt } from '../../messages/figures.ts';
import type { Language } from '../../messages/language.ts';
import { describeChoice, describeOrder, searchText } from '../../messages/search/index.ts';
import { CHOSEN_FIELDS, type Search, TYPED_FIELDS } from '../../play/finder.ts';

/** A phrase for each thing that sets a search apart from the plain list. */
export function describeSearch(search: Search, language: Language): string[] {
  const { fields } = searchText[language];
  const isPlainOrder = search.sort === 'date' && !search.isReversed;
  return [
    ...CHOSEN_FIELDS.flatMap((field) =>
      search[field] ? describeChoice({ [field]: search[field] }, language) : [],
    ),
    ...TYPED_FIELDS.flatMap((field) => (search[field] ? `${fields[field]} ${excerpt(search[field])}` : [])),
    ...(isPlainOrder ? [] : [describeOrder(search, language)]),
  ].map((phrase) => `[${phrase}]`);
}
