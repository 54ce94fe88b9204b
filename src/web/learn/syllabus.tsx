import type { JSX } from 'preact';
import { type Standing, TOP_LEVEL } from '../../learn/progress/levels.ts';
import type { Chapter, Syllabus } from '../../learn/progress/syllabus.ts';
import type { LearnStart } from '../../learn/start.ts';
import { describeLesson, describeStanding, learnText, titleOf } from '../../messages/learn/index.ts';
import { formatAddress } from '../address.ts';
import { usePreferences } from '../ui/hooks.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { pathOf } from './address.ts';

const linkTo = (start: LearnStart): string => formatAddress({ name: 'learn', path: pathOf(start) });

export function SyllabusView({ syllabus }: { readonly syllabus: Syllabus }): JSX.Element {
  const { language } = usePreferences();
  const text = learnText[language];
  const { upNext, due, bestScore, chapters } = syllabus;
  const next = upNext && describeLesson(upNext, language);
  return (
    <div class="syllabus">
      <div class="ways">
        {upNext && next && (
          <a class="way up-next" href={linkTo({ kind: 'lesson', lesson: upNext })}>
            <Icon name="play" />
            <b>{text.upNext(next.name)}</b>
            <span>{next.idea}</span>
          </a>
        )}
        <Way icon="retry" start={{ kind: 'practise' }} about={text.abouts.practise(due)} />
        <Way icon="clock" start={{ kind: 'run' }} about={text.abouts.run(bestScore)} />
      </div>
      <h2>{text.course}</h2>
      <ol>
        {chapters.map((chapter, index) => (
          <ChapterRow key={chapter.lesson} chapter={chapter} number={index + 1} />
        ))}
      </ol>
    </div>
  );
}

function Way({ icon, start, about }: { icon: IconName; start: LearnStart; about: string }): JSX.Element {
  const { language } = usePreferences();
  return (
    <a class="way" href={linkTo(start)}>
      <Icon name={icon} />
      <b>{titleOf(start, language)}</b>
      <span>{about}</span>
    </a>
  );
}

function ChapterRow({ chapter, number }: { chapter: Chapter; number: number }): JSX.Element {
  const { language } = usePreferences();
  const text = learnText[language];
  const { lesson, isDone, standing } = chapter;
  const { name, idea } = describeLesson(lesson, language);
  return (
    <li>
      <a class="chapter" href={linkTo({ kind: 'lesson', lesson })}>
        <i class={isDone ? 'done' : ''} aria-hidden="true">
          {isDone ? '✓' : number}
        </i>
        <b>{name}</b>
        {isDone && <span class="unseen">{text.done}</span>}
        <span class="idea">{idea}</span>
      </a>
      {standing && <DrillLink standing={standing} />}
    </li>
  );
}

function DrillLink({ standing }: { readonly standing: Standing }): JSX.Element {
  const { language } = usePreferences();
  const text = learnText[language];
  const start = { kind: 'drill', skill: standing.skill } as const;
  const facts = [
    titleOf(start, language),
    text.level(standing.level, TOP_LEVEL),
    describeStanding(standing, language),
  ];
  const label = facts.filter(Boolean).join('\n');
  return (
    <a class="button drill" href={linkTo(start)} title={label} aria-label={label}>
      {text.actions.drill}
      <span class="pips">
        {Array.from({ length: TOP_LEVEL }, (_, index) => (
          <i class={index < standing.level ? 'reached' : ''} />
        ))}
      </span>
    </a>
  );
}
