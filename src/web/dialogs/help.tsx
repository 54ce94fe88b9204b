import type { JSX } from 'preact';
import { keyText } from '../../messages/keys/index.ts';
import { guideText } from '../../messages/web/guide.ts';
import type { Keymap } from '../../play/keys.ts';
import { Dialog } from '../ui/dialog.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { keysShown } from '../ui/keys.ts';
import { Region } from '../ui/region.tsx';

/** The page has no quitting, and its history is on the statistics view. */
const NOT_HERE = ['quit', 'history', 'coach', 'summary'];

export function HelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { language, gameKeys, viewerKeys } = usePreferences();
  const guide = guideText[language];
  const keysOf = <Action extends string>(
    keymap: Keymap<Action>,
    names: Record<Action, string>,
  ): JSX.Element => (
    <dl class="keys">
      {keymap.actions
        .filter((action) => !NOT_HERE.includes(action))
        .map((action) => (
          <div key={action}>
            <dt>{names[action]}</dt>
            <dd>
              <Keys keys={keysShown(keymap, action, language)} />
            </dd>
          </div>
        ))}
    </dl>
  );
  return (
    <Dialog onClose={onClose} title={keyText[language].game.help} class="help">
      <Region label={keyText[language].game.help}>
        {guide.topics(keysShown(gameKeys, 'flag', language)[0]).map(([title, words]) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{words}</p>
          </div>
        ))}
        {keysOf(gameKeys, keyText[language].game)}
        <h3>{guide.reviewKeys}</h3>
        {keysOf(viewerKeys, keyText[language].viewer)}
      </Region>
    </Dialog>
  );
}

function Keys({ keys }: { readonly keys: readonly string[] }): JSX.Element {
  const { language } = usePreferences();
  if (keys.length === 0) return <small>{guideText[language].noKey}</small>;
  return (
    <>
      {keys.map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </>
  );
}
