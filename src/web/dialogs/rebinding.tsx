import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keyLabel, keyText } from '../../messages/keys/index.ts';
import { formText } from '../../messages/web/forms.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { type GameAction, keyName } from '../../play/keys.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { keysShown } from '../ui/keys.ts';

/** The keys that a hand rests on during a game. */
const REBINDABLE: readonly GameAction[] = ['open', 'flag', 'chord', 'new'];

export function Rebinding(): JSX.Element {
  const preferences = usePreferences();
  const { language, gameKeys } = preferences;
  const names = keyText[language].game;
  const [displaced, setDisplaced] = useState<{ readonly key: string; readonly action: GameAction }>();
  const firstKeyOf = (action: GameAction): string | undefined => keysShown(gameKeys, action, language)[0];
  const bind = (action: GameAction) => (event: KeyboardEvent) => {
    const key = keyName(event.key, { ctrl: event.ctrlKey, alt: event.altKey, shift: event.shiftKey });
    if (!key || event.metaKey || /tab$|^escape$/.test(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    const holder = gameKeys.actionFor(key);
    setDisplaced(holder && holder !== action ? { key, action: holder } : undefined);
    const others = Object.entries(preferences.shared.keys).filter(([, bound]) => !bound.includes(key));
    preferences.changeShared({ keys: { ...Object.fromEntries(others), [action]: [key] } });
  };
  const restore = (): void => {
    setDisplaced(undefined);
    preferences.changeShared({ keys: {} });
  };
  return (
    <fieldset class="mouse-only">
      <legend>{viewText[language].settings.keys}</legend>
      <div class="numbers">
        {REBINDABLE.map((action) => (
          <Field key={action} label={names[action]}>
            <input readOnly value={firstKeyOf(action) ?? ''} onKeyDown={bind(action)} />
          </Field>
        ))}
        <Button
          class="quiet icon-only"
          icon="retry"
          label={viewText[language].settings.resetKeys}
          onClick={restore}
        />
      </div>
      <p class="displaced" role="status">
        {displaced &&
          formText[language].keyTaken(
            keyLabel(displaced.key, language),
            names[displaced.action],
            firstKeyOf(displaced.action),
          )}
      </p>
    </fieldset>
  );
}
