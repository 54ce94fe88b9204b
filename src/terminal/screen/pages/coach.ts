import type { Moment } from '../../../analysis/coach/moments.ts';
import type { LearnStart } from '../../../learn/start.ts';
import { coachText, describeScope } from '../../../messages/coach/index.ts';
import { Coach } from '../../../play/coach.ts';
import { coachLines, describeLink, type FindingLines, INDENT } from '../../records/coach-view.ts';
import type { App } from '../app.ts';
import type { Span } from '../drawing.ts';
import type { Tone } from '../look/look.ts';
import { wrap } from '../panel.ts';
import { describeProgress } from '../progress.ts';
import { Page, type PageContent, type Row, rowsOf, settingRow } from './page.ts';
import { TextPage } from './text-page.ts';

export interface CoachLinks {
  watch(moment: Moment): Promise<void>;
  learn(start: LearnStart): Promise<void>;
}

const WIDEST = 90;

/** The coach's report. A moment opens in the viewer, and a finding's drill in Learn. */
export class CoachPage extends Page {
  readonly #coach: Coach;
  readonly #links: CoachLinks;

  constructor(app: App, links: CoachLinks) {
    super(app);
    this.#links = links;
    this.#coach = new Coach(app);
    this.#coach.subscribe(() => app.redraw());
  }

  show(): void {
    this.app.launchFirst(this.#coach.lookAt());
  }

  hide(): void {
    this.#coach.jobs.cancel();
  }

  protected content(room: number): PageContent {
    const { app } = this;
    const { language, isAscii: ascii, text } = app;
    const { report, jobs } = this.#coach;
    const width = Math.min(room - 1, WIDEST);
    const words = coachText[language];
    const { title } = words;
    const choice = this.#scopeRows();
    if (!report)
      return { title, rows: [...choice, ...rowsOf(wrap(describeProgress(app, jobs.slow), width))] };
    const { basis, findings, table } = coachLines(report, { language, width, ascii });
    const heading = [...basis, ''].map((line): Span[] => [{ text: line, tone: 'faint' }]);
    if (findings.length + choice.length === 0) return { title, heading, rows: rowsOf(tableSpans(table)) };
    const showTable = async (): Promise<void> =>
      app.open(
        new TextPage(app, words.table, (columns) =>
          tableSpans(coachLines(report, { language, width: columns, ascii }).table),
        ),
      );
    return {
      title: findings.length > 0 ? `${title}  ${words.findings}` : title,
      heading,
      rows: [
        ...choice,
        ...findings.flatMap((finding) => this.#rowsOf(finding)),
        this.#link(`${words.table} ›`, 'accent', showTable),
      ],
      shortcuts: [
        { key: '↑↓', label: text.move },
        { key: 'Enter', label: text.menu.pick },
        ...(choice.length > 0 ? [{ key: '←→', label: text.menu.change }] : []),
      ],
    };
  }

  #scopeRows(): Row[] {
    const { language } = this.app;
    const coach = this.#coach;
    const row = settingRow(
      coachText[language].scope,
      coach.scopes,
      coach.scope,
      (scope) => describeScope(scope, language),
      (scope) => void coach.lookAt(scope),
    );
    return coach.scopes.length > 1 ? [row] : [];
  }

  /** The title leads to the skill's lesson. */
  #rowsOf({ skill, title, lines, links }: FindingLines): Row[] {
    const { watch, learn } = this.#links;
    return [
      this.#link(title, 'accent', () => learn({ kind: 'lesson', lesson: skill })),
      ...rowsOf(lines.map((text) => [{ text, tone: 'text' }])),
      ...links.map((link) =>
        this.#link(`${INDENT}${describeLink(link, this.app.language)} ›`, 'strong', () =>
          link.kind === 'moment' ? watch(link.moment) : learn(link),
        ),
      ),
    ];
  }

  #link(text: string, tone: Tone, open: () => Promise<void>): Row {
    return { spans: [{ text, tone }], choose: () => this.app.launchFirst(open()) };
  }
}

function tableSpans(lines: readonly string[]): Span[][] {
  return lines.map((text, index) => [{ text, tone: index === 0 ? 'accent' : 'text' }]);
}
