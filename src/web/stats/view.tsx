import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  type GameSummary,
  type Group,
  type GroupStats,
  isSameGroup,
  rateOf,
  statisticsOf,
} from '../../analysis/statistics.ts';
import { percentLabel, rateLabel, secondsLabel } from '../../messages/figures.ts';
import { describeBoard } from '../../messages/game/index.ts';
import { historyText } from '../../messages/history/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Alerts } from '../alerts.ts';
import type { Navigation } from '../navigation.ts';
import { pickFile } from '../platform/files.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { usePreferences, useRemembered } from '../ui/hooks.ts';
import { Chart } from './chart.tsx';
import { History } from './history.tsx';
import { exportHistory, importHistory } from './transfer.ts';

interface Props {
  readonly surroundings: Surroundings;
  readonly navigation: Navigation;
  readonly alerts: Alerts;
}

export function StatsView({ surroundings, navigation, alerts }: Props): JSX.Element | null {
  const { keeper, host } = surroundings;
  const { language } = usePreferences();
  const [history, setHistory] = useState<readonly GameSummary[]>();
  const [chosen, setChosen] = useRemembered<Group | undefined>('stats group', undefined);
  const [isMoving, setIsMoving] = useState(false);
  const groups = useMemo(() => statisticsOf(history ?? []), [history]);
  useEffect(() => {
    const load = (): void => alerts.attempt(async () => setHistory(await keeper.history()));
    load();
    // Another tab may have added games meanwhile.
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, [keeper, alerts, navigation.view, isMoving]);
  useEffect(() => {
    // Asked here, because some browsers put the question to the player, who should not meet it in a game.
    if (history?.length) navigator.storage?.persist().catch(() => undefined);
  }, [history]);
  if (!history) return null;

  const wanted = chosen ?? history.at(-1);
  const stats = wanted && groups.find((group) => isSameGroup(group, wanted));
  const move = (work: () => Promise<void>, source?: string): void => {
    setIsMoving(true);
    alerts.attempt(() => work().finally(() => setIsMoving(false)), source);
  };
  const review = (id: string): void => navigation.show('review', [id]);
  const importFile = (file: File): void => move(() => importHistory(keeper, alerts, file), file.name);
  return (
    <div class="page">
      <div class="row heading">
        {stats && (
          <Select
            label={historyText[language].columns.board}
            value={stats}
            options={groups.map((group) => [group, describeBoard(group, group.mode, language)])}
            onChange={({ width, height, mines, mode }) => setChosen({ width, height, mines, mode })}
          />
        )}
        {isMoving && <progress aria-label={screenText[language].stats.moving} />}
        <Button
          icon="open"
          label={screenText[language].stats.import}
          disabled={isMoving}
          onClick={() => pickFile(importFile)}
        />
        <Button
          icon="download"
          label={screenText[language].stats.export}
          disabled={isMoving || !stats}
          onClick={() => move(() => exportHistory(keeper, host))}
        />
      </div>
      {stats ? (
        <Records stats={stats} history={history} onReview={review} />
      ) : (
        <p class="card empty">{historyText[language].noGames}</p>
      )}
    </div>
  );
}

interface RecordsProps {
  readonly stats: GroupStats;
  readonly history: readonly GameSummary[];
  onReview(id: string): void;
}

function Records({ stats, history, onReview }: RecordsProps): JSX.Element {
  const { language } = usePreferences();
  const words = screenText[language].stats;
  const { columns, average, best, rankedNote } = historyText[language];
  const { times, rates, games } = useMemo(
    () => ({
      times: stats.ranked.map((game) => game.timeMs / 1000),
      rates: stats.ranked.map(rateOf),
      games: history.filter((game) => isSameGroup(game, stats)),
    }),
    [stats, history],
  );
  const seconds = (ms: number | null): string => (ms === null ? '-' : secondsLabel(ms));
  const tiles = [
    [words.won, `${stats.won}/${stats.played}`, percentLabel(stats.won / stats.played)],
    [words.streak, stats.streak, `${best} ${stats.bestStreak}`],
    [words.bestTime, seconds(stats.bestMs), `${average} ${seconds(stats.averageMs)}`],
    [
      words.bestRate,
      rateLabel(stats.bestBbbvPerSecond),
      `${average} ${rateLabel(stats.averageBbbvPerSecond)}`,
    ],
  ];
  return (
    <>
      <dl class="tiles">
        {tiles.map(([name, figure, aside]) => (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd>{figure}</dd>
            <dd class="tip">{aside}</dd>
          </div>
        ))}
      </dl>
      {times.length > 0 && (
        <div class="charts">
          <Chart title={columns.time} values={times} />
          <Chart title={columns.rate} values={rates} />
        </div>
      )}
      <p class="tip">{rankedNote}</p>
      <History games={games} onReview={onReview} />
    </>
  );
}
