import type { ReadingNote } from '../formats/text/notes.ts';
import { excerpt } from '../messages/figures.ts';
import { describeNotes } from '../messages/reading/index.ts';
import type { Context } from './context.ts';
import { remarkLine } from './output.ts';

/** Says on standard error how a text was read. `source` names it, where there may be several. */
export function printNotes(
  notes: readonly ReadingNote[] | undefined,
  context: Context,
  source?: string,
): void {
  const prefix = source === undefined ? '' : `${excerpt(source, 200)}: `;
  for (const sentence of describeNotes(notes ?? [], context.language)) {
    context.stderr.write(remarkLine(prefix + sentence));
  }
}
