import { DemineError } from '../core/errors.ts';
import { readContents } from '../formats/content.ts';
import { factsOf } from '../formats/facts.ts';
import { checkEncoding } from '../formats/names.ts';
import { describeError } from '../messages/errors/index.ts';
import { filesText } from '../messages/files/index.ts';
import { type FoundFile, filesAt } from '../node/list-files.ts';
import { readInput } from '../node/read-input.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, fromCommandLine, type Run } from './context.ts';
import { csvReport, jsonReport, type Row, textReport } from './info-report.ts';
import { printNotes } from './reading-notes.ts';
import { refuseTogether } from './values.ts';

interface Options {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly encoding?: string;
}

export const run: Run<Options> = async (options, context, paths) => {
  refuseTogether(options, 'json', 'csv');
  fromCommandLine(() => checkEncoding(options.encoding));
  const text = filesText[context.language];
  const files = paths.flatMap(filesAt);
  if (files.length === 0) throw new DemineError('no-files', { path: paths.join(', ') });
  const makeReport = options.json ? jsonReport : options.csv ? csvReport : textReport;
  const report = makeReport(context.language, files.length);
  const progress = new ProgressLine(context);
  let failed = 0;
  for (const [index, file] of files.entries()) {
    for await (const row of rowsOf(file, options, context)) {
      const { stream, lines } = report(row);
      if (context[stream].isTTY) progress.clear();
      await write(context[stream], lines);
      if ('error' in row) failed++;
    }
    progress.update((index + 1) / files.length, text.progress(index + 1, files.length));
  }
  progress.clear();
  if (failed > 0 && files.length > 1) context.stderr.write(`${text.failures(failed, files.length)}\n`);
  return failed > 0 ? EXIT.failure : EXIT.done;
};

/** A row for each entry of a file, and a last one for the fault that stopped the reading, if any. */
async function* rowsOf(
  { path, name }: FoundFile,
  { encoding }: Options,
  context: Context,
): AsyncGenerator<Row> {
  // A row is held back until it is known whether another follows: only then are entries numbered.
  let held: Row | undefined;
  let count = 0;
  try {
    for (const content of readContents(await readInput(path, context.stdin), name, { encoding })) {
      if (held) yield { ...held, entry: count };
      held = { file: name, ...factsOf(content) };
      count++;
      printNotes(content.notes, context, name === '-' ? undefined : name);
    }
    if (held) yield count > 1 ? { ...held, entry: count } : held;
  } catch (error) {
    if (!(error instanceof DemineError)) throw error;
    if (held) yield { ...held, entry: count };
    yield { file: name, error: { code: error.code, message: describeError(error, context.language) } };
  }
}
