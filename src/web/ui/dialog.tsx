import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../app.ts';
import { Button } from './button.tsx';

interface Props {
  readonly app: App;
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Dialog({ app, title, children, ...rest }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not the first control, whose ring would pass for a choice already made.
    dialog?.querySelector<HTMLElement>('.sheet')?.focus();
    // Closing it, and not just removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  const close = (): void => app.closeDialog();
  return (
    <dialog
      ref={ref}
      class={rest.class}
      aria-labelledby="dialog-title"
      onCancel={close}
      onPointerDown={({ target }) => target === ref.current && close()}
    >
      <div class="sheet" tabIndex={-1}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <Button class="quiet icon-only close" icon="close" label={app.text.close} onClick={close} />
      </div>
    </dialog>
  );
}
