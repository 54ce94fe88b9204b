import * as v from 'valibot';
import type { Coordinates } from '../../core/grid.ts';

const wholeNumber = v.pipe(v.number(), v.integer());
const cell = v.strictTuple([wholeNumber, wholeNumber]);

const answerSchema = v.union([
  v.pipe(
    v.object({ open: v.array(cell) }),
    v.transform(({ open }) => open),
  ),
  v.pipe(
    v.object({ open: v.optional(v.null()), move: v.object({ cell }) }),
    v.transform(({ move }) => [move.cell]),
  ),
]);
const lineSchema = v.pipe(v.string(), v.parseJson(), answerSchema);

/** The cells that a bot's line asks to open. Undefined if it is no answer. */
export function parseBotAnswer(line: string): Coordinates[] | undefined {
  const parsed = v.safeParse(lineSchema, line, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
