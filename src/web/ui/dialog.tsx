import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { usePreferences } from './hooks.ts';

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
    // Not the first control, whose ring would pass for a choice already made.
    dialog?.querySelector<HTMLElement>('.sheet')?.focus();
    // Closing it, and not just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  const { text } = usePreferences();
  return (
    <dialog
      ref={ref}
      class={rest.class}
      aria-labelledby="dialog-title"
      onCancel={onClose}
      onPointerDown={({ target }) => target === ref.current && onClose()}
    >
      <div class="sheet" tabIndex={-1}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <Button class="quiet icon-only close" icon="close" label={text.close} onClick={onClose} />
      </div>
    </dialog>
  );
}
