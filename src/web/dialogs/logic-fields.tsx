import type { JSX } from 'preact';
import { LOGICS } from '../../core/board.ts';
import { NEEDS, type Need } from '../../generator/need.ts';
import { needsText } from '../../messages/needs.ts';
import { skillText } from '../../messages/skill/index.ts';
import { type Rules, withLogic, withNeed } from '../../play/new-game.ts';
import { Field, Select } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

/** How hard a no-guess board may be, and must be. */
export function LogicFields({ rules, onChange }: Props): JSX.Element {
  const { language } = usePreferences();
  const text = needsText[language];
  return (
    <div class="numbers">
      <Field label={text.logic}>
        <Select
          value={rules.logic ?? 'any'}
          options={LOGICS.map((logic) => [logic, text.logics[logic]])}
          onChange={(logic) => onChange(withLogic(rules, logic))}
        />
      </Field>
      <Field label={text.needs}>
        <Select<Need | undefined>
          value={rules.needs}
          options={[undefined, ...NEEDS].map((need) => [
            need,
            need ? skillText[language][need].name : text.nothing,
          ])}
          onChange={(need) => onChange(withNeed(rules, need))}
        />
      </Field>
    </div>
  );
}
