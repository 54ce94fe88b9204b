import type { JSX } from 'preact';
import { keyText } from '../../messages/keys/index.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';
import type { IconName } from '../ui/icon.tsx';
import { keysShown } from '../ui/keys.ts';
import type { Command, Commands } from './commands.ts';

interface Props {
  readonly commands: Commands;
  readonly command: Command;
  readonly icon?: IconName;
  /** In place of the action's full name. */
  readonly label?: string;
  readonly class?: string;
  readonly pressed?: boolean;
}

/** A button that does what a key does. */
export function CommandButton({ commands, command, label, ...rest }: Props): JSX.Element {
  const { language, gameKeys } = usePreferences();
  return (
    <Button
      {...rest}
      label={label ?? keyText[language].game[command]}
      shortcut={keysShown(gameKeys, command, language)[0]}
      disabled={!commands.isAvailable(command)}
      onClick={() => commands.run(command)}
    />
  );
}
