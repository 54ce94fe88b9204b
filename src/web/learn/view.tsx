import type { JSX } from 'preact';
import { useChanges } from '../ui/hooks.ts';
import { Progress } from '../ui/progress.tsx';
import { Desk } from './desk.ts';
import { SittingView } from './sitting.tsx';
import { SyllabusView } from './syllabus.tsx';

let desk: Desk | undefined;

/** The page has one desk, made when it is first wanted. */
export function deskFor(...parts: ConstructorParameters<typeof Desk>): Desk {
  desk ??= new Desk(...parts);
  return desk;
}

export function LearnView({ desk }: { readonly desk: Desk }): JSX.Element | null {
  const { tutor } = desk;
  const { start, sitting, sheet, syllabus, jobs } = tutor;
  useChanges(tutor);
  if (sitting && sheet) return <SittingView desk={desk} sitting={sitting} sheet={sheet} />;
  if (!start) return syllabus ? <SyllabusView syllabus={syllabus} /> : null;
  return (
    <div class="learn-wait">
      <Progress job={jobs.slow} onCancel={() => jobs.cancel()} />
    </div>
  );
}
