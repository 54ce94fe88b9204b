import type { JSX } from 'preact';
import { keyText } from '../../messages/keys/index.ts';
import type { App } from '../app.ts';
import { Button } from '../ui/button.tsx';
import type { IconName } from '../ui/icon.tsx';
import { keysShown } from '../ui/keys.ts';
import { ACTIONS, type Command, isAvailable } from './actions.ts';

interface Props {
  readonly app: App;
  readonly command: Command;
  readonly icon?: IconName;
  /** In place of the action's full name. */
  readonly label?: string;
  readonly class?: string;
  readonly pressed?: boolean;
}

/** A button that does what a key does. In a dialog, it closes that first. */
export function CommandButton({ app, command, label, ...rest }: Props): JSX.Element {
  const run = (): void => {
    if (app.Dialog) app.closeDialog();
    ACTIONS[command](app);
  };
  return (
    <Button
      {...rest}
      label={label ?? keyText[app.language].game[command]}
      shortcut={keysShown(app.gameKeys, command, app.language)[0]}
      disabled={!isAvailable(app, command)}
      onClick={run}
    />
  );
}
