import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { type Inbox, openFiles } from '../inbox.ts';
import { openText } from '../open-content.ts';
import { pickFiles } from '../platform/files.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

export function OpenDialog({ inbox, onClose }: { readonly inbox: Inbox; onClose(): void }): JSX.Element {
  const { language, text } = usePreferences();
  const { open } = viewText[language];
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<DemineError>();
  const ref = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // On a phone this would raise the keyboard over the file button.
    if (matchMedia('(pointer: fine)').matches) ref.current?.focus();
  }, []);
  const submit = (): void =>
    inbox.alerts.attempt(() =>
      openText(inbox, typed).catch((error) => {
        if (!(error instanceof DemineError)) throw error;
        setFault(error);
      }),
    );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !typed.trim()) return;
    event.preventDefault();
    submit();
  };
  const onPick = (files: File[]): void => {
    onClose();
    openFiles(inbox, files);
  };
  return (
    <Dialog onClose={onClose} title={text.dialogs.open}>
      <div class="entry">
        <Field label={open.paste}>
          <textarea
            ref={ref}
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            value={typed}
            onKeyDown={onKeyDown}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        <Button class="primary" label={open.go} disabled={!typed.trim()} onClick={submit} />
      </div>
      <p class="fault" role="status">
        {fault && describeError(fault, language)}
      </p>
      <div class="dropzone">
        <Button icon="open" label={open.pick} onClick={() => pickFiles(onPick)} />
        <p class="tip">{open.formats}</p>
      </div>
    </Dialog>
  );
}
