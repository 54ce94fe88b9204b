import type { ReadingNote } from '../../formats/text/notes.ts';

/** A sentence for each note on how a text was read. */
export type ReadingText = {
  readonly [Code in ReadingNote['code']]: (note: ReadingNote & { readonly code: Code }) => string;
};

const MOST_LISTED = 6;

/** The first few line numbers. */
export function linesLabel(lines: readonly number[], between: string): string {
  return [...lines.slice(0, MOST_LISTED), ...(lines.length > MOST_LISTED ? ['...'] : [])].join(between);
}
