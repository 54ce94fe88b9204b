import type { JSX } from 'preact';
import { LANGUAGE_NAMES, LANGUAGES } from '../../messages/language.ts';
import { viewText } from '../../messages/web/screens/index.ts';
import { LONG_PRESS_MS } from '../../play/storage/settings.ts';
import { THEMES } from '../../play/storage/stored-format.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Select, Switch } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';
import { Rebinding } from './rebinding.tsx';

const CELL_SIZES = [16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 48, 56, 64];

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const preferences = usePreferences();
  const words = viewText[preferences.language].settings;
  const { shared, browser } = preferences;
  const orElse = <Value,>(fallback: string, values: readonly Value[], nameOf: (value: Value) => string) => [
    [undefined, fallback] as const,
    ...values.map((value) => [value, nameOf(value)] as const),
  ];
  return (
    <Dialog onClose={onClose} title={preferences.text.dialogs.settings} class="settings">
      <Field label={words.language}>
        <Select
          value={shared.language}
          options={orElse(words.automatic, LANGUAGES, (code) => LANGUAGE_NAMES[code])}
          onChange={(language) => preferences.changeShared({ language })}
        />
      </Field>
      <Field label={words.theme}>
        <Select
          value={shared.theme}
          options={orElse(words.automatic, THEMES, (theme) => words.themes[theme])}
          onChange={(theme) => preferences.changeShared({ theme })}
        />
      </Field>
      <Field label={words.cellSize}>
        <Select
          value={browser.cellSize}
          options={orElse(words.fit, CELL_SIZES, (size) => `${size} px`)}
          onChange={(cellSize) => preferences.changeBrowser({ cellSize })}
        />
      </Field>
      <Switch
        label={words.upright}
        checked={browser.upright}
        onChange={(upright) => preferences.changeBrowser({ upright })}
      />
      <Switch
        label={words.leftChord}
        checked={browser.leftChord}
        onChange={(leftChord) => preferences.changeBrowser({ leftChord })}
      />
      <Switch
        label={words.questionMarks}
        checked={shared.questionMarks}
        onChange={(questionMarks) => preferences.changeShared({ questionMarks })}
      />
      <Field label={words.longPress(shared.longPressMs)}>
        <input
          type="range"
          min={LONG_PRESS_MS.least}
          max={LONG_PRESS_MS.most / 2}
          step={25}
          value={shared.longPressMs}
          onInput={({ currentTarget }) =>
            preferences.changeShared({ longPressMs: currentTarget.valueAsNumber })
          }
        />
      </Field>
      <Rebinding />
    </Dialog>
  );
}
