// demine history --export and --import.
import { availableParallelism } from 'node:os';
import { DemineError } from '../core/errors.ts';
import { type ImportReport, isIncomplete } from '../core/notice.ts';
import { checkEncoding } from '../formats/names.ts';
import { describeError } from '../messages/errors/index.ts';
import { excerpt } from '../messages/figures.ts';
import { describeBadFile, describeImport, storageText } from '../messages/storage/index.ts';
import { importFilesAt } from '../node/storage/import-files.ts';
import { ThreadRunner } from '../node/thread-runner.ts';
import { writeOutput } from '../node/write-output.ts';
import { inlineRunner } from '../play/tasks.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, fromCommandLine, interruptible } from './context.ts';
import { openHistory } from './open-history.ts';
import { printLines, remarkLine } from './output.ts';

/** Fewer files are read sooner than threads start. */
const FILES_WORTH_THREADS = 100;
/** One thread stores all the games, and can keep up with about this many that read. */
const MOST_THREADS = 4;

export async function exportTo(path: string, force: boolean, context: Context): Promise<number> {
  const text = storageText[context.language];
  const { keeper, progress, status } = openHistory(context);
  const { games, skipped, lines } = await keeper
    .exportHistory((done) => progress.update(done, text.readingHistory))
    .finally(() => progress.clear());
  if (path === '-') for await (const line of lines) await write(context.stdout, line);
  else {
    await writeOutput(path, lines, force);
    context.stderr.write(`${text.exported(games, excerpt(path, 200))}\n`);
  }
  if (skipped === 0) return status();
  context.stderr.write(remarkLine(text.leftOut(skipped)));
  return EXIT.failure;
}

export async function importFrom(
  paths: readonly string[],
  { json, encoding }: { readonly json?: boolean; readonly encoding?: string },
  context: Context,
): Promise<number> {
  const { language } = context;
  fromCommandLine(() => checkEncoding(encoding));
  const files = importFilesAt(paths, context.stdin);
  if (files.length === 0) throw new DemineError('no-files', { path: paths.join(', ') });
  const jobs = Math.min(availableParallelism(), MOST_THREADS);
  const threads = new ThreadRunner(jobs);
  const { keeper, progress, status } = openHistory(
    context,
    files.length < FILES_WORTH_THREADS ? inlineRunner : threads,
  );
  const onProgress = (done: number): void => progress.update(done, storageText[language].importing);
  const run = async (signal?: AbortSignal): Promise<number> => {
    const report = await keeper
      .importFiles(files, { encoding, jobs: 2 * jobs, signal, onProgress })
      .finally(() => progress.clear());
    for (const bad of report.badFiles) context.stderr.write(remarkLine(describeBadFile(bad, language)));
    await printLines([json ? jsonOf(report, context) : describeImport(report, language)], context);
    if (signal?.aborted) return EXIT.interrupted;
    return isIncomplete(report) ? EXIT.failure : status();
  };
  // A wait for standard input would not notice the signal, so there Ctrl-C ends the process as usual.
  return (paths.includes('-') ? run() : interruptible(run)).finally(() => threads.close());
}

function jsonOf({ badFiles, ...report }: ImportReport, { language }: Context): string {
  const described = badFiles.map(({ file, error }) => ({
    file,
    error: { code: error.code, message: describeError(error, language) },
  }));
  return JSON.stringify({ ...report, badFiles: described });
}
