import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReviewedMove } from '../../analysis/review.ts';
import { isKeyMoment } from '../../analysis/verdict.ts';
import { secondsLabel } from '../../messages/figures.ts';
import { describeMove } from '../../messages/review/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import type { Reviewer } from '../../play/reviewer.ts';
import { keepFocus } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { dotClassOf } from './colours.ts';

/** A longer game lists only the moves near the one shown. */
const MOST_LISTED = 400;

interface Props {
  readonly reviewer: Reviewer;
  readonly moves: readonly ReviewedMove[];
}

export function MoveList({ reviewer, moves }: Props): JSX.Element {
  const { language } = usePreferences();
  const [keyOnly, setKeyOnly] = useState(false);
  const ref = useRef<HTMLOListElement>(null);
  const current = reviewer.verdictOn(reviewer.viewer.upcoming);
  const wanted = useMemo(() => (keyOnly ? moves.filter(isKeyMoment) : moves), [moves, keyOnly]);
  const numbers = useMemo(() => new Map(moves.map((move, index) => [move, index + 1])), [moves]);
  const rows = useMemo(() => {
    const here = current
      ? wanted.findLastIndex((move) => move.eventIndex <= current.eventIndex)
      : wanted.length;
    const first = Math.max(0, Math.min(here - MOST_LISTED / 2, wanted.length - MOST_LISTED));
    return wanted.slice(first, first + MOST_LISTED).map((move) => (
      <li key={move.eventIndex}>
        <button
          type="button"
          tabIndex={move === (wanted[here] ?? wanted[first]) ? 0 : -1}
          aria-current={move === current}
          onMouseDown={keepFocus}
          onClick={() => reviewer.showEvent(move.eventIndex)}
        >
          <small>{numbers.get(move)}</small>
          <i class={dotClassOf(move)} />
          <span>{describeMove(move, reviewer.viewer.game.position, language)}</span>
          <small>{secondsLabel(move.timeMs)}</small>
        </button>
      </li>
    ));
  }, [wanted, numbers, current, reviewer, language]);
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
      <Switch label={viewText[language].review.keyOnly} checked={keyOnly} onChange={setKeyOnly} />
      <ol class="moves" ref={ref} aria-label={viewText[language].review.moves}>
        {rows}
      </ol>
    </>
  );
}
