import { createReadStream, statSync } from 'node:fs';
import { type GameSummary, rateOf } from '../analysis/statistics.ts';
import { type DemineError, hasCode } from '../core/errors.ts';
import { csvHeader, csvLine } from '../formats/csv.ts';
import { readLinesOrFaults } from '../formats/text/streamed-lines.ts';
import { excerpt } from '../messages/figures.ts';
import { historyText } from '../messages/history/index.ts';
import { describeImport, storageText } from '../messages/storage/index.ts';
import { readFailure } from '../node/failures.ts';
import { writeOutput } from '../node/write-output.ts';
import type { Keeper } from '../play/storage/keeper.ts';
import { isIncomplete } from '../play/storage/transfer.ts';
import { ProgressLine } from '../terminal/progress-line.ts';
import { historyLines } from '../terminal/records/history-view.ts';
import { write } from '../terminal/streams.ts';
import { type Context, EXIT, FileError, type Run } from './context.ts';
import { openHistory, viewOf } from './open-history.ts';
import { printLines } from './output.ts';
import { refuseTogether, wholeNumberOption } from './values.ts';

interface Options {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly last?: string;
  readonly export?: string;
  readonly import?: string;
  readonly force?: boolean;
}

/** The keys of `--json` and the columns of `--csv`. New ones go at the end. */
const FIELDS = [
  'id',
  'width',
  'height',
  'mines',
  'mode',
  'outcome',
  'timeMs',
  'assisted',
  'date',
  'bbbv',
  'solvedBbbv',
  'bbbvPerSecond',
  'clicks',
  'daily',
] as const;

type Row = Record<(typeof FIELDS)[number], string | number | boolean | null>;

export const run: Run<Options> = async (options, context) => {
  refuseTogether(options, 'export', 'import', 'json', 'csv', 'last');
  refuseTogether(options, 'import', 'csv', 'last');
  refuseTogether(options, 'json', 'csv');
  const last = options.last === undefined ? Infinity : wholeNumberOption('--last', options.last, 1);
  const { keeper, games, status } = openHistory(context);
  if (options.import !== undefined)
    return (await importFile(keeper, options.import, options, context)) || status();
  if (options.export !== undefined) await exportFile(keeper, options.export, options, context);
  else await printLines(listOf((await games()).slice(-last), options, context), context);
  return status();
};

function listOf(games: readonly GameSummary[], { json, csv }: Options, context: Context): string[] {
  if (json) return games.map((game) => JSON.stringify(rowOf(game)));
  if (csv) {
    const rows = games.map(rowOf).map((row) => csvLine(FIELDS.map((field) => row[field])));
    // Every value is ASCII, so no spreadsheet needs a byte order mark.
    return [csvHeader(FIELDS, false), ...rows];
  }
  const text = historyText[context.language];
  if (games.length === 0) return [text.noGames];
  const notes = games.some(({ assisted }) => assisted) ? [text.assistedNote] : [];
  return [...historyLines(games, viewOf(context)), '', ...notes, text.howToOpen];
}

function rowOf(game: GameSummary): Row {
  const { id, width, height, mines, mode, outcome, timeMs, assisted, bbbv, solvedBbbv, clicks } = game;
  return {
    id,
    width,
    height,
    mines,
    mode,
    outcome,
    timeMs,
    assisted,
    date: new Date(game.endedAt).toISOString(),
    bbbv,
    solvedBbbv,
    bbbvPerSecond: rateOf(game),
    clicks,
    daily: game.daily ?? null,
  };
}

async function exportFile(keeper: Keeper, path: string, { force }: Options, context: Context): Promise<void> {
  const text = storageText[context.language];
  const progress = new ProgressLine(context);
  let lineCount = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const line of keeper.exportHistory((done) => progress.update(done, text.readingHistory))) {
      progress.clear();
      lineCount++;
      yield line;
    }
  }
  if (path === '-') {
    for await (const line of lines()) await write(context.stdout, line);
    return;
  }
  await writeOutput(path, lines(), force === true);
  // The first line is no game.
  context.stderr.write(`${text.exported(lineCount - 1, excerpt(path, 200))}\n`);
}

async function importFile(
  keeper: Keeper,
  path: string,
  { json }: Options,
  context: Context,
): Promise<number> {
  const report = await keeper.importHistory(linesIn(path, context)).catch((error) => {
    throw hasCode(error, 'bad-history', 'too-large') && path !== '-' ? new FileError(path, error) : error;
  });
  await printLines([json ? JSON.stringify(report) : describeImport(report, context.language)], context);
  return isIncomplete(report) ? EXIT.failure : EXIT.done;
}

async function* linesIn(path: string, context: Context): AsyncGenerator<string | DemineError> {
  const progress = new ProgressLine(context);
  try {
    if (path === '-') return yield* readLinesOrFaults(context.stdin);
    const { size } = statSync(path);
    const file = createReadStream(path);
    for await (const line of readLinesOrFaults(file)) {
      if (size > 0) progress.update(file.bytesRead / size, storageText[context.language].importing);
      yield line;
    }
  } catch (error) {
    throw readFailure(error, path);
  } finally {
    progress.clear();
  }
}
