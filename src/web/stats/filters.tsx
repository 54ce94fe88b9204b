import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import { describeChoice, searchText } from '../../messages/search/index.ts';
import { type Finder, type Search, TYPED_FIELDS, type TypedField } from '../../play/finder.ts';
import { Button } from '../ui/button.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { usePreferences } from '../ui/hooks.ts';

interface Props {
  readonly finder: Finder;
  onSearch(search: Search): void;
}

export function Filters({ finder, onSearch }: Props): JSX.Element {
  const { language } = usePreferences();
  const text = searchText[language];
  const [refused, setRefused] = useState<{ field: TypedField; typed: string; error: DemineError }>();
  const change = (changes: Partial<Search>): void => {
    finder.change(changes);
    onSearch(finder.search);
  };
  const type = (field: TypedField, typed: string): void => {
    try {
      change({ [field]: typed.trim() ? typed : undefined });
      setRefused(undefined);
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      setRefused({ field, typed, error });
    }
  };
  const clear = (): void => {
    finder.clear();
    setRefused(undefined);
    onSearch(finder.search);
  };
  return (
    <div class="filters">
      {finder.facets.map(({ field, choices, chosen }) => (
        <Field key={field} label={text.fields[field]}>
          <Select
            value={chosen}
            options={choices.map((choice) => [choice, describeChoice(choice, language)])}
            onChange={change}
          />
        </Field>
      ))}
      {TYPED_FIELDS.map((field) => (
        <Field key={field} label={text.fields[field]}>
          <input
            {...(field === 'since' || field === 'until' ? { type: 'date' } : { inputMode: 'decimal' })}
            value={refused?.field === field ? refused.typed : (finder.search[field] ?? '')}
            aria-invalid={refused?.field === field}
            onInput={({ currentTarget }) => type(field, currentTarget.value)}
          />
        </Field>
      ))}
      <Button label={text.clear} onClick={clear} />
      <p class="fault" role="status">
        {refused && describeError(refused.error, language)}
      </p>
    </div>
  );
}
