import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly class?: string;
  /** Whether a screen reader reads out what changes in it. */
  readonly isLive?: boolean;
  readonly children: ComponentChildren;
}

/** Text that may be long enough to scroll. */
export function Region({ label, isLive, children, ...rest }: Props): JSX.Element {
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      class={`scrolls ${rest.class ?? ''}`}
      aria-label={label}
      aria-live={isLive ? 'polite' : 'off'}
    >
      {children}
    </section>
  );
}
