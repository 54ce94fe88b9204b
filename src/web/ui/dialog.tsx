import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { AlertsContext, usePreferences } from './hooks.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, children, onClose, ...rest }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not the first control, whose ring would pass for a choice already made. A long text gets the keys that scroll.
    (
      dialog?.querySelector<HTMLElement>('.sheet > .scrolls') ?? dialog?.querySelector<HTMLElement>('.sheet')
    )?.focus();
    // Closing it, and not just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  const { text } = usePreferences();
  // Not on the press, or the rest of that tap would land on what was behind. Nor after a drag out of the sheet.
  const isPressOutside = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={ref}
      class={rest.class}
      aria-labelledby="dialog-title"
      onCancel={onClose}
      onPointerDown={({ target }) => {
        isPressOutside.current = target === ref.current;
      }}
      onClick={({ target }) => target === ref.current && isPressOutside.current && onClose()}
    >
      {useContext(AlertsContext)}
      <div class="sheet" tabIndex={-1}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <Button class="quiet icon-only close" icon="close" label={text.close} onClick={onClose} />
      </div>
    </dialog>
  );
}
