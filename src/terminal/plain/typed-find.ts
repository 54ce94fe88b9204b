// The filters and the order of the history, as menus.
import { ORDERS } from '../../analysis/search.ts';
import { DemineError } from '../../core/errors.ts';
import { foldTyping } from '../../formats/text/decode.ts';
import { describeError } from '../../messages/errors/index.ts';
import { excerpt } from '../../messages/figures.ts';
import { reviewText } from '../../messages/review/index.ts';
import { describeChoice, describeOrder, searchText } from '../../messages/search/index.ts';
import { type Finder, type Search, TYPED_FIELDS, type TypedField } from '../../play/finder.ts';
import type { Voice } from './board-page.ts';
import { choose } from './choosers.ts';

type Entry = readonly [label: string, change: () => Promise<void> | void];

const FIND_WORDS = ['f', ...Object.values(searchText).flatMap(({ find, filter }) => [find, filter])];

export function asksToFind(line: string): boolean {
  const typed = foldTyping(line).trim().toLowerCase();
  return FIND_WORDS.some((word) => word.toLowerCase() === typed);
}

/** Changes one thing about the search, or nothing if the player goes back. */
export async function changeSearch(finder: Finder, voice: Voice): Promise<void> {
  const { language } = voice;
  const text = searchText[language];
  const named = (name: string, value: string): string => name + reviewText[language].colon + value;
  const picking = <Choice extends Partial<Search>>(
    name: string,
    choices: readonly Choice[],
    chosen: Choice,
    describe: (choice: Choice, language: Voice['language']) => string,
  ): Entry => [
    named(name, describe(chosen, language)),
    async () => {
      const labelled = choices.map((choice) => [describe(choice, language), choice] as const);
      finder.change((await choose(voice, labelled, name)) ?? {});
    },
  ];
  const entries: Entry[] = [
    picking(text.order, ORDERS, finder.order, describeOrder),
    ...finder.facets.map(({ field, choices, chosen }) =>
      picking(text.fields[field], choices, chosen, describeChoice),
    ),
    ...TYPED_FIELDS.map(
      (field): Entry => [
        named(text.fields[field], excerpt(finder.search[field] ?? text.all)),
        () => askFor(field, finder, voice),
      ],
    ),
    [text.clear, () => finder.clear()],
  ];
  const change = await choose(voice, entries, text.find);
  await change?.();
}

async function askFor(field: TypedField, finder: Finder, { dialogue, language }: Voice): Promise<void> {
  const text = searchText[language];
  let complaint: string[] = [];
  for (;;) {
    await dialogue.showText([
      ...complaint,
      field === 'since' || field === 'until' ? text.askDate : text.askSeconds,
    ]);
    const line = await dialogue.ask(text.fields[field] + reviewText[language].colon.trim());
    if (line === undefined) return;
    try {
      return finder.change({ [field]: line.trim() || undefined });
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      complaint = [describeError(error, language)];
    }
  }
}
