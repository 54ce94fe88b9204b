import type { JSX } from 'preact';
import { type GameSummary, rateOf } from '../../analysis/statistics.ts';
import { rateLabel, secondsLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { dateLabel, historyText } from '../../messages/history/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences, useRemembered } from '../ui/hooks.ts';

const PAGE = 50;

interface Props {
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  onReview(id: string): void;
}

/** The games, the latest first, each with a way to its review. */
export function History({ games, onReview }: Props): JSX.Element {
  const { text, language } = usePreferences();
  const { columns, outcomes, daily } = historyText[language];
  const [count, setCount] = useRemembered('stats rows', PAGE);
  const row = (game: GameSummary): JSX.Element => (
    <tr key={game.id}>
      <td>{dateLabel(game.endedAt)}</td>
      <td>
        <span class={`outcome ${game.outcome}`}>{outcomes[game.outcome]}</span>{' '}
        <small>
          {[game.daily && daily, game.assisted && gameText[language].assisted].filter(Boolean).join(' · ')}
        </small>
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
    <div class="card history">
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
        <tbody>{games.slice(-count).reverse().map(row)}</tbody>
      </table>
      {count < games.length && (
        <Button label={screenText[language].stats.earlier} onClick={() => setCount(count * 2)} />
      )}
    </div>
  );
}
