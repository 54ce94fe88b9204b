// The course's two lists: its lessons, and the ways on from a sitting.
import { TOP_LEVEL } from '../../../learn/progress/levels.ts';
import type { Chapter } from '../../../learn/progress/syllabus.ts';
import type { LearnAction } from '../../../learn/sheet.ts';
import type { LearnStart } from '../../../learn/start.ts';
import {
  describeLesson,
  describeSheet,
  describeStanding,
  learnText,
  titleOf,
} from '../../../messages/learn/index.ts';
import type { Sitting } from '../../../play/learn/sitting.ts';
import type { Tutor } from '../../../play/learn/tutor.ts';
import { padToWidth } from '../../text-width.ts';
import type { App } from '../app.ts';
import { mainKey } from '../bars.ts';
import { Page, type PageContent, type Row } from '../pages/page.ts';
import { say, wrap } from '../panel.ts';

const NAME_WIDTH = 22;
const PROSE_WIDTH = 64;

export class SyllabusPage extends Page {
  readonly #tutor: Tutor;

  constructor(app: App, tutor: Tutor) {
    super(app);
    this.#tutor = tutor;
  }

  protected content(width: number): PageContent {
    const { language, text: screen, gameKeys, notices } = this.app;
    const text = learnText[language];
    const { syllabus } = this.#tutor;
    if (!syllabus) return { title: text.title, rows: [] };
    const { upNext, due, bestScore, chapters } = syllabus;
    const way = (start: LearnStart, about: string): Row => ({
      spans: [
        { text: padToWidth(titleOf(start, language), NAME_WIDTH), tone: 'strong' },
        { text: about, tone: 'faint' },
      ],
      choose: () => this.#open(start),
    });
    const next = upNext && {
      spans: [{ text: text.upNext(describeLesson(upNext, language).name), tone: 'accent' as const }],
      choose: () => this.#open({ kind: 'lesson', lesson: upNext }),
    };
    return {
      title: text.title,
      heading: wrap(say('bad', ...notices.show(language)), width),
      rows: [
        ...(next ? [next] : []),
        way({ kind: 'practise' }, text.abouts.practise(due)),
        way({ kind: 'run' }, text.abouts.run(bestScore)),
        { spans: [] },
        ...chapters.map((chapter) => this.#chapterRow(chapter)),
      ],
      shortcuts: [
        { key: '↑↓', label: screen.move },
        { key: 'Enter', label: text.lesson },
        {
          key: mainKey(gameKeys, 'right', language),
          label: text.actions.drill,
          onClick: () => this.key('right'),
        },
      ],
    };
  }

  #chapterRow({ lesson, isDone, standing }: Chapter): Row {
    const { language, look } = this.app;
    const { played, unplayed, safe } = look.glyphs;
    return {
      spans: [
        { text: isDone ? `${safe} ` : '  ', tone: 'good' },
        { text: padToWidth(describeLesson(lesson, language).name, NAME_WIDTH - 2), tone: 'text' },
        { text: standing ? played.repeat(standing.level) : '', tone: 'accent' },
        {
          text: standing
            ? `${unplayed.repeat(TOP_LEVEL - standing.level)} ${learnText[language].level(standing.level, TOP_LEVEL)}  `
            : '',
          tone: 'faint',
        },
        { text: standing ? describeStanding(standing, language) : '', tone: 'faint' },
      ],
      choose: () => this.#open({ kind: 'lesson', lesson }),
      onRight: standing && (() => this.#open({ kind: 'drill', skill: standing.skill })),
    };
  }

  #open(start: LearnStart): void {
    this.app.launchFirst(this.#tutor.open(start));
  }
}

export class SummaryPage extends Page {
  readonly sitting: Sitting;
  readonly #onAction: (action: LearnAction) => void;

  constructor(app: App, sitting: Sitting, onAction: (action: LearnAction) => void) {
    super(app);
    this.sitting = sitting;
    this.#onAction = onAction;
  }

  protected content(width: number): PageContent {
    const { language, text, table } = this.app;
    const { sheet, start } = this.sitting;
    const { actions, backToGame } = learnText[language];
    const [result, ...more] = sheet ? describeSheet(sheet, 'mouse', language) : [];
    const paragraphs = [
      ...say('accent', result),
      [],
      ...more.flatMap((words) => [...say('text', words), []]),
    ];
    return {
      title: titleOf(start, language),
      heading: wrap(paragraphs, Math.min(width, PROSE_WIDTH)),
      rows: (sheet?.actions ?? []).map((action) => ({
        spans: [
          { text: action === 'play' && table.round.isUnderWay ? backToGame : actions[action], tone: 'text' },
        ],
        choose: () => this.#onAction(action),
      })),
      shortcuts: [
        { key: '↑↓', label: text.move },
        { key: 'Enter', label: text.menu.pick },
      ],
    };
  }
}
