import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../../core/grid.ts';
import type { LearnAction, Sheet, SheetBoard } from '../../learn/sheet.ts';
import { keyText } from '../../messages/keys/index.ts';
import {
  describeCounters,
  describeSheet,
  describeSheetAloud,
  learnText,
  titleOf,
} from '../../messages/learn/index.ts';
import { KEY_OF, learnActionFor, positionOf } from '../../play/learn/input.ts';
import type { Sitting } from '../../play/learn/sitting.ts';
import { MARGIN } from '../board/camera.ts';
import { tinted } from '../frames/tinted.tsx';
import type { Preferences } from '../preferences.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { keysShown, steer, useKeys } from '../ui/keys.ts';
import { Region } from '../ui/region.tsx';
import type { Desk } from './desk.ts';
import { sceneOf } from './scene.ts';

interface Props {
  readonly desk: Desk;
  readonly sitting: Sitting;
  readonly sheet: Sheet;
}

const CELL = { smallest: 24, largest: 60 };

export function SittingView({ desk, sitting, sheet }: Props): JSX.Element {
  const preferences = usePreferences();
  const { language } = preferences;
  const text = learnText[language];
  const { board, saying, mood } = sheet;
  const controls = desk.controls(preferences);
  const { index, plan, run } = sitting;
  useKeys((key, isRepeat) => onKey(desk, preferences, key, isRepeat));
  return (
    <div class="sitting" data-mood={mood} data-saying={saying.kind}>
      <header>
        <Button class="quiet icon-only" icon="back" label={text.leave} onClick={() => desk.leave()} />
        <h2>{titleOf(sitting.start, language)}</h2>
        {describeCounters(sitting, sheet, language).map((counter) => (
          <span>{counter}</span>
        ))}
        <progress aria-hidden="true" value={run?.shareLeft ?? (board ? index / plan.length : 1)} />
      </header>
      {board && <Stage desk={desk} board={board} />}
      <Region class="words" label={preferences.text.messages}>
        <div aria-hidden="true">
          {describeSheet(sheet, controls, language).map((paragraph) => (
            <p>{saying.kind === 'frame' ? tinted(paragraph) : withWholePatterns(paragraph)}</p>
          ))}
          {saying.kind === 'ask' && board?.cutOff.size ? <p class="tip">{text.cutOff}</p> : null}
        </div>
        <p class="unseen" role="status">
          <span key={index}>{describeSheetAloud(sheet, controls, language)}</span>
        </p>
      </Region>
      <Actions desk={desk} sitting={sitting} sheet={sheet} />
    </div>
  );
}

/** A line may otherwise break inside a name such as 1-2-1. */
function withWholePatterns(words: string): (JSX.Element | string)[] {
  return words
    .split(/(\d(?:-\d)+)/)
    .map((piece, index) => (index % 2 ? <span class="pattern">{piece}</span> : piece));
}

/** The room is the same for every puzzle, whatever the words, and each window fills it. */
function Stage({ desk, board }: { readonly desk: Desk; readonly board: SheetBoard }): JSX.Element {
  const { language } = usePreferences();
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  const fitting = (side: keyof Size): number => ((room?.[side] ?? 0) - 2 * MARGIN) / board[side];
  const cellSize = Math.max(
    CELL.smallest,
    Math.floor(Math.min(CELL.largest, fitting('width'), fitting('height'))),
  );
  return (
    <div class="room" ref={ref}>
      {room && (
        <Board
          view={desk.view}
          scene={sceneOf(board)}
          label={learnText[language].board}
          cellSize={cellSize}
        />
      )}
    </div>
  );
}

function Actions({ desk, sheet: { board, actions } }: Props): JSX.Element {
  const { language, gameKeys } = usePreferences();
  const text = learnText[language];
  const wayOn = board?.takesMoves ? undefined : actions[0];
  const button = (action: LearnAction): JSX.Element => {
    const key = action === wayOn ? 'open' : KEY_OF[action];
    return (
      <Button
        // The way on keeps its element, and so the keyboard's focus.
        key={action === wayOn ? 'way-on' : action}
        class={action === wayOn ? `${action} primary` : action}
        label={action === 'play' && desk.hasGame ? text.backToGame : text.actions[action]}
        shortcut={key && keysShown(gameKeys, key, language)[0]}
        onClick={() => desk.tap(action)}
      />
    );
  };
  return (
    <div class="actions">
      {actions.map(button)}
      {board?.takesMoves && (
        <Button
          class="flag-mode touch-only"
          icon="flag"
          label={keyText[language].game['flag-mode']}
          pressed={desk.flagMode}
          onClick={() => desk.toggleFlagMode()}
        />
      )}
    </div>
  );
}

function onKey(desk: Desk, { gameKeys }: Preferences, key: string, isRepeat: boolean): boolean {
  const { sheet } = desk.tutor;
  const pressed = gameKeys.actionFor(key);
  if (!sheet || !pressed) return false;
  const action = learnActionFor(pressed, sheet);
  if (pressed === 'menu') desk.leave();
  else if (action) isRepeat || desk.act(action);
  else if (!sheet.board?.takesMoves) return false;
  else if (pressed === 'flag-mode') desk.toggleFlagMode();
  else if (pressed === 'open' || pressed === 'chord' || pressed === 'flag') {
    const cell = desk.view.aim();
    if (cell !== undefined && !isRepeat) desk.play(cell, pressed === 'flag' ? 'flag' : 'open');
  } else return steer(desk.view, positionOf(sheet.board), key, pressed);
  return true;
}
