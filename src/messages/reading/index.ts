import type { ReadingNote } from '../../formats/text/notes.ts';
import type { Catalog, Language } from '../language.ts';
import { en } from './en.ts';
import type { ReadingText } from './wording.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

const readingText: Catalog<ReadingText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** How a text was read, in a sentence for each note. */
export function describeNotes(notes: readonly ReadingNote[], language: Language): string[] {
  return notes.map((note) => (readingText[language][note.code] as (note: ReadingNote) => string)(note));
}
