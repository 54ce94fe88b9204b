import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Overview } from '../../analysis/overview.ts';
import {
  type Figure,
  overviewText,
  presentCounters,
  presentOverview,
  type ShareRow,
} from '../../messages/overview/index.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import { keepFocus } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { kindOf } from './colours.ts';

interface Props {
  readonly reviewer: Reviewer;
  readonly overview: Overview;
  /** Shows the place before an event. */
  onShow(eventIndex: number): void;
}

/** A game in a few figures and a picture. The rest of its figures unfold. */
export function OverviewCard({ reviewer, overview, onShow }: Props): JSX.Element {
  const { language } = usePreferences();
  const text = overviewText[language];
  const { layout } = reviewer.played.replay;
  const { ending, headline, shares, waits, details } = useMemo(
    () => presentOverview(overview, layout, language),
    [overview, layout, language],
  );
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <>
      <h2>{ending}</h2>
      <dl class="headline">
        {headline.map(({ name, label, value }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {shares.length > 0 && <Shares shares={shares} />}
      {waits.length > 0 && (
        <section class="waits">
          <h3>{text.longestWaits}</h3>
          {waits.map(({ eventIndex, time, text }) => (
            <button key={eventIndex} type="button" onMouseDown={keepFocus} onClick={() => onShow(eventIndex)}>
              <b>{time}</b> {text}
            </button>
          ))}
        </section>
      )}
      <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>{text.allFigures}</summary>
        {isUnfolded && <AllFigures reviewer={reviewer} figures={[...headline, ...details]} />}
      </details>
    </>
  );
}

function Shares({ shares }: { readonly shares: readonly ShareRow[] }): JSX.Element {
  const text = overviewText[usePreferences().language];
  return (
    <section class="shares">
      <h3>{text.timeShares}</h3>
      {shares.map(({ cause, label, time, clicks, thought, travel }) => (
        <p key={label} class={`cause-${cause ? kindOf(cause) : 'rest'}`}>
          <span>
            {label} <small>{clicks}</small>
          </span>
          <span class="share">
            <i style={{ width: `${100 * thought}%` }} />
            <i class="travel" style={{ width: `${100 * travel}%` }} />
          </span>
          <b>{time}</b>
        </p>
      ))}
      <ul class="key">
        {shares.some(({ travel }) => travel > 0) && <li class="key-travel">{text.travel}</li>}
        <li>{text.onTimeline}</li>
        <li class="key-pace">{text.pace}</li>
        <li class="key-mistake">{text.mistake}</li>
        <li class="key-guess">{text.guess}</li>
      </ul>
    </section>
  );
}

function AllFigures({
  reviewer,
  figures,
}: Pick<Props, 'reviewer'> & { readonly figures: readonly Figure[] }): JSX.Element {
  const { language } = usePreferences();
  const text = overviewText[language];
  const viewer = reviewer.played;
  const now = new Map(
    presentCounters(viewer.counters, viewer.replay.layout, language).map(({ name, value }) => [name, value]),
  );
  return (
    <table class="all-figures">
      <thead>
        <tr>
          <td />
          <th>{text.now}</th>
          <th>{text.wholeGame}</th>
        </tr>
      </thead>
      <tbody>
        {figures.map(({ name, label, value }) => (
          <tr key={name}>
            <th scope="row">{label}</th>
            <td>{now.get(name)}</td>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
