import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  readonly label: string;
  readonly onClick: () => void;
  readonly icon?: IconName;
  /** `primary`, `quiet`, `icon-only`, `wide-only` and `narrow-only`, in any mix. */
  readonly class?: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** A click leaves the focus where it was, so that Space goes on acting on the board and not on the button. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Button({ label, onClick, icon, shortcut, pressed, disabled, ...rest }: Props): JSX.Element {
  // Not `disabled`, which would drop the keyboard's focus when the last undo is used up.
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ''}`}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onMouseDown={keepFocus}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}
