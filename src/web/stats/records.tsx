import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type GameSummary, type GroupStats, rateOf } from '../../analysis/statistics.ts';
import { percentLabel, rateLabel, secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { historyText } from '../../messages/history/index.ts';
import { searchText } from '../../messages/search/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { usePreferences } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { Chart } from './chart.tsx';

interface Props {
  readonly stats: GroupStats;
  onReview(id: string): void;
}

/** A group's figures and trends. A record, and each point of a trend, leads to its game. */
export function Records({ stats, onReview }: Props): JSX.Element {
  const { language } = usePreferences();
  const words = viewText[language].stats;
  const { columns, average, best, rankedNote } = historyText[language];
  const { openGame, pickPoint } = searchText[language];
  const { ranked } = stats;
  const { times, rates } = useMemo(
    () => ({ times: ranked.map((game) => game.timeMs / 1000), rates: ranked.map(rateOf) }),
    [ranked],
  );
  const seconds = (ms: number | null): string => (ms === null ? '-' : secondsLabel(ms));
  const tile = (name: string, figure: string, aside: string, game?: GameSummary): JSX.Element => (
    <div class="card">
      <dt>{name}</dt>
      <dd>
        {game ? (
          <button
            type="button"
            aria-label={openGame(figure)}
            title={openGame(figure)}
            onClick={() => onReview(game.id)}
          >
            {figure}
            <Icon name="forward" />
          </button>
        ) : (
          figure
        )}
      </dd>
      <dd class="tip">{aside}</dd>
    </div>
  );
  const onPick = (index: number): void => onReview(ranked[index].id);
  return (
    <>
      <dl class="tiles">
        {tile(words.won, `${stats.won}/${stats.played}`, percentLabel(stats.won / stats.played))}
        {!stats.imported && tile(words.streak, String(stats.streak), `${best} ${stats.bestStreak}`)}
        {tile(words.bestTime, seconds(stats.bestMs), `${average} ${seconds(stats.averageMs)}`, stats.fastest)}
        {tile(
          words.bestRate,
          rateLabel(stats.bestBbbvPerSecond),
          `${average} ${rateLabel(stats.averageBbbvPerSecond)}`,
          stats.highestRate,
        )}
      </dl>
      {ranked.length > 0 && (
        <div class="charts">
          <Chart title={columns.time} values={times} onPick={onPick} />
          <Chart title={columns.rate} values={rates} onPick={onPick} />
        </div>
      )}
      <p class="tip">
        {rankedNote}
        {ranked.length > 0 && gameText[language].space + pickPoint}
      </p>
    </>
  );
}
