import { DemineError } from '../core/errors.ts';
import { printableJson } from '../core/printable.ts';
import { describeError } from '../messages/errors/index.ts';
import { describeBadRecord } from '../messages/solve/index.ts';
import type { Effort } from '../solver/guess.ts';
import { solve } from '../solver/solve.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, fromFile, type Run } from './context.ts';
import { remarkLine } from './output.ts';
import { solutionToJson } from './solve/json.ts';
import { type Puzzle, puzzlesIn } from './solve/puzzles.ts';
import { solutionLines } from './solve/text.ts';
import { wholeNumberOption } from './values.ts';

interface Options {
  readonly mines?: string;
  readonly effort?: Effort;
  readonly json?: boolean;
}

export const run: Run<Options> = async (options, context, [path]) => {
  const mines = options.mines === undefined ? undefined : wholeNumberOption('--mines', options.mines, 0);
  return fromFile(path, async () => {
    let status: number = EXIT.done;
    let gap = '';
    try {
      for await (const puzzle of puzzlesIn(path, context.stdin, mines)) {
        const answer = await answerTo(puzzle, options, context);
        if (answer === undefined) status = EXIT.failure;
        else await write(context.stdout, `${gap}${answer}\n`);
        gap = options.json ? '' : '\n';
      }
    } catch (error) {
      // A program that reads the answers is told too, whatever it was that failed.
      if (options.json && error instanceof DemineError)
        await write(context.stdout, errorLine(error, context));
      throw error;
    }
    return status;
  });
};

/** Nothing for a bad record, which is reported here so that the rest can go on. */
async function answerTo(puzzle: Puzzle, options: Options, context: Context): Promise<string | undefined> {
  try {
    const position = await puzzle.position();
    const solution = solve(position, { effort: options.effort });
    if (!options.json) return solutionLines(position, solution, puzzle.id, context).join('\n');
    return printableJson({ id: puzzle.id, ...solutionToJson(position, solution, context.language) });
  } catch (error) {
    if (!(error instanceof DemineError) || puzzle.line === undefined) throw error;
    if (options.json) await write(context.stdout, errorLine(error, context, puzzle.id));
    else context.stderr.write(remarkLine(describeBadRecord(error, puzzle.line, context.language)));
    return undefined;
  }
}

function errorLine(error: DemineError, { language }: Context, id?: unknown): string {
  return `${printableJson({ id, error: { code: error.code, message: describeError(error, language) } })}\n`;
}
