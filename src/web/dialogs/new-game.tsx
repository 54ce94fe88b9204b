import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVEL_NAMES, LEVELS, levelOf, MODES } from '../../core/board.ts';
import { boardLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { modeOf, modeToAsk } from '../../play/new-game.ts';
import type { Table } from '../../play/table.ts';
import type { Play } from '../game/commands.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { BOARD_FIELDS, readBoardForm, type TypedBoard } from './board-form.ts';
import { LogicFields } from './logic-fields.tsx';
import { Unfinished } from './unfinished.tsx';

interface Props {
  readonly table: Table;
  readonly play: Play;
  onClose(): void;
}

export function NewGameDialog({ table, play, onClose }: Props): JSX.Element {
  const { language } = usePreferences();
  const words = gameText[language];
  const [typed, setTyped] = useState<TypedBoard>(table.session.setup.board);
  const [rules, setRules] = useState(table.dealer.rules);
  const mode = modeOf(rules);
  const { board, fault } = readBoardForm(typed, mode, language);
  const level = board && levelOf(board);
  const choice = board && table.choiceFor(board, rules);
  const givesUp = choice?.kind === 'new' && table.round.isUnderWay;
  const start = (event: Event): void => {
    event.preventDefault();
    if (choice) void play(choice);
  };
  return (
    <Dialog onClose={onClose} title={keyText[language].game.new}>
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
          {BOARD_FIELDS.map((field) => (
            <Field key={field} label={viewText[language].board[field]}>
              <input
                inputMode="numeric"
                autocomplete="off"
                aria-invalid={fault?.field === field}
                value={typed[field]}
                onInput={({ currentTarget }) => setTyped({ ...typed, [field]: currentTarget.value })}
              />
            </Field>
          ))}
        </div>
        <p class="fault" role="status">
          {fault?.words}
        </p>
        <fieldset class="modes">
          <legend>{viewText[language].board.mode}</legend>
          {MODES.map((name) => (
            <label key={name}>
              <input
                type="radio"
                name="mode"
                checked={name === mode}
                onChange={() => setRules({ mode: modeToAsk(name) })}
              />
              <b>{words.modes[name]}</b> <span class="tip">{words.modePromises[name]}</span>
            </label>
          ))}
        </fieldset>
        {mode === 'no-guess' && <LogicFields rules={rules} onChange={setRules} />}
        <div class="row end">
          <Button
            label={keyText[language].game.daily}
            disabled={!level}
            onClick={() => play({ kind: 'daily', board })}
          />
          <button type="submit" class="button primary" aria-disabled={!board}>
            {viewText[language].board[givesUp ? 'giveUp' : 'start']}
          </button>
        </div>
      </form>
      <Unfinished table={table} play={play} />
    </Dialog>
  );
}
