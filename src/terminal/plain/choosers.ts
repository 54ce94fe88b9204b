// The menus under the main one. Each resolves to `undefined` if the player goes back or the input ends.
import { type Board, LEVEL_NAMES, LEVELS, LOGICS, MODES, type Mode } from '../../core/board.ts';
import { DemineError } from '../../core/errors.ts';
import { NEEDS, type Need } from '../../generator/need.ts';
import { describeError } from '../../messages/errors/index.ts';
import { boardLabel } from '../../messages/figures.ts';
import { gameText } from '../../messages/game/index.ts';
import { needsText } from '../../messages/needs.ts';
import { plainText } from '../../messages/plain/index.ts';
import { skillText } from '../../messages/skill/index.ts';
import { describeUnfinished, unfinishedText } from '../../messages/unfinished.ts';
import type { GameChoice } from '../../play/dealer.ts';
import { modeToAsk, type Rules, withLogic, withNeed } from '../../play/new-game.ts';
import type { Table } from '../../play/table.ts';
import { parseTypedBoard } from '../../play/typed-board.ts';
import type { Voice } from './board-page.ts';
import { loneNumber, readTyped } from './typed.ts';

export async function chooseBoard(voice: Voice): Promise<GameChoice | undefined> {
  const { menu } = plainText[voice.language];
  const { levels } = gameText[voice.language];
  const choice = await choose<Board | 'custom' | 'daily'>(voice, [
    ...LEVEL_NAMES.map((level) => [`${levels[level]} ${boardLabel(LEVELS[level])}`, LEVELS[level]] as const),
    [menu.custom, 'custom'],
    [menu.daily, 'daily'],
  ]);
  if (choice === 'daily') return { kind: choice };
  const board = choice === 'custom' ? await askForSize(voice) : choice;
  return board && { kind: 'board', board };
}

/** Every unfinished game, each with Resume and Discard. */
export async function chooseUnfinished(table: Table, voice: Voice): Promise<GameChoice | undefined> {
  const { language } = voice;
  const words = unfinishedText[language];
  const { resume: resumeLabel } = gameText[language];
  for (;;) {
    const games = await table.unfinished();
    if (games.length === 0) return undefined;
    const game = await choose(
      voice,
      games.map((each) => [describeUnfinished(each, language), each]),
      words.title,
    );
    if (!game) return undefined;
    const fate = await choose(
      voice,
      [
        [resumeLabel, 'resume'],
        [words.discard, 'discard'],
      ],
      describeUnfinished(game, language),
    );
    if (fate === 'resume') return { kind: 'resume', id: game.id };
    if (fate === 'discard') await table.discard(game.id);
  }
}

/** The modes, and under them the two settings of no-guess boards, which choose that mode. */
export async function chooseRules(rules: Rules, voice: Voice): Promise<Rules | undefined> {
  const { language } = voice;
  const { modes, modePromises } = gameText[language];
  const text = needsText[language];
  const nameOf = (need: Need | undefined): string => (need ? skillText[language][need].name : text.nothing);
  const choice = await choose<Mode | 'logic' | 'needs'>(voice, [
    ...MODES.map((mode) => [`${modes[mode]} - ${modePromises[mode]}`, mode] as const),
    [`${text.logic} - ${text.logics[rules.logic ?? 'any']}`, 'logic'],
    [`${text.needs} - ${nameOf(rules.needs)}`, 'needs'],
  ]);
  if (choice === 'logic') {
    const caps = LOGICS.map((logic) => [text.logics[logic], withLogic(rules, logic)] as const);
    return choose(voice, caps, text.logic);
  }
  if (choice !== 'needs') return choice && { mode: modeToAsk(choice) };
  const needs = [undefined, ...NEEDS].map((need) => [nameOf(need), withNeed(rules, need)] as const);
  return choose(voice, needs, text.needs);
}

export async function choose<Value>(
  { dialogue, language }: Voice,
  choices: readonly (readonly [label: string, value: Value])[],
  title?: string,
): Promise<Value | undefined> {
  const text = plainText[language];
  const entries = [
    ...(title ? [title] : []),
    ...choices.map(([label], index) => `  ${index + 1}  ${label}`),
    `  0  ${text.menu.back}`,
  ];
  let complaint: string[] = [];
  for (;;) {
    await dialogue.showText([...complaint, ...entries]);
    const line = await dialogue.ask(text.choose);
    if (line === undefined || isWayOut(line)) return undefined;
    const choice = choices[(loneNumber(readTyped(line)) ?? 0) - 1];
    if (choice) return choice[1];
    complaint = [text.badChoice(line.trim())];
  }
}

async function askForSize({ dialogue, language }: Voice): Promise<Board | undefined> {
  const text = plainText[language];
  for (;;) {
    const line = await dialogue.ask(text.askSize);
    if (line === undefined || isWayOut(line)) return undefined;
    try {
      const board = parseTypedBoard(line);
      if (board) return board;
      await dialogue.showText([text.badSize(line.trim())]);
    } catch (error) {
      if (!(error instanceof DemineError)) throw error;
      await dialogue.showText([describeError(error, language)]);
    }
  }
}

export function isWayOut(line: string): boolean {
  const typed = readTyped(line);
  if (typed.kind === 'word') return typed.word === 'menu' || typed.word === 'quit';
  return typed.kind === 'blank' || loneNumber(typed) === 0;
}
