import { type Cell, coordinatesOf, type Size } from '../../core/grid.ts';
import type { Lesson } from '../../learn/course/lessons.ts';
import type { Lapse } from '../../learn/mistakes.ts';
import type { Standing } from '../../learn/progress/levels.ts';
import type { Slip } from '../../learn/puzzles/attempt.ts';
import type { Saying, Sheet, SittingResult } from '../../learn/sheet.ts';
import type { LearnStart } from '../../learn/start.ts';
import type { Mark } from '../../solver/proof/frames/marks.ts';
import { cellLabelOf, clockLabel, percentLabel } from '../figures.ts';
import type { Catalog, Language } from '../language.ts';
import { describeFrame, describeFrameAloud } from '../proof/index.ts';
import { skillText } from '../skill/index.ts';
import { en, type HowTo, type LearnText } from './en.ts';
import { zhHans } from './zh-hans.ts';
import { zhHant } from './zh-hant.ts';

export const learnText: Catalog<LearnText> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** What the player makes moves with. Keys are given by their labels. */
export type InputDevice =
  'touch' | 'flag-mode' | 'mouse' | 'typed' | { readonly open: string; readonly flag: string };

/** A lesson's name, and its idea in a sentence. */
export function describeLesson(lesson: Lesson, language: Language): { name: string; idea: string } {
  const { lessonNames, lessonIdeas } = learnText[language];
  if (lesson === 'basics' || lesson === 'guess' || lesson === 'fifty-fifty' || lesson === 'clicks')
    return { name: lessonNames[lesson], idea: lessonIdeas[lesson] };
  return skillText[language][lesson];
}

export function titleOf(start: LearnStart, language: Language): string {
  const text = learnText[language];
  if (start.kind === 'lesson') return describeLesson(start.lesson, language).name;
  return start.kind === 'drill'
    ? text.drillOf(skillText[language][start.skill].name)
    : text.sittings[start.kind];
}

/** How a skill's latest puzzles went. Empty if there were none. */
export function describeStanding({ answers, right, medianMs }: Standing, language: Language): string {
  const seconds = medianMs === undefined ? undefined : (medianMs / 1000).toFixed(1);
  return answers === 0 ? '' : learnText[language].standing(right, answers, seconds);
}

/** The figures that stand over a board: how far the sitting has come, and what there is to count. */
export function describeCounters(
  sitting: { index: number; plan: { length: number }; run?: { score: number; leftMs: number } },
  { board }: Sheet,
  language: Language,
): string[] {
  const text = learnText[language];
  const { index, plan, run } = sitting;
  if (!board) return [];
  return [
    ...(board.minesLeft === undefined ? [] : [text.minesLeft(board.minesLeft)]),
    ...(board.clicks ? [text.clicksLeft(board.clicks.allowed - board.clicks.made)] : []),
    ...(run ? [text.score(run.score), clockLabel(run.leftMs + 999)] : [text.step(index + 1, plan.length)]),
  ];
}

/** A sheet's words, a paragraph each. */
export function describeSheet({ saying, board }: Sheet, controls: InputDevice, language: Language): string[] {
  if (saying.kind === 'summary') return describeSummary(saying, language);
  const parts = sentencesOf(saying, board as Size, controls, language);
  return [parts.filter(Boolean).join(learnText[language].between)];
}

/** The same for someone who cannot see the marks, with their cells by row and column. */
export function describeSheetAloud(sheet: Sheet, controls: InputDevice, language: Language): string {
  const { saying, board } = sheet;
  const { aloud, between } = learnText[language];
  if (board && saying.kind === 'frame') return describeFrameAloud(saying.frame, board, language);
  const words = describeSheet(sheet, controls, language);
  if (!board || saying.kind === 'more' || saying.kind === 'solved') return words.join(between);
  const list = (say: (cells: string) => string, cells: readonly Cell[]): string[] =>
    cells.length > 0 ? [say(cells.map((cell) => cellLabelOf(board, cell)).join(aloud.comma))] : [];
  const marks = (kind: Mark['kind']): Cell[] =>
    [...board.marks.keys()].filter((cell) => board.marks.get(cell)?.kind === kind);
  return [
    ...words,
    ...list(aloud.clue, marks('clue')),
    ...list(aloud.marked, board.marked),
    ...list(aloud.safe, saying.kind === 'refuted' ? [] : marks('safe')),
    ...list(saying.kind === 'refuted' ? aloud.mines : aloud.certainMines, marks('mine')),
  ].join(between);
}

type Kinds<Kind> = Extract<Saying, { kind: Kind }>;

function sentencesOf(
  saying: Exclude<Saying, { kind: 'summary' }>,
  size: Size,
  controls: InputDevice,
  language: Language,
): string[] {
  const text = learnText[language];
  switch (saying.kind) {
    case 'exercise':
    case 'guided':
      return instructions(saying, size, controls, text);
    case 'exercised':
      return [describeOutcome(saying, text)];
    case 'opened-mine':
      return [text.openedMine];
    case 'opening':
      return [text.openings[saying.lesson]];
    case 'ask':
      return [saying.lapse ? describeLapse(saying.lapse, text) : '', text.asks[saying.goal]];
    case 'more':
      return [text.more(saying.count)];
    case 'hint':
      return [saying.skill === 'total' ? '' : text.lookAtClues, skillText[language][saying.skill].idea];
    case 'solved':
    case 'answer':
      return [text[saying.kind](skillText[language][saying.skill].name)];
    case 'refuted':
      return [describeSlip(saying.slip, text)];
    case 'frame':
      return [describeFrame(saying.frame, language)];
    case 'guess':
      return [describeGuessed(saying, text)];
    case 'fifty-fifty':
      return [saying.isRight ? text.spotted : text.notSpotted];
  }
}

function instructions(
  saying: Kinds<'exercise' | 'guided'>,
  size: Size,
  controls: InputDevice,
  text: LearnText,
): string[] {
  const how = howTo(
    controls,
    saying.cell === undefined ? '' : coordinatesOf(size, saying.cell).join(' '),
    text,
  );
  if (saying.kind === 'exercise')
    return [
      saying.stray ? text.astray[saying.stray] : '',
      text.exercises[saying.id](how, controls === 'typed' ? '' : text.blank),
    ];
  const action = saying.action === 'question' ? 'flag' : saying.action;
  const reason = saying.hasClue ? text.guidedBecause[action === 'flag' ? 'crowded' : 'satisfied'] : '';
  return [reason, text.guided[action], how[action === 'unflag' ? 'flag' : action]];
}

function howTo(controls: InputDevice, cell: string, { howTo }: LearnText): HowTo {
  if (controls === 'typed') return howTo.typed(cell);
  if (controls === 'flag-mode') return { ...howTo.touch, open: howTo.touch.flag, flag: howTo.touch.open };
  return typeof controls === 'string' ? howTo[controls] : howTo.keys(controls.open, controls.flag);
}

function describeOutcome({ outcome, fewest }: Kinds<'exercised'>, text: LearnText): string {
  if (outcome === 'done') return fewest ? text.wonInClicks(fewest) : text.won;
  return outcome === 'lost' ? text.lost : text.tooManyClicks;
}

function describeGuessed({ isRight, risk, least }: Kinds<'guess'>, text: LearnText): string {
  if (risk === undefined) return text.bestGuess(percentLabel(least));
  return isRight
    ? text.guessedWell(percentLabel(risk))
    : text.guessedBadly(percentLabel(risk), percentLabel(least));
}

function describeLapse(lapse: Lapse, { lapses }: LearnText): string {
  return lapse.kind === 'wait' ? lapses.wait(Math.round(lapse.durationMs / 1000)) : lapses[lapse.kind];
}

function describeSlip({ isMine, isCertain }: Slip, { refuted }: LearnText): string {
  if (isCertain) return isMine ? refuted.safe : refuted.mine;
  return isMine ? refuted.mayBeSafe : refuted.mayBeMine;
}

function describeSummary(summary: SittingResult, language: Language): string[] {
  const text = learnText[language];
  const { asked, right, lesson, bestBefore, risen, hadMistakes } = summary;
  if (summary.hadNothing) return [text.nothingMissed];
  const result = [];
  if (lesson) result.push(text.lessonDone);
  if (bestBefore !== undefined) {
    result.push(text.runOver(right));
    if (right > bestBefore) result.push(text.newBest);
    else if (bestBefore > 0) result.push(text.best(bestBefore));
  } else if (asked > 0 || !lesson) result.push(text.tally(right, asked));
  return [
    result.join(text.between),
    ...(lesson ? [text.morals[lesson]] : []),
    ...risen.map(({ skill, level }) => text.levelUp(skillText[language][skill].name, level)),
    ...(hadMistakes ? [text.comesBack] : []),
  ];
}
