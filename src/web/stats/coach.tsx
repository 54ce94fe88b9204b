import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CoachReport, Finding } from '../../analysis/coach/report.ts';
import type { Scope } from '../../analysis/coach/scope.ts';
import type { GameSummary } from '../../analysis/statistics.ts';
import {
  type CoachColumn,
  cellsOf,
  coachText,
  describeAverage,
  describeBasis,
  describeFinding,
  describeMoment,
  describePractice,
  describeScope,
} from '../../messages/coach/index.ts';
import { skillText } from '../../messages/skill/index.ts';
import { Coach } from '../../play/coach.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Navigation } from '../navigation.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { useChanges, usePreferences, useRemembered } from '../ui/hooks.ts';
import { Progress } from '../ui/progress.tsx';
import { Region } from '../ui/region.tsx';
import './coach.css';

interface Props {
  readonly surroundings: Surroundings;
  readonly navigation: Navigation;
  /** A new list is the sign that there may be more to judge. */
  readonly games: readonly GameSummary[];
}

/** So that Back finds the report where it was, while it is brought up to date. */
const coaches = new WeakMap<Surroundings, Coach>();

export function CoachCard({ surroundings, navigation, games }: Props): JSX.Element {
  const { language } = usePreferences();
  const text = coachText[language];
  const coach = coaches.get(surroundings) ?? new Coach(surroundings);
  coaches.set(surroundings, coach);
  const [chosen, setChosen] = useRemembered<Scope>('coach scope', {});
  useChanges(coach);
  useLayoutEffect(() => {
    void coach.lookAt(chosen);
    return () => coach.jobs.cancel();
  }, [coach, games, chosen]);
  const { report, scope, scopes } = coach;
  return (
    <section class="card coach" aria-label={text.title}>
      <div class="row">
        <h2>{text.title}</h2>
        {scopes.length > 1 && (
          <Select
            label={text.scope}
            value={scope}
            options={scopes.map((each) => [each, describeScope(each, language)])}
            onChange={setChosen}
          />
        )}
      </div>
      {report && <Report report={report} navigation={navigation} />}
      {!report && !coach.jobs.isRunning('coaching') && (
        <Button label={text.goOn} onClick={() => coach.lookAt()} />
      )}
      <Progress job={coach.jobs.slow} onCancel={() => coach.jobs.cancel()} />
    </section>
  );
}

interface ReportProps {
  readonly report: CoachReport;
  readonly navigation: Navigation;
}

function Report({ report, navigation }: ReportProps): JSX.Element {
  const { language } = usePreferences();
  const text = coachText[language];
  const { findings, skills } = report;
  return (
    <>
      <p class="tip">{describeBasis(report, language)}</p>
      {report.timeMs > 0 && <p>{describeAverage(report, language)}</p>}
      {findings.length > 0 && (
        <ol class="findings" aria-label={text.findings}>
          {findings.map((finding) => (
            <FindingCard key={finding.skill} finding={finding} report={report} navigation={navigation} />
          ))}
        </ol>
      )}
      {describePractice(report, language).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {skills.length > 0 && <SkillTable report={report} />}
    </>
  );
}

function FindingCard({
  finding,
  report,
  navigation,
}: ReportProps & { readonly finding: Finding }): JSX.Element {
  const { language } = usePreferences();
  const text = coachText[language];
  const { skill, moments } = finding;
  return (
    <li>
      <h3>{skillText[language][skill].name}</h3>
      <p>{describeFinding(finding, report, language)}</p>
      {moments.map((moment) => (
        <Button
          key={moment.game}
          class="quiet moment"
          icon="search"
          label={describeMoment(moment, language)}
          onClick={() => navigation.show('review', [moment.game, String(moment.eventIndex)])}
        />
      ))}
      <div class="row">
        <Button
          class="primary"
          label={text.practise}
          onClick={() => navigation.show('learn', ['drill', skill])}
        />
        <Button label={text.lesson} onClick={() => navigation.show('learn', ['lesson', skill])} />
      </div>
    </li>
  );
}

function SkillTable({ report }: Pick<ReportProps, 'report'>): JSX.Element {
  const { language } = usePreferences();
  const text = coachText[language];
  const [isOpen, setIsOpen] = useRemembered('coach table', false);
  const [, ...figures] = Object.keys(text.columns) as CoachColumn[];
  const longestMs = Math.max(1, ...report.skills.map(({ timeMs }) => timeMs));
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{text.table}</summary>
      <Region label={text.table}>
        <table>
          <thead>
            <tr>
              {Object.values(text.columns).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {report.skills.map((row) => {
              const cells = cellsOf(row, report, language);
              return (
                <tr key={row.skill}>
                  <th scope="row" style={{ '--share': `${(100 * row.timeMs) / longestMs}%` }}>
                    {cells.skill}
                  </th>
                  {figures.map((column) => (
                    <td key={column}>{cells[column]}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Region>
      <p class="tip">{text.legend}</p>
    </details>
  );
}
