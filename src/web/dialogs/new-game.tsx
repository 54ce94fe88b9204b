import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Board, LEVEL_NAMES, LEVELS, levelOf, MODES, type Mode } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import { boardLabel, clockLabel } from '../../messages/figures.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import { dealtGame, modeToAsk } from '../../play/new-game.ts';
import type { UnfinishedGame } from '../../play/storage/keeper.ts';
import { parseTypedBoard } from '../../play/typed-board.ts';
import type { App } from '../app.ts';
import { beginDaily } from '../game/begin.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';

const FIELDS = ['width', 'height', 'mines'] as const;

type Typed = Record<(typeof FIELDS)[number], string | number>;

export function NewGameDialog({ app }: { readonly app: App }): JSX.Element {
  const { language, table, preferences } = app;
  const words = gameText[language];
  const [typed, setTyped] = useState<Typed>(table.session.setup.board);
  const [mode, setMode] = useState<Mode>(preferences.shared.mode ?? 'no-guess');
  const { board, fault } = read(typed, app);
  const level = board && levelOf(board);
  const start = (event: Event): void => {
    event.preventDefault();
    if (!board) return;
    const request = { board, mode: modeToAsk(mode) };
    app.changeSettings(request);
    table.begin(dealtGame(request, app.host));
  };
  return (
    <Dialog app={app} title={keyText[language].game.new}>
      <form onSubmit={start}>
        <div class="choices">
          {LEVEL_NAMES.map((name) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={name === level}
              onClick={() => setTyped(LEVELS[name])}
            >
              {words.levels[name]} <small>{boardLabel(LEVELS[name])}</small>
            </button>
          ))}
        </div>
        <div class="numbers">
          {FIELDS.map((field) => (
            <Field key={field} label={screenText[language].board[field]}>
              <input
                inputMode="numeric"
                autocomplete="off"
                value={typed[field]}
                onInput={({ currentTarget }) => setTyped({ ...typed, [field]: currentTarget.value })}
              />
            </Field>
          ))}
        </div>
        <p class="fault" role="status">
          {fault}
        </p>
        <fieldset class="modes">
          <legend>{screenText[language].board.mode}</legend>
          {MODES.map((name) => (
            <label key={name}>
              <input type="radio" name="mode" checked={name === mode} onChange={() => setMode(name)} />
              <b>{words.modes[name]}</b> <span class="tip">{words.modePromises[name]}</span>
            </label>
          ))}
        </fieldset>
        <div class="row end">
          <Button
            label={keyText[language].game.daily}
            disabled={!level}
            onClick={() => beginDaily(app, board)}
          />
          <button type="submit" class="button primary" aria-disabled={!board}>
            {screenText[language].board.start}
          </button>
        </div>
      </form>
      <Unfinished app={app} />
    </Dialog>
  );
}

function read({ width, height, mines }: Typed, { language }: App): { board?: Board; fault?: string } {
  try {
    const isOneEach = [width, height].every((side) => /^\d+$/.test(String(side).normalize('NFKC').trim()));
    const board = isOneEach ? parseTypedBoard(`${width} ${height} ${mines}`) : undefined;
    return board ? { board } : { fault: screenText[language].board.sides };
  } catch (error) {
    if (error instanceof DemineError) return { fault: describeError(error, language) };
    throw error;
  }
}

function Unfinished({ app }: { readonly app: App }): JSX.Element | null {
  const { language } = app;
  const [games, setGames] = useState<readonly UnfinishedGame[]>([]);
  useEffect(() => app.attempt(async () => setGames(await app.keeper.unfinished())), [app]);
  const others = games.filter(({ id }) => id !== app.table.session.setup.id);
  if (others.length === 0) return null;
  const labelOf = (game: UnfinishedGame): string =>
    [
      describeBoard(game, game.mode, language),
      game.daily && gameText[language].daily(game.daily),
      clockLabel(game.elapsedMs),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <div class="list">
      <h3>{screenText[language].board.unfinished}</h3>
      {others.map((game) => (
        <Button
          key={game.id}
          class="quiet"
          icon="play"
          label={labelOf(game)}
          onClick={() => app.table.beginWhenFound(() => app.keeper.resume(game.id))}
        />
      ))}
    </div>
  );
}
