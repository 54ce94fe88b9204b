// The course and the drills, by typed lines.
import { DemineError } from '../../core/errors.ts';
import { cellAt } from '../../core/grid.ts';
import { TOP_LEVEL } from '../../learn/progress/levels.ts';
import type { Chapter, Syllabus } from '../../learn/progress/syllabus.ts';
import type { LearnAction, Sheet } from '../../learn/sheet.ts';
import type { LearnStart } from '../../learn/start.ts';
import { describeError } from '../../messages/errors/index.ts';
import {
  describeLesson,
  describeSheet,
  describeStanding,
  learnText,
  titleOf,
} from '../../messages/learn/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import { moveOn } from '../../play/learn/input.ts';
import type { Sitting } from '../../play/learn/sitting.ts';
import { Tutor } from '../../play/learn/tutor.ts';
import type { Surroundings } from '../../play/table.ts';
import type { Voice } from './board-page.ts';
import { choose } from './choosers.ts';
import { sheetLines, WORD_OF } from './sheet-lines.ts';
import { readTyped } from './typed.ts';

/** Resolves to whether the player asked to play. Begun on a sitting, it ends with that, unless the course is asked for. */
export async function learnByLines(
  first: LearnStart | undefined,
  surroundings: Surroundings,
  voice: Voice,
): Promise<boolean> {
  const tutor = new Tutor(surroundings);
  try {
    return await new TypedLessons(tutor, voice).run(first);
  } finally {
    tutor.close();
    await tutor.jobs.settled();
  }
}

class TypedLessons {
  readonly #tutor: Tutor;
  readonly #voice: Voice;

  constructor(tutor: Tutor, voice: Voice) {
    this.#tutor = tutor;
    this.#voice = voice;
  }

  async run(first: LearnStart | undefined): Promise<boolean> {
    const tutor = this.#tutor;
    let hasSyllabus = first === undefined;
    for (await this.#settle(tutor.open(first)); ; ) {
      const { sitting, sheet, syllabus } = tutor;
      if (!sitting || !sheet) {
        const start = syllabus && (await this.#chooseStart(syllabus));
        if (!start) return false;
        hasSyllabus = true;
        await this.#settle(tutor.open(start));
        continue;
      }
      const action = await (sheet.board ? this.#takeTurn(sitting, sheet) : this.#chooseWayOn(sheet));
      if (action === 'play') return true;
      if (action === 'leave' && !hasSyllabus) return false;
      if (action) await this.#settle(action === 'leave' ? tutor.open() : tutor.act(action));
    }
  }

  async #settle(work: Promise<void>): Promise<void> {
    const tutor = this.#tutor;
    await this.#voice.dialogue.waitFor(tutor, this.#voice.language, () => tutor.jobs.cancel());
    await work;
  }

  async #chooseStart(syllabus: Syllabus): Promise<LearnStart | undefined> {
    const { language } = this.#voice;
    const text = learnText[language];
    const { upNext, due, bestScore, chapters } = syllabus;
    const way = (start: LearnStart, about: string) =>
      [`${titleOf(start, language)} - ${about}`, start] as const;
    const chosen = await choose<LearnStart | Chapter>(this.#voice, [
      ...(upNext
        ? [[text.upNext(describeLesson(upNext, language).name), { kind: 'lesson', lesson: upNext }] as const]
        : []),
      way({ kind: 'practise' }, text.abouts.practise(due)),
      way({ kind: 'run' }, text.abouts.run(bestScore)),
      ...chapters.map((chapter) => [this.#labelOf(chapter), chapter] as const),
    ]);
    if (!chosen || 'kind' in chosen) return chosen;
    const { lesson, standing } = chosen;
    if (!standing) return { kind: 'lesson', lesson };
    const start = await choose<LearnStart>(
      this.#voice,
      [
        [text.lesson, { kind: 'lesson', lesson }],
        [text.actions.drill, { kind: 'drill', skill: standing.skill }],
      ],
      describeLesson(lesson, language).idea,
    );
    return start ?? this.#chooseStart(syllabus);
  }

  #labelOf({ lesson, isDone, standing }: Chapter): string {
    const { language } = this.#voice;
    const text = learnText[language];
    const level = standing?.level
      ? [text.level(standing.level, TOP_LEVEL), describeStanding(standing, language)]
      : [];
    return [describeLesson(lesson, language).name, ...(isDone ? [text.done] : []), ...level].join(' - ');
  }

  async #chooseWayOn(sheet: Sheet): Promise<LearnAction | 'leave'> {
    const { language } = this.#voice;
    const choices = sheet.actions.map((action) => [learnText[language].actions[action], action] as const);
    return (
      (await choose(this.#voice, choices, describeSheet(sheet, 'typed', language).join('\n'))) ?? 'leave'
    );
  }

  /** Shows the sheet, and asks until a line means something. A move is made here, and an action is handed back. */
  async #takeTurn(sitting: Sitting, sheet: Sheet): Promise<LearnAction | 'leave' | undefined> {
    const { dialogue, language } = this.#voice;
    for (let complaint: string[] = []; ; ) {
      await dialogue.show((room) => sheetLines(sitting, sheet, complaint, this.#voice, room));
      const line = await dialogue.ask('>');
      if (line === undefined) return 'leave';
      try {
        return await this.#follow(line, sheet);
      } catch (error) {
        if (error instanceof NotUnderstood) complaint = [plainText[language].badChoice(line.trim())];
        else if (error instanceof DemineError && error.code === 'off-board')
          complaint = [describeError(error, language)];
        else throw error;
      }
    }
  }

  async #follow(line: string, { board, actions }: Sheet): Promise<LearnAction | 'leave' | undefined> {
    const typed = readTyped(line);
    if (typed.kind === 'blank') return board?.takesMoves ? undefined : actions[0];
    if (typed.kind === 'word') {
      if (typed.word === 'quit' || typed.word === 'menu') return 'leave';
      const action = actions.find((each) => WORD_OF[each] === typed.word);
      if (action || typed.word === 'help') return action;
    }
    const isMove = typed.kind === 'cell' && typed.verb !== 'view' && typed.verb !== 'look';
    if (!isMove || !board?.takesMoves || typed.column === undefined) throw new NotUnderstood();
    const cell = cellAt(board, typed.row, typed.column);
    await this.#settle(this.#tutor.play(moveOn(board, cell, typed.verb === 'flag' ? 'flag' : 'open')));
    return undefined;
  }
}

class NotUnderstood extends Error {}
