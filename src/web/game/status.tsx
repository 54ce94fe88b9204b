import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockLabel } from '../../messages/figures.ts';
import { keyText } from '../../messages/keys/index.ts';
import type { Session } from '../../play/session.ts';
import { keepFocus } from '../ui/button.tsx';
import { useChanges, usePreferences, useRedraw } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import type { GameBoard } from './game-board.ts';

const EYES = 'M8.7 9.3v1M15.3 9.3v1';

const MOODS = {
  playing: `${EYES}M8 14.2c2 2.7 6 2.7 8 0`,
  tense: `${EYES}M12 13.8a1.7 1.9 0 1 0 0 3.8 1.7 1.9 0 0 0 0-3.8`,
  won: 'M7 10.3c.8-1.8 2.6-1.8 3.4 0M13.6 10.3c.8-1.8 2.6-1.8 3.4 0M7.8 13.6h8.4c-.5 5-7.9 5-8.4 0',
  lost: 'm7.4 8.4 2.6 2.6m0-2.6L7.4 11M14 8.4l2.6 2.6m0-2.6L14 11M8.6 16.6c1.8-2.2 5-2.2 6.8 0',
};

/** The mine counter, the face that starts a new game, and the clock. */
export function Status({ board, onNew }: { readonly board: GameBoard; onNew(): void }): JSX.Element {
  const { text, language } = usePreferences();
  const { session, takesMoves } = board.table.round;
  const { game } = session;
  useChanges(board.buttons);
  const label = keyText[language].game.new;
  return (
    <div class="status">
      <div class="counter" id="mines-left">
        <Icon name="flag" />
        <span class="unseen">{text.minesLeft}</span>
        <b>{game.minesLeft}</b>
      </div>
      <button
        type="button"
        class={`face ${game.status}`}
        aria-label={label}
        title={label}
        onMouseDown={keepFocus}
        onClick={onNew}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="10.5" />
          <path d={MOODS[takesMoves && board.gestures.pressed.length > 0 ? 'tense' : game.status]} />
        </svg>
      </button>
      <div class="counter" role="timer">
        <Icon name="clock" />
        <span class="unseen">{text.time}</span>
        <Clock session={session} />
      </div>
    </div>
  );
}

function Clock({ session }: { readonly session: Session }): JSX.Element {
  const redraw = useRedraw();
  const { elapsedMs, clockRunning } = session;
  useEffect(() => {
    const timer = clockRunning ? setTimeout(redraw, 1000 - (session.elapsedMs % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  return <b>{clockLabel(elapsedMs)}</b>;
}
