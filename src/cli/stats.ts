import { filterGames, sourceOf } from '../analysis/search.ts';
import { type GroupStats, statisticsOf } from '../analysis/statistics.ts';
import { historyText } from '../messages/history/index.ts';
import { statsLines } from '../terminal/records/stats-view.ts';
import type { Run } from './context.ts';
import { type FilterOptions, filterFrom } from './filter-options.ts';
import { openHistory, viewOf } from './open-history.ts';
import { printLines } from './output.ts';

export const run: Run<FilterOptions & { readonly json?: boolean }> = async (options, context) => {
  const { json } = options;
  // A script that knows a row by its size and mode alone must not meet a second one unasked.
  const source = options.source ?? (json && options.player === undefined ? 'demine' : undefined);
  const filter = filterFrom({ ...options, source });
  const { games, status } = openHistory(context);
  const history = await games(source);
  const groups = statisticsOf(filterGames(history, filter));
  if (json) await printLines(groups.map(jsonOf), context);
  else if (groups.length === 0 && history.length > 0)
    await printLines([historyText[context.language].noMatch], context);
  else await printLines(statsLines(groups, viewOf(context)), context);
  return status();
};

function jsonOf(group: GroupStats): string {
  const { ranked, fastest, highestRate, imported, player, ...figures } = group;
  return JSON.stringify({
    ...figures,
    bestId: fastest?.id ?? null,
    rankedWins: ranked.length,
    bestBbbvPerSecondId: highestRate?.id ?? null,
    source: sourceOf(group),
    player: player ?? null,
  });
}
