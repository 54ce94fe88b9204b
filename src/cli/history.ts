import type { ListedGame } from '../analysis/ranking.ts';
import { filterGames, sortGames, sourceOf } from '../analysis/search.ts';
import type { Sort } from '../analysis/search-terms.ts';
import { rateOf } from '../analysis/statistics.ts';
import { DemineError } from '../core/errors.ts';
import { csvHeader, csvLine } from '../formats/csv.ts';
import { historyText } from '../messages/history/index.ts';
import { historyLines, historyNotes } from '../terminal/records/history-view.ts';
import { type Context, type Run, UsageError } from './context.ts';
import { FILTER_OPTIONS, type FilterOptions, filterFrom } from './filter-options.ts';
import { openHistory, viewOf } from './open-history.ts';
import { printLines } from './output.ts';
import { refuseTogether, wholeNumberOption } from './values.ts';

interface Options extends FilterOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly sort?: Sort;
  readonly reverse?: boolean;
  readonly first?: string;
  readonly last?: string;
  readonly export?: string;
  readonly import?: readonly string[];
  readonly encoding?: string;
  readonly force?: boolean;
}

const LISTING_OPTIONS = ['csv', 'sort', 'reverse', 'first', 'last', ...FILTER_OPTIONS] as const;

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
  'unranked',
  'source',
  'player',
] as const;

type Row = Record<(typeof FIELDS)[number], string | number | boolean | null>;

export const run: Run<Options> = async (options, context) => {
  refuseTogether(options, 'export', 'import', 'json', ...LISTING_OPTIONS);
  refuseTogether(options, 'import', ...LISTING_OPTIONS);
  refuseTogether(options, 'json', 'csv');
  refuseTogether(options, 'first', 'last');
  if (options.import)
    return (await import('./history-transfer.ts')).importFrom(options.import, options, context);
  if (options.encoding !== undefined) {
    throw new UsageError(new DemineError('option-needs', { option: '--encoding', needs: '--import' }));
  }
  if (options.export === undefined) return list(options, context);
  return (await import('./history-transfer.ts')).exportTo(options.export, options.force === true, context);
};

async function list(options: Options, context: Context): Promise<number> {
  const filter = filterFrom(options);
  const first = options.first === undefined ? Infinity : wholeNumberOption('--first', options.first, 1);
  const last = options.last === undefined ? Infinity : wholeNumberOption('--last', options.last, 1);
  const { games, status } = openHistory(context);
  const history = await games(filter.source);
  const { sort, reverse } = options;
  const matching = filterGames(history, filter);
  const sorted = sort || reverse ? sortGames(matching, sort ?? 'date', reverse) : matching;
  const found = sorted.slice(0, first).slice(-last);
  const text = historyText[context.language];
  if (options.json)
    await printLines(
      found.map((game) => JSON.stringify(rowOf(game))),
      context,
    );
  else if (options.csv) await printLines(csvLines(found), context);
  else if (found.length === 0)
    await printLines([history.length === 0 ? text.noGames : text.noMatch], context);
  else {
    const view = viewOf(context);
    await printLines(
      [...historyLines(found, view), '', ...historyNotes(found, view), text.howToOpen],
      context,
    );
  }
  return status();
}

function csvLines(games: readonly ListedGame[]): string[] {
  const rows = games.map(rowOf).map((row) => csvLine(FIELDS.map((field) => row[field])));
  // A spreadsheet needs a byte order mark only for a name that is not ASCII.
  const needsMark = games.some(({ player = '' }) => /[^ -~]/.test(player));
  return [csvHeader(FIELDS, needsMark), ...rows];
}

function rowOf(game: ListedGame): Row {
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
    unranked: game.unranked ?? null,
    source: sourceOf(game),
    player: game.player ?? null,
  };
}
