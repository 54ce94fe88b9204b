import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedGame } from '../../analysis/ranking.ts';
import { ORDERS } from '../../analysis/search.ts';
import { rateOf } from '../../analysis/statistics.ts';
import { rateLabel, secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { dateLabel, historyText, sourceLabel } from '../../messages/history/index.ts';
import type { Language } from '../../messages/language.ts';
import { describeChoice, describeOrder, searchText } from '../../messages/search/index.ts';
import { type Finder, type Search, TYPED_FIELDS } from '../../play/finder.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { usePreferences, useRemembered } from '../ui/hooks.ts';
import { Filters } from './filters.tsx';

const PAGE = 50;

interface Props {
  readonly finder: Finder;
  onSearch(search: Search): void;
  onReview(id: string): void;
  onRemove(games: readonly ListedGame[]): void;
}

/** The games that were searched for, each with a way to its review. */
export function History({ finder, onSearch, onReview, onRemove }: Props): JSX.Element {
  const { language } = usePreferences();
  const text = searchText[language];
  const [count, setCount] = useRemembered('stats rows', PAGE);
  const [isFiltering, setIsFiltering] = useRemembered('stats filters', false);
  const { found, search } = finder;
  const isNarrowed = search.result !== undefined || TYPED_FIELDS.some((field) => search[field] !== undefined);
  const newSearch = (changed: Search): void => {
    setCount(PAGE);
    onSearch(changed);
  };
  return (
    <section class="card history">
      <div class="row">
        <h2 aria-live="polite">{text.games(found.length)}</h2>
        <Select
          label={text.order}
          value={finder.order}
          options={ORDERS.map((order) => [order, describeOrder(order, language)])}
          onChange={(order) => newSearch({ ...search, ...order })}
        />
        <Button
          label={isNarrowed ? `${text.filter} •` : text.filter}
          pressed={isFiltering}
          onClick={() => setIsFiltering(!isFiltering)}
        />
      </div>
      {isFiltering && <Filters finder={finder} onSearch={newSearch} />}
      {found.length === 0 ? (
        <p class="tip">{historyText[language].noMatch}</p>
      ) : (
        <Table games={found.slice(0, count)} search={search} onReview={onReview} />
      )}
      {count < found.length && <Button label={text.more} onClick={() => setCount(count * 2)} />}
      {search.source === 'imported' && found.length > 0 && <Removal games={found} onRemove={onRemove} />}
    </section>
  );
}

interface TableProps extends Pick<Props, 'onReview'> {
  readonly games: readonly ListedGame[];
  readonly search: Search;
}

function Table({ games, search, onReview }: TableProps): JSX.Element {
  const { text, language } = usePreferences();
  const { columns, outcomes } = historyText[language];
  const row = (game: ListedGame): JSX.Element => (
    <tr key={game.id}>
      <td class="date">
        {dateLabel(game.endedAt)
          .split(' ')
          .map((part) => (
            <span key={part}>{part} </span>
          ))}
      </td>
      <td>
        <span class={`outcome ${game.outcome}`}>{outcomes[game.outcome]}</span>{' '}
        <small>{notesOn(game, search, language).join(' · ')}</small>
      </td>
      <td>{secondsLabel(game.timeMs)}</td>
      <td class="wide-only">
        {game.solvedBbbv === game.bbbv ? game.bbbv : `${game.solvedBbbv}/${game.bbbv}`}
      </td>
      <td>{rateLabel(rateOf(game))}</td>
      <td>
        <Button
          class="quiet icon-only"
          icon="search"
          label={text.views.review}
          onClick={() => onReview(game.id)}
        />
      </td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th>{columns.date}</th>
          <th>{columns.outcome}</th>
          <th>{columns.time}</th>
          <th class="wide-only">{columns.bbbv}</th>
          <th>{columns.rate}</th>
          <th>
            <span class="unseen">{text.views.review}</span>
          </th>
        </tr>
      </thead>
      <tbody>{games.map(row)}</tbody>
    </table>
  );
}

/** What the search has not already said of a game. */
function notesOn(game: ListedGame, search: Search, language: Language): string[] {
  const { daily, reasons, notRanked } = historyText[language];
  const { unranked, assisted } = game;
  return [
    !search.board && describeChoice({ board: game }, language),
    game.daily ? daily : !search.mode && gameText[language].modes[game.mode],
    unranked ? notRanked(reasons[unranked]) : assisted && reasons.assisted,
    game.imported !== undefined && sourceLabel(game, 24),
  ].filter((note) => note !== false);
}

/** Takes two presses, on two different buttons, so that a double tap removes nothing. */
function Removal({ games, onRemove }: Pick<Props, 'onRemove'> & Pick<TableProps, 'games'>): JSX.Element {
  const { text, language } = usePreferences();
  const words = searchText[language];
  const [asked, setAsked] = useState<TableProps['games']>();
  const remove = (): void => {
    setAsked(undefined);
    onRemove(games);
  };
  return (
    <div class="removal">
      <Button
        class="quiet"
        label={words.remove(games.length)}
        pressed={asked === games}
        onClick={() => setAsked(games)}
      />
      {asked === games && (
        <div class="row">
          <p>{words.removeSure}</p>
          <Button label={words.removeNow} onClick={remove} />
          <Button label={text.cancel} onClick={() => setAsked(undefined)} />
        </div>
      )}
    </div>
  );
}
