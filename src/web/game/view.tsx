import type { JSX } from 'preact';
import { LEVEL_NAMES, levelOf } from '../../core/board.ts';
import { boardLabel } from '../../messages/figures.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import { moveAt } from '../../play/cursor.ts';
import type { App } from '../app.ts';
import { Board } from '../ui/board.tsx';
import { Button } from '../ui/button.tsx';
import { Progress } from '../ui/job.tsx';
import { steer, useKeys } from '../ui/keys.ts';
import { Lines } from '../ui/note.tsx';
import { Region } from '../ui/region.tsx';
import { ACTIONS, isAvailable, isCommand } from './actions.ts';
import { CommandButton } from './command-button.tsx';
import { Status } from './status.tsx';

interface Props {
  readonly app: App;
}

export function GameView({ app }: Props): JSX.Element {
  const { table, text, language } = app;
  const { session } = table;
  useKeys((key, isRepeat) => onKey(app, key, isRepeat));
  return (
    <div class={`column game ${session.game.status}`}>
      <Levels app={app} />
      <Status app={app} />
      <Board
        app={app}
        view={table.board}
        scene={table.scene}
        label={describeBoard(session.setup.board, session.mode, language)}
      >
        {session.paused && !app.Dialog && (
          <div class="veil">
            <p>{text.paused}</p>
            <CommandButton app={app} class="primary" command="pause" icon="play" label={text.resume} />
          </div>
        )}
      </Board>
      <Toolbar app={app} />
      <Region class="panel" label={text.messages}>
        <Message app={app} />
      </Region>
    </div>
  );
}

function onKey(app: App, key: string, isRepeat: boolean): boolean {
  const { table, preferences } = app;
  const { game, paused } = table.session;
  const action = app.gameKeys.actionFor(key);
  if (steer(table.board, game.position, key, action)) return true;
  if (!action) return false;
  if (isRepeat && action !== 'undo' && action !== 'redo') return true;
  if (isCommand(action)) {
    if (isAvailable(app, action)) ACTIONS[action](app);
  } else if (paused && action === 'open') table.session.resume();
  else {
    const cell = table.board.aim();
    if (cell !== undefined) table.play(moveAt(action, game, cell, preferences.shared.questionMarks));
  }
  return true;
}

function Levels({ app }: Props): JSX.Element {
  const { setup, mode } = app.table.session;
  const { levels, modes } = gameText[app.language];
  const level = levelOf(setup.board);
  const kind = setup.daily ? app.text.daily : modes[mode];
  const choose = (): void => app.openDialog('board');
  return (
    <div class="levels">
      <div class="segments wide-only">
        {LEVEL_NAMES.map((name) => (
          <CommandButton key={name} app={app} command={name} pressed={name === level} />
        ))}
        <CommandButton
          app={app}
          command="custom"
          label={level ? levels.custom : `${levels.custom} ${boardLabel(setup.board)}`}
          pressed={!level}
        />
      </div>
      <CommandButton
        app={app}
        class="chip wide-only"
        command="daily"
        label={app.text.daily}
        pressed={setup.daily !== undefined}
      />
      <Button
        class="chip opener wide-only"
        icon="down"
        label={app.text.modeIs(modes[mode])}
        onClick={choose}
      />
      <Button
        class="chip opener narrow-only"
        icon="down"
        label={`${level ? levels[level] : boardLabel(setup.board)}\n${kind}`}
        onClick={choose}
      />
    </div>
  );
}

function Toolbar({ app }: Props): JSX.Element {
  const { table, text } = app;
  const { showsOdds, solverPlays } = table.coach;
  return (
    <div class="toolbar">
      <CommandButton app={app} command="hint" icon="hint" />
      <CommandButton app={app} command="odds" icon="odds" pressed={showsOdds} />
      <CommandButton app={app} command="solver" icon="solver" label={text.solver} pressed={solverPlays} />
      <CommandButton app={app} command="undo" icon="undo" />
      <CommandButton app={app} command="redo" icon="redo" class="icon-only wide-only" />
      <CommandButton app={app} command="pause" icon="pause" class="terse" pressed={table.session.paused} />
      <CommandButton app={app} command="retry" icon="retry" class="icon-only wide-only" />
      <CommandButton
        app={app}
        command="share"
        icon="share"
        label={text.dialogs.share}
        class="icon-only wide-only"
      />
      <CommandButton
        app={app}
        command="flag-mode"
        icon="flag"
        class="terse flag-mode"
        pressed={table.flagMode}
      />
    </div>
  );
}

function Message({ app }: Props): JSX.Element | null {
  const { table, language } = app;
  const { coach, laying, session } = table;
  const { status } = session.game;
  const words = gameText[language];
  const slow = [laying, coach.thinking, coach.counting].find((job) => job.slow);
  if (slow) {
    const label = slow === laying ? words.layingMines : words.thinking;
    return <Progress app={app} job={slow} label={label} onCancel={() => ACTIONS.menu(app)} />;
  }
  if (session.paused) return null;
  const lines = coach.note?.(language).lines;
  if (status === 'playing') return lines ? <Lines lines={lines} /> : <Tip app={app} />;
  return (
    <div class="result">
      <div>
        <h2>{words[status]}</h2>
        <Lines lines={lines ?? []} />
      </div>
      <CommandButton app={app} command="review" icon="search" />
      <CommandButton app={app} command="new" class="primary" />
    </div>
  );
}

function Tip({ app }: Props): JSX.Element | null {
  const { text, table, language } = app;
  const { started, assisted, mode, setup } = table.session;
  const words = gameText[language];
  if (table.coach.percents) return <p class="tip">{text.oddsLegend}</p>;
  if (started) return assisted ? <p class="tip">{text.assisted}</p> : null;
  return (
    <p class="tip">
      <span class="wide-only">
        {text.sentence(setup.daily ? text.dailyOf(setup.daily) : words.modePromises[mode])}
      </span>
      <span class="mouse-only">{text.mouseTip}</span>
      <span class="touch-only">{text.touchTip}</span>
    </p>
  );
}
