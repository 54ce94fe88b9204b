import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkBoard } from '../../core/board.ts';
import { DemineError, hasCode } from '../../core/errors.ts';
import { checkSize, MAX_SIDE } from '../../core/grid.ts';
import { copyPosition, coveredPosition, type Position } from '../../core/position.ts';
import { formatPosition, parsePosition } from '../../formats/text/board-text.ts';
import { describeError } from '../../messages/errors/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { screenText } from '../../messages/web/screens/index.ts';
import type { Table } from '../../play/table.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import type { Study } from './study.ts';

/** A text box with more cells than this would hold up every stroke of the brush. */
const MOST_CELLS_AS_TEXT = 40_000;

/** What is being typed in one field, as long as the position is the one that it left. */
interface Draft {
  readonly field: string;
  readonly value: string;
  readonly position: Position;
  readonly fault?: DemineError;
}

/** The position's size, mine total and text. */
export function Editor({ table, study }: { readonly table: Table; readonly study: Study }): JSX.Element {
  const { language } = usePreferences();
  const { position } = study;
  const [typed, setTyped] = useState<Draft>();
  const draft = typed?.position === position ? typed : undefined;
  const type = (field: string, value: string, apply: () => void): void => {
    try {
      apply();
      setTyped({ field, value, position: study.position });
    } catch (fault) {
      if (!(fault instanceof DemineError)) throw fault;
      setTyped({ field, value, position, fault });
    }
  };
  const setNumber = (field: 'width' | 'height' | 'mines', value: number): void => {
    const board = { ...position, [field]: value };
    checkSize(board);
    if (field === 'mines') study.set({ ...position, ...checkBoard(board) });
    else study.resize(board);
  };
  const shown = (field: string, value: string | number): string | number =>
    draft?.field === field ? draft.value : value;
  const takeGame = (): void => {
    const { session } = table;
    // Looking at the solver's view of a live game is help like any other.
    if (session.game.opened > 0) session.noteHelp('odds');
    study.set(copyPosition(session.game.position));
  };
  return (
    <aside class="card editor" aria-label={screenText[language].analysis.position}>
      <div class="numbers">
        {(['width', 'height', 'mines'] as const).map((field) => (
          <Field key={field} label={screenText[language].board[field]}>
            <input
              type="number"
              min={field === 'mines' ? 0 : 1}
              max={field === 'mines' ? position.cells.length - 1 : MAX_SIDE}
              value={shown(field, position[field])}
              onChange={({ currentTarget: { value } }) =>
                type(field, value, () => setNumber(field, Number(value)))
              }
            />
          </Field>
        ))}
      </div>
      <Field label={screenText[language].analysis.asText}>
        <textarea
          rows={11}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={shown('text', position.cells.length > MOST_CELLS_AS_TEXT ? '' : formatPosition(position))}
          onInput={({ currentTarget: { value } }) =>
            type('text', value, () => study.set(parse(value, position.mines)))
          }
        />
      </Field>
      <p class="fault" role="status">
        {draft?.fault && describeError(draft.fault, language)}
      </p>
      <div class="row">
        <Button
          icon="undo"
          label={keyText[language].game.undo}
          disabled={!study.canUndo}
          onClick={() => study.undo()}
        />
        <Button
          label={screenText[language].analysis.clear}
          onClick={() => study.set(coveredPosition(position))}
        />
        <Button label={screenText[language].analysis.takeGame} onClick={takeGame} />
      </div>
    </aside>
  );
}

/** A text without a mine total keeps the board's, as far as it has room. */
function parse(text: string, mines: number): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    if (!hasCode(error, 'no-mine-total')) throw error;
    const position = parsePosition(text, 0);
    return { ...position, mines: Math.min(mines, position.cells.length - 1) };
  }
}
