import { type GroupStats, statisticsOf } from '../analysis/statistics.ts';
import { statsLines } from '../terminal/records/stats-view.ts';
import type { Run } from './context.ts';
import { openHistory, viewOf } from './open-history.ts';
import { printLines } from './output.ts';

export const run: Run<{ readonly json?: boolean }> = async ({ json }, context) => {
  const { games, status } = openHistory(context);
  const groups = statisticsOf(await games());
  await printLines(json ? groups.map(jsonOf) : statsLines(groups, viewOf(context)), context);
  return status();
};

function jsonOf({ ranked, ...figures }: GroupStats): string {
  const bestId = ranked.find(({ timeMs }) => timeMs === figures.bestMs)?.id ?? null;
  return JSON.stringify({ ...figures, bestId, rankedWins: ranked.length });
}
