import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReviewedMove } from '../../analysis/review.ts';
import type { WritableFormat } from '../../formats/write.ts';
import { excerpt, secondsLabel } from '../../messages/figures.ts';
import { describeBoard } from '../../messages/game/index.ts';
import { dateLabel } from '../../messages/history/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { describeMove, describeOverview } from '../../messages/review/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import type { Alerts } from '../alerts.ts';
import type { Play } from '../game/commands.ts';
import type { Recorded } from '../navigation.ts';
import { download } from '../platform/files.ts';
import { Button, keepFocus } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { Lines } from '../ui/note.tsx';

/** A longer game lists only the moves near the one shown. */
const MOST_LISTED = 400;

interface Props {
  readonly content: Recorded;
  readonly alerts: Alerts;
  readonly play: Play;
  readonly reviewer: Reviewer;
}

/** The game's summary, its moves and its downloads. */
export function Report({ reviewer, content, alerts, play }: Props): JSX.Element {
  const { language } = usePreferences();
  const { review } = reviewer;
  const { layout, mode = 'given', player, startedAt } = content.replay;
  const [ending, ...figures] = review ? describeOverview(review.overview, layout, language) : [];
  const facts = [
    describeBoard(layout, mode, language),
    player && excerpt(player),
    startedAt && dateLabel(startedAt),
  ];
  const save = (format: WritableFormat) => (): void =>
    alerts.attempt(async () => {
      const { writeContent } = await import('../../formats/write.ts');
      const stamp = dateLabel(startedAt ?? Date.now())
        .replace(':', '')
        .replace(' ', '-');
      download(`demine-${stamp}.${format}`, [writeContent(content, format)]);
    });
  return (
    <aside class="card report" aria-label={keyText[language].viewer.summary}>
      <p class="tip">{facts.filter(Boolean).join(' · ')}</p>
      {ending && <h2>{ending}</h2>}
      <div class="figures">
        <Lines lines={figures} />
      </div>
      {review && <MoveList reviewer={reviewer} moves={review.moves} />}
      <div class="row">
        <Button
          icon="retry"
          label={screenText[language].review.playBoard}
          onClick={() => play({ kind: 'given', layout })}
        />
        <Button icon="download" label="EVF" onClick={save('evf')} />
        <Button icon="download" label=".demine" onClick={save('demine')} />
      </div>
    </aside>
  );
}

function MoveList({
  reviewer,
  moves,
}: Pick<Props, 'reviewer'> & { readonly moves: readonly ReviewedMove[] }): JSX.Element {
  const { language } = usePreferences();
  const [keyOnly, setKeyOnly] = useState(false);
  const ref = useRef<HTMLOListElement>(null);
  const current = reviewer.verdictOn(reviewer.viewer.upcoming);
  const wanted = useMemo(() => (keyOnly ? moves.filter(isKeyMoment) : moves), [moves, keyOnly]);
  const rows = useMemo(() => {
    const here = current
      ? wanted.findLastIndex((move) => move.eventIndex <= current.eventIndex)
      : wanted.length;
    const first = Math.max(0, Math.min(here - MOST_LISTED / 2, wanted.length - MOST_LISTED));
    const go = (move: ReviewedMove): void => reviewer.move((viewer) => viewer.seekEvent(move.eventIndex));
    return wanted.slice(first, first + MOST_LISTED).map((move) => (
      <li key={move.eventIndex}>
        <button
          type="button"
          tabIndex={move === (wanted[here] ?? wanted[first]) ? 0 : -1}
          aria-current={move === current}
          onMouseDown={keepFocus}
          onClick={() => go(move)}
        >
          <i class={`dot verdict-${move.verdict ?? 'mark'}`} />
          <span>{describeMove(move, reviewer.viewer.game.position, language)}</span>
          <small>{secondsLabel(move.timeMs)}</small>
        </button>
      </li>
    ));
  }, [wanted, current, reviewer, language]);
  useLayoutEffect(() => {
    const list = ref.current;
    const row = list?.querySelector<HTMLElement>('[aria-current=true]');
    // Not `scrollIntoView`, which would scroll the page away from the board too.
    if (list && row)
      list.scrollTop = Math.min(
        row.offsetTop,
        Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
      );
  }, [rows]);
  return (
    <>
      <Switch label={screenText[language].review.keyOnly} checked={keyOnly} onChange={setKeyOnly} />
      <ol class="moves" ref={ref} aria-label={screenText[language].review.moves}>
        {rows}
      </ol>
    </>
  );
}

function isKeyMoment({ verdict }: ReviewedMove): boolean {
  return verdict !== undefined && verdict !== 'proven' && verdict !== 'first';
}
