import type { JSX } from 'preact';
import { gameText } from '../../messages/game/index.ts';
import type { SlowJob } from '../../play/jobs.ts';
import { Button } from './button.tsx';
import { usePreferences } from './hooks.ts';

interface Props {
  readonly job: SlowJob | undefined;
  onCancel(): void;
}

export function Progress({ job, onCancel }: Props): JSX.Element | null {
  const { language, text } = usePreferences();
  if (!job) return null;
  const label = gameText[language].activities[job.activity];
  return (
    <div class="progress">
      <span>{label}</span>
      <progress aria-label={label} {...(job.done !== undefined && { value: job.done })} />
      <Button label={text.cancel} onClick={onCancel} />
    </div>
  );
}
