import type { JSX } from 'preact';
import { keyText } from '../../messages/keys/index.ts';
import { CommandButton } from '../game/command-button.tsx';
import type { Commands } from '../game/commands.ts';
import type { Navigation } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly commands: Commands;
  readonly navigation: Navigation;
}

/** All that a narrow screen has no room for. */
export function MenuDialog({ commands, navigation }: Props): JSX.Element {
  const { text, language } = usePreferences();
  return (
    <Dialog onClose={navigation.closeDialog} title={keyText[language].game.menu}>
      <div class="list">
        {navigation.view.name === 'play' && (
          <>
            <CommandButton
              commands={commands}
              class="quiet"
              command="custom"
              icon="play"
              label={keyText[language].game.new}
            />
            <CommandButton commands={commands} class="quiet" command="retry" icon="retry" />
            <CommandButton commands={commands} class="quiet" command="redo" icon="redo" />
            <CommandButton
              commands={commands}
              class="quiet"
              command="share"
              icon="share"
              label={text.dialogs.share}
            />
          </>
        )}
        <CommandButton
          commands={commands}
          class="quiet"
          command="enter-code"
          icon="open"
          label={text.dialogs.open}
        />
        <Button
          class="quiet"
          icon="settings"
          label={text.dialogs.settings}
          onClick={() => navigation.openDialog('settings')}
        />
        <CommandButton commands={commands} class="quiet" command="help" icon="help" />
      </div>
    </Dialog>
  );
}
