import type { JSX } from 'preact';
import { FLAG, HIDDEN } from '../../core/position.ts';
import { gameText } from '../../messages/game/index.ts';
import { studyText } from '../../messages/study/index.ts';
import type { Brush, Study } from '../../play/study/study.ts';
import { Button } from '../ui/button.tsx';
import { usePreferences } from '../ui/hooks.ts';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function Brushes({ study }: { readonly study: Study }): JSX.Element {
  const { language } = usePreferences();
  const { faces } = gameText[language];
  const choice = (brush: Brush): { pressed: boolean; onClick: () => void } => ({
    pressed: study.brush === brush,
    onClick: () => study.choose(brush),
  });
  return (
    <fieldset class="brushes" aria-label={studyText[language].brush}>
      <Button icon="hint" label={studyText[language].ask} {...choice('ask')} />
      <Button class="icon-only" icon="cover" label={faces.hidden} {...choice(HIDDEN)} />
      <Button class="icon-only" icon="flag" label={faces.flag} {...choice(FLAG)} />
      <div class="digits">
        {NUMBERS.map((number) => (
          <Button key={number} label={String(number)} {...choice(number)} />
        ))}
      </div>
    </fieldset>
  );
}
