import { parseDensity } from '../core/board.ts';
import { DemineError } from '../core/errors.ts';
import { type PartialPosition, parseSides, surround } from '../core/partial.ts';
import { printableJson } from '../core/printable.ts';
import { excerpt } from '../messages/figures.ts';
import { partialText } from '../messages/partial/index.ts';
import { solveText } from '../messages/solve/index.ts';
import type { Effort } from '../solver/guess.ts';
import { type PartialOptions, solveSurrounded } from '../solver/partial.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, fromCommandLine, needsFileName, type Run } from './context.ts';
import { remarkLine } from './output.ts';
import { printNotes } from './reading-notes.ts';
import { printScanNotes, scanToJson } from './scan/report.ts';
import { type InputPosition, positionsIn } from './solve/inputs.ts';
import { jsonText } from './solve/json-text.ts';
import { describeRefusal } from './solve/offers.ts';
import { answerToJson } from './solve/partial-json.ts';
import { solutionLines } from './solve/text.ts';
import { totalOption } from './values.ts';

interface Options {
  readonly mines?: string;
  readonly continues?: string;
  readonly density?: string;
  readonly effort?: Effort;
  readonly json?: boolean;
}

/** What the command line asks of every position. */
interface Request extends PartialOptions, Pick<PartialPosition, 'continues'> {
  readonly path: string;
  readonly json?: boolean;
  /** `null` is unknown. */
  readonly total: number | null | undefined;
}

export const run: Run<Options> = async (options, context, [path]) => {
  const total = totalOption(options.mines);
  const request = fromCommandLine(() => requestOf(options, path, total));
  let status: number = EXIT.done;
  let gap = '';
  for await (const input of positionsIn(path, context.stdin, request.continues ? null : total)) {
    const answer = await answerTo(input, request, context);
    if (answer === undefined) status = EXIT.failure;
    else await write(context.stdout, `${gap}${answer}\n`);
    gap = options.json ? '' : '\n';
  }
  return status;
};

function requestOf(
  { continues, density, effort, json }: Options,
  path: string,
  total: Request['total'],
): Request {
  return {
    path,
    json,
    effort,
    total,
    continues: continues === undefined ? undefined : parseSides('--continues', continues),
    density: density === undefined ? undefined : parseDensity(density),
  };
}

/** Nothing for a bad position, which is reported here so that the rest can go on. */
async function answerTo(
  input: InputPosition,
  request: Request,
  context: Context,
): Promise<string | undefined> {
  const { language } = context;
  let copied: PartialPosition | undefined;
  try {
    const { position, notes, isCopied, scan } = await input.read();
    printNotes(notes, context);
    if (scan) printScanNotes(request.continues ? { ...scan, unframed: [] } : scan, request.total, context);
    const seen = { ...position, continues: request.continues ?? position.continues };
    if (seen.continues && typeof request.total === 'number')
      context.stderr.write(remarkLine(partialText[language].totalIgnored));
    if (isCopied) copied = seen;
    const surrounded = surround(seen);
    const solution = solveSurrounded(surrounded, request);
    if (!request.json) return solutionLines(surrounded, solution, input.id, context).join('\n');
    return jsonText({
      id: input.id,
      ...answerToJson(surrounded, solution, language),
      scan: scan && scanToJson(scan, request.total),
    });
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    await report(error, describeRefusal(error, copied, language), input, request, context);
    return undefined;
  }
}

/** A program that reads the answers is told on standard output. A person is told where the fault lies. */
async function report(
  error: DemineError,
  message: string,
  { id, line }: InputPosition,
  { json, path }: Request,
  { stdout, stderr, language }: Context,
): Promise<void> {
  if (json) await write(stdout, `${printableJson({ id, error: { code: error.code, message } })}\n`);
  if (line === undefined) {
    stderr.write(remarkLine(needsFileName(path, error) ? `${excerpt(path, 200)}: ${message}` : message));
  } else if (!json) {
    stderr.write(remarkLine('line' in error.data ? message : solveText[language].onLine(line, message)));
  }
}
