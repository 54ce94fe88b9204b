import type { JSX } from 'preact';
import { SIDES, type Side } from '../../core/partial.ts';
import { describeError } from '../../messages/errors/index.ts';
import { keyText } from '../../messages/keys/index.ts';
import { partialText } from '../../messages/partial/index.ts';
import { studyText } from '../../messages/study/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import type { Editor as PositionEditor } from '../../play/study/editor.ts';
import { type FieldName, textOf } from '../../play/study/sheet.ts';
import type { Study } from '../../play/study/study.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly study: Study;
  onTakeGame(): void;
  onTakePicture(): void;
  onShowAnswer(): void;
}

/** The position's size, mine total, open sides and text. */
export function Editor({ study, onTakeGame, onTakePicture, onShowAnswer }: Props): JSX.Element {
  const { language } = usePreferences();
  const words = studyText[language];
  const { board } = viewText[language];
  const { editor } = study;
  const { sheet } = editor;
  const hasTotal = !study.board.seen;
  return (
    <aside class="card editor" aria-label={words.position}>
      <div class="numbers">
        <NumberField editor={editor} field="width" label={board.width} />
        <NumberField editor={editor} field="height" label={board.height} />
        {/* It stays while it is being emptied, to take the next digit. */}
        {hasTotal || editor.typingIn === 'mines' ? (
          <NumberField key="mines" editor={editor} field="mines" label={board.mines} />
        ) : (
          <NumberField key="density" editor={editor} field="density" label={words.density} />
        )}
      </div>
      <Unknowns editor={editor} />
      <Field label={words.asText}>
        <textarea
          name="text"
          rows={Math.min(Math.max(sheet.position.height + 2, 6), 18)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          aria-invalid={sheet.draft?.field === 'text' && sheet.draft.fault !== undefined}
          value={textOf(sheet, 'text')}
          onInput={({ currentTarget: { value }, inputType }) =>
            inputType === 'insertFromPaste' ? study.takeText(value) : editor.type('text', value)
          }
        />
      </Field>
      <p class="fault narrow-only">{sheet.draft?.fault && describeError(sheet.draft.fault, language)}</p>
      <div class="row">
        <Button class="primary narrow-only" label={words.showAnswer} onClick={onShowAnswer} />
        {(['undo', 'redo'] as const).map((way) => (
          <Button
            key={way}
            class="icon-only"
            icon={way}
            label={keyText[language].game[way]}
            disabled={!(way === 'undo' ? editor.canUndo : editor.canRedo)}
            onClick={() => editor[way]()}
          />
        ))}
        <Button label={words.clear} onClick={() => editor.clear()} />
        <Button label={words.takeGame} onClick={onTakeGame} />
        <Button label={words.takePicture} onClick={onTakePicture} />
      </div>
    </aside>
  );
}

interface NumberProps {
  readonly editor: PositionEditor;
  readonly field: FieldName;
  readonly label: string;
}

/** Each key counts at once: a button takes no focus, so no `change` event would come before its click. */
function NumberField({ editor, field, label }: NumberProps): JSX.Element {
  const { sheet } = editor;
  return (
    <Field label={label}>
      <input
        name={field}
        inputMode={field === 'density' ? 'decimal' : 'numeric'}
        autocomplete="off"
        aria-invalid={sheet.draft?.field === field && sheet.draft.fault !== undefined}
        value={textOf(sheet, field)}
        onInput={({ currentTarget: { value } }) => editor.type(field, value)}
      />
    </Field>
  );
}

/** The switches for what is not known of the board. */
function Unknowns({ editor }: { readonly editor: PositionEditor }): JSX.Element {
  const { language } = usePreferences();
  const words = studyText[language];
  const { mines, continues = [] } = editor.position;
  const toggle = (side: Side): void =>
    editor.setContinues(SIDES.filter((other) => continues.includes(other) !== (other === side)));
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          checked={mines === null || continues.length > 0}
          disabled={continues.length > 0}
          onChange={({ currentTarget }) => editor.setTotal(currentTarget.checked ? null : undefined)}
        />
        {words.noTotal}
      </label>
      <fieldset class="sides">
        <legend>{words.continues}</legend>
        {SIDES.map((side) => (
          <Button
            key={side}
            label={partialText[language].sides[side]}
            pressed={continues.includes(side)}
            onClick={() => toggle(side)}
          />
        ))}
      </fieldset>
    </>
  );
}
