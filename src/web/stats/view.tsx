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
import type { App } from '../app.ts';
import { pickFile } from '../platform/files.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { Chart } from './chart.tsx';
import { History } from './history.tsx';
import { exportHistory, importHistory } from './transfer.ts';

export function StatsView({ app }: { readonly app: App }): JSX.Element | null {
  const { language, view } = app;
  const [history, setHistory] = useState<readonly GameSummary[]>();
  const [chosen, setChosen] = useState<Group>();
  const [isMoving, setIsMoving] = useState(false);
  const groups = useMemo(() => statisticsOf(history ?? []), [history]);
  useEffect(() => {
    const load = (): void => app.attempt(async () => setHistory(await app.keeper.history()));
    load();
    // Another tab may have added games meanwhile.
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, [app, view, isMoving]);
  useEffect(() => {
    // Asked here, because some browsers put the question to the player, who should not meet it in a game.
    if (history?.length) navigator.storage?.persist().catch(() => undefined);
  }, [history]);
  if (!history) return null;

  const wanted = chosen ?? history.at(-1);
  const stats = wanted && groups.find((group) => isSameGroup(group, wanted));
  const move = (work: () => Promise<void>, source?: string): void => {
    setIsMoving(true);
    app.attempt(() => work().finally(() => setIsMoving(false)), source);
  };
  const importFile = (file: File): void => move(() => importHistory(app, file), file.name);
  return (
    <div class="page">
      <div class="row heading">
        {stats && (
          <Select
            label={historyText[language].columns.board}
            value={stats}
            options={groups.map((group) => [group, describeBoard(group, group.mode, language)])}
            onChange={setChosen}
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
          onClick={() => move(() => exportHistory(app))}
        />
      </div>
      {stats ? (
        <Records app={app} stats={stats} history={history} />
      ) : (
        <p class="card empty">{historyText[language].noGames}</p>
      )}
    </div>
  );
}

interface RecordsProps {
  readonly app: App;
  readonly stats: GroupStats;
  readonly history: readonly GameSummary[];
}

function Records({ app, stats, history }: RecordsProps): JSX.Element {
  const words = screenText[app.language].stats;
  const { columns, average, best, rankedNote } = historyText[app.language];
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
          <Chart app={app} title={columns.time} values={times} />
          <Chart app={app} title={columns.rate} values={rates} />
        </div>
      )}
      <p class="tip">{rankedNote}</p>
      <History app={app} games={games} />
    </>
  );
}
