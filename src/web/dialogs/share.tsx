import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../core/layout.ts';
import { formatShareCode } from '../../formats/text/share-code.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

const LOCAL_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

export function ShareDialog({ layout, onClose }: { readonly layout?: Layout; onClose(): void }): JSX.Element {
  const { language, text } = usePreferences();
  const { share } = viewText[language];
  const code = useMemo(() => (layout ? formatShareCode(layout) : ''), [layout]);
  return (
    <Dialog onClose={onClose} title={text.dialogs.share}>
      <p>{share.about}</p>
      <Copyable label={share.link} value={`${location.origin}${location.pathname}#${code}`} />
      {LOCAL_HOSTS.includes(location.hostname) && <p class="tip">{share.local}</p>}
      <Copyable label={share.code} value={code} />
    </Dialog>
  );
}

interface CopyableProps {
  readonly label: string;
  readonly value: string;
}

function Copyable({ label, value }: CopyableProps): JSX.Element {
  const { language } = usePreferences();
  const ref = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<'copy' | 'copied' | 'selected'>('copy');
  const copy = async (): Promise<void> => {
    ref.current?.select();
    await navigator.clipboard.writeText(value);
  };
  // Without the clipboard, the text is left selected for the player to copy.
  const onClick = (): unknown =>
    copy().then(
      () => setState('copied'),
      () => setState('selected'),
    );
  return (
    <div class="entry" aria-live="polite">
      <Field label={label}>
        <input ref={ref} readOnly value={value} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      <Button label={viewText[language].share[state]} onClick={onClick} />
    </div>
  );
}
