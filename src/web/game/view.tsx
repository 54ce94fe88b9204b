import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { LEVEL_NAMES, levelOf } from '../../core/board.ts';
import { boardLabel } from '../../messages/figures.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import { moveAt } from '../../play/cursor.ts';
import { isDeliberateKey } from '../../play/keys.ts';
import type { Navigation } from '../navigation.ts';
import type { Preferences } from '../preferences.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { AlertsContext, useChanges, usePreferences } from '../ui/hooks.ts';
import { steer, useKeys } from '../ui/keys.ts';
import { Region } from '../ui/region.tsx';
import { CommandButton } from './command-button.tsx';
import { type Commands, isCommand } from './commands.ts';
import type { GameBoard } from './game-board.ts';
import { Message } from './message.tsx';
import { Status } from './status.tsx';

interface Props {
  readonly board: GameBoard;
  readonly commands: Commands;
}

export function GameView({
  board,
  commands,
  navigation,
}: Props & { readonly navigation: Navigation }): JSX.Element {
  const preferences = usePreferences();
  const { text, language } = preferences;
  const { session } = board.table;
  const words = gameText[language];
  const alerts = useContext(AlertsContext);
  useChanges(board.table);
  useKeys((key, isRepeat) => onKey({ board, commands }, preferences, key, isRepeat));
  return (
    <div class={`column game ${session.game.status}`}>
      <Levels board={board} commands={commands} />
      <Status board={board} onNew={() => commands.run('new')} />
      <Board
        view={board.view}
        scene={board.scene}
        label={describeBoard(session.setup.board, session.mode, language)}
      >
        {session.paused && !navigation.dialog && (
          <div class="veil">
            <p>{words.paused}</p>
            <CommandButton
              commands={commands}
              class="primary"
              command="pause"
              icon="play"
              label={words.resume}
            />
          </div>
        )}
      </Board>
      <Toolbar board={board} commands={commands} />
      <Region class="panel" label={text.messages}>
        <Message board={board} commands={commands} />
        {!navigation.dialog && alerts}
      </Region>
    </div>
  );
}

function onKey(
  { board, commands }: Props,
  preferences: Preferences,
  key: string,
  isRepeat: boolean,
): boolean {
  const { round } = board.table;
  const { game, paused } = round.session;
  const action = preferences.gameKeys.actionFor(key);
  if (!action || !isCommand(action)) board.table.withdrawQuestion();
  if (steer(board.view, game.position, key, action)) return true;
  if (!action) return false;
  if (isRepeat && action !== 'undo' && action !== 'redo') return true;
  if (isCommand(action)) commands.run(action, isDeliberateKey(key));
  else if (paused && action === 'open') round.resume();
  else {
    const cell = board.view.aim();
    if (cell !== undefined) board.play(moveAt(action, game, cell, preferences.shared.questionMarks), 'key');
  }
  return true;
}

function Levels({ board, commands }: Props): JSX.Element {
  const { text, language } = usePreferences();
  const { setup, mode } = board.table.session;
  const { levels, modes } = gameText[language];
  const level = levelOf(setup.board);
  const kind = setup.daily ? text.daily : modes[mode];
  const choose = (): void => commands.run('custom');
  return (
    <div class="levels">
      <div class="segments wide-only">
        {LEVEL_NAMES.map((name) => (
          <CommandButton key={name} commands={commands} command={name} pressed={name === level} />
        ))}
        <CommandButton
          commands={commands}
          command="custom"
          label={level ? levels.custom : `${levels.custom} ${boardLabel(setup.board)}`}
          pressed={!level}
        />
      </div>
      <CommandButton
        commands={commands}
        class="chip wide-only"
        command="daily"
        label={text.daily}
        pressed={setup.daily !== undefined}
      />
      <Button class="chip opener wide-only" icon="down" label={text.modeIs(modes[mode])} onClick={choose} />
      <Button
        class="chip opener narrow-only"
        icon="down"
        label={`${level ? levels[level] : boardLabel(setup.board)}\n${kind}`}
        onClick={choose}
      />
    </div>
  );
}

function Toolbar({ board, commands }: Props): JSX.Element {
  const { text } = usePreferences();
  const { session, adviser } = board.table.round;
  return (
    <div class="toolbar">
      <CommandButton commands={commands} command="hint" icon="hint" />
      <CommandButton commands={commands} command="odds" icon="odds" pressed={adviser.wantsOdds} />
      <CommandButton
        commands={commands}
        command="solver"
        icon="solver"
        label={text.solver}
        pressed={adviser.solverPlays}
      />
      <CommandButton commands={commands} command="undo" icon="undo" />
      <CommandButton commands={commands} command="redo" icon="redo" class="icon-only wide-only" />
      <CommandButton
        commands={commands}
        command="pause"
        icon="pause"
        class="terse"
        pressed={session.paused}
      />
      <CommandButton commands={commands} command="retry" icon="retry" class="icon-only wide-only" />
      <CommandButton
        commands={commands}
        command="share"
        icon="share"
        label={text.dialogs.share}
        class="icon-only wide-only"
      />
      <CommandButton
        commands={commands}
        command="flag-mode"
        icon="flag"
        class="terse flag-mode"
        pressed={board.flagMode}
      />
    </div>
  );
}
