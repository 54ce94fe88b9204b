import type { Moment } from '../../analysis/coach/moments.ts';
import type { CoachReport, Finding } from '../../analysis/coach/report.ts';
import {
  type CoachColumn,
  cellsOf,
  coachText,
  describeAverage,
  describeBasis,
  describeFinding,
  describeMoment,
  describePractice,
} from '../../messages/coach/index.ts';
import type { Language } from '../../messages/language.ts';
import { skillText } from '../../messages/skill/index.ts';
import { clipToWidth, textWidth, wrapText } from '../text-width.ts';
import { aligned, GAP, rowsOf, type Typesetting } from './view.ts';

/** Each front end has its own way to open a moment, a drill or a lesson. */
export type CoachLink =
  | { readonly kind: 'moment'; readonly moment: Moment }
  | { readonly kind: 'drill'; readonly skill: Finding['skill'] };

export interface FindingLines {
  readonly skill: Finding['skill'];
  readonly title: string;
  readonly lines: readonly string[];
  readonly links: readonly CoachLink[];
}

export interface CoachLines {
  readonly basis: readonly string[];
  readonly findings: readonly FindingLines[];
  /** With its heading and its key, and then how practice has told. */
  readonly table: readonly string[];
}

export const INDENT = '   ';

/** The columns that a narrow window does without, the first to go first. */
const SPARE: readonly CoachColumn[] = ['share', 'losses', 'trend', 'moves', 'mistakes'];

export function coachLines(report: CoachReport, view: Typesetting): CoachLines {
  const { language, width } = view;
  const findings = report.findings.map(
    (finding, index): FindingLines => ({
      skill: finding.skill,
      title: `${index + 1}. ${skillText[language][finding.skill].name}`,
      lines: wrapText(describeFinding(finding, report, language), width - INDENT.length).map(
        (line) => INDENT + line,
      ),
      links: [
        ...finding.moments.map((moment): CoachLink => ({ kind: 'moment', moment })),
        { kind: 'drill', skill: finding.skill },
      ],
    }),
  );
  const notes = [coachText[language].legend, ...describePractice(report, language)].flatMap((note) =>
    wrapText(note, width),
  );
  return {
    basis: [describeBasis(report, language), describeAverage(report, language)]
      .filter(Boolean)
      .flatMap((text) => wrapText(text, width)),
    findings,
    table: report.skills.length === 0 ? [] : [...tableLines(report, view), ...notes],
  };
}

export function describeLink(link: CoachLink, language: Language): string {
  return link.kind === 'moment' ? describeMoment(link.moment, language) : coachText[language].practise;
}

function tableLines(report: CoachReport, { language, width }: Typesetting): string[] {
  const { columns: names } = coachText[language];
  const rows = report.skills.map((row) => cellsOf(row, report, language));
  const columns = new Map(
    (Object.keys(names) as CoachColumn[]).map((name) => [
      name,
      aligned(
        [names[name], ...rows.map((row) => row[name])],
        name === 'skill' || name === 'trend' ? 'left' : 'right',
      ),
    ]),
  );
  const fits = (): boolean => textWidth(Array.from(columns.values(), ([top]) => top).join(GAP)) <= width;
  for (const spare of SPARE) if (!fits()) columns.delete(spare);
  return rowsOf([...columns.values()]).map((line) => clipToWidth(line, width));
}
