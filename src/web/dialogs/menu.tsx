import type { JSX } from 'preact';
import { keyText } from '../../messages/keys/index.ts';
import type { App } from '../app.ts';
import { CommandButton } from '../game/command-button.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** All that a narrow screen has no room for. */
export function MenuDialog({ app }: { readonly app: App }): JSX.Element {
  const { text, language } = app;
  return (
    <Dialog app={app} title={keyText[language].game.menu}>
      <div class="list">
        {app.view.name === 'play' && (
          <>
            <CommandButton
              app={app}
              class="quiet"
              command="custom"
              icon="play"
              label={keyText[language].game.new}
            />
            <CommandButton app={app} class="quiet" command="retry" icon="retry" />
            <CommandButton app={app} class="quiet" command="redo" icon="redo" />
            <CommandButton app={app} class="quiet" command="share" icon="share" label={text.dialogs.share} />
          </>
        )}
        <CommandButton app={app} class="quiet" command="enter-code" icon="open" label={text.dialogs.open} />
        <Button
          class="quiet"
          icon="settings"
          label={text.dialogs.settings}
          onClick={() => app.openDialog('settings')}
        />
        <CommandButton app={app} class="quiet" command="help" icon="help" />
      </div>
    </Dialog>
  );
}
