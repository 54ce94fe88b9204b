import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ListedGame } from '../../analysis/ranking.ts';
import { filterGames } from '../../analysis/search.ts';
import { type Group, groupOf, isSameGroup, type Owner, statisticsOf } from '../../analysis/statistics.ts';
import { describeGroup, historyText } from '../../messages/history/index.ts';
import { describeChoice, searchText } from '../../messages/search/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { Finder, type Search, searchIn } from '../../play/finder.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Inbox } from '../inbox.ts';
import { askToKeepHistory } from '../persistence.ts';
import { pickFiles } from '../platform/files.ts';
import { exportHistory, importFiles, type Movers, removeImported } from '../transfer.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { useChanges, usePreferences, useRemembered } from '../ui/hooks.ts';
import { CoachCard } from './coach.tsx';
import { History } from './history.tsx';
import { Records } from './records.tsx';

type Props = Movers & Pick<Inbox, 'keeper' | 'navigation'> & { readonly surroundings: Surroundings };

/** The group that the player picked, and how its list of games was then narrowed or widened. */
interface Picked {
  readonly group?: Group & Owner;
  readonly search?: Search;
}

export function StatsView(props: Props): JSX.Element | null {
  const { navigation, alerts } = props;
  const { language } = usePreferences();
  const [picked, setPicked] = useRemembered<Picked>('stats picked', {});
  const games = useGames(props, (imported) => setPicked({ group: groupOf(imported) }));
  const groups = useMemo(() => statisticsOf(games ?? []), [games]);
  const latest = games?.findLast(({ imported }) => !imported) ?? games?.at(-1);
  const kept = groups.find((candidate) => picked.group && isSameGroup(candidate, picked.group));
  const group = kept ?? groups.find((candidate) => latest && isSameGroup(candidate, latest));
  const search = kept && picked.search;
  const finder = useMemo(
    () => games && group && new Finder(games, search ?? searchIn(group)),
    [games, group, search],
  );
  const player = group?.imported && search?.player;
  const stats = useMemo(() => {
    if (!games || !group || !player) return group;
    return statisticsOf(filterGames(games, { player }).filter((game) => isSameGroup(game, group)))[0];
  }, [games, group, player]);
  if (!games) return null;

  const review = (id: string): void => navigation.show('review', [id]);
  const onSearch = (changed: Search): void => setPicked({ group: group && groupOf(group), search: changed });
  const players = group?.imported && finder?.facets.find(({ field }) => field === 'player');
  const text = searchText[language];
  return (
    <div class="page">
      {games.length > 0 && (
        <CoachCard surroundings={props.surroundings} navigation={navigation} games={games} />
      )}
      <div class="row heading">
        {group && (
          <Select
            label={historyText[language].columns.board}
            value={group}
            options={groups.map((each) => [each, describeGroup(each, language)])}
            onChange={(chosen) => setPicked({ group: groupOf(chosen) })}
          />
        )}
        {finder && players && (
          <Select
            label={text.fields.player}
            value={players.chosen}
            options={players.choices.map((each) => [
              each,
              each.player ? describeChoice(each, language) : text.allPlayers,
            ])}
            onChange={(choice) => onSearch({ ...finder.search, ...choice })}
          />
        )}
        <TransferButtons {...props} />
      </div>
      {stats && <Records stats={stats} onReview={review} />}
      {finder ? (
        <History
          finder={finder}
          onSearch={onSearch}
          onReview={review}
          onRemove={(found) => alerts.attempt(() => removeImported(props, found))}
        />
      ) : (
        <p class="card empty">{historyText[language].noGames}</p>
      )}
      {!games.some(({ imported }) => imported) && <p class="tip">{text.canImport}</p>}
    </div>
  );
}

/** The history, kept up to date. `onImported` is given the latest of the replays that have just come in. */
function useGames(props: Props, onImported: (game: ListedGame) => void): readonly ListedGame[] | undefined {
  const { keeper, alerts, navigation, transfers } = props;
  const [games, setGames] = useState<readonly ListedGame[]>();
  const shown = useRef(games);
  const preferences = usePreferences();
  useChanges(transfers);
  useEffect(() => {
    const load = (): void =>
      alerts.attempt(async () => {
        const loaded = await keeper.allGames();
        const known = new Map(shown.current?.map(({ id, events }) => [id, events]));
        const news = loaded.filter(({ id, events }) => known.get(id) !== events);
        // Drawing the same games again would throw away the point under the pointer.
        if (news.length === 0 && loaded.length === shown.current?.length) return;
        const arrived = shown.current && news.findLast(({ imported }) => imported);
        if (arrived) onImported(arrived);
        shown.current = loaded;
        setGames(loaded);
      });
    load();
    // Another tab may have added games meanwhile.
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, [keeper, alerts, navigation.view, transfers.revision]);
  useEffect(() => {
    if (games?.length) void askToKeepHistory(preferences, alerts);
  }, [games, preferences, alerts]);
  return games;
}

function TransferButtons(props: Movers): JSX.Element {
  const { language } = usePreferences();
  const { alerts, transfers } = props;
  const words = viewText[language].stats;
  const take = (files: File[]): void => alerts.attempt(() => importFiles(props, files));
  return (
    <div class="row transfers">
      <Button icon="open" label={words.import} onClick={() => pickFiles(take)} />
      <Button
        class="wide-only"
        label={searchText[language].importFolder}
        onClick={() => pickFiles(take, 'folder')}
      />
      <Button
        icon="download"
        label={words.export}
        disabled={transfers.current !== undefined}
        onClick={() => alerts.attempt(() => exportHistory(props))}
      />
    </div>
  );
}
