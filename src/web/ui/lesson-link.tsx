import type { JSX } from 'preact';
import type { Lesson } from '../../learn/course/lessons.ts';
import { formatAddress } from '../address.ts';

export function LessonLink({
  lesson,
  label,
}: {
  readonly lesson: Lesson;
  readonly label: string;
}): JSX.Element {
  return (
    <a class="lesson-link" href={formatAddress({ name: 'learn', path: ['lesson', lesson] })}>
      {label}
    </a>
  );
}
