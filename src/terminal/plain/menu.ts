// The main menu, shown at the start and under each finished game.
import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import { describeBoard, gameText } from '../../messages/game/index.ts';
import { describeDemands } from '../../messages/needs.ts';
import { plainText } from '../../messages/plain/index.ts';
import { describeUnfinished } from '../../messages/unfinished.ts';
import type { GameChoice } from '../../play/dealer.ts';
import { type GameRequest, modeOf } from '../../play/new-game.ts';
import type { UnfinishedGame } from '../../play/storage/keeper.ts';
import type { BoardPage, Voice } from './board-page.ts';
import { shareLine } from './ending.ts';
import { aligned } from './help.ts';
import { loneNumber, readTyped, type Typed } from './typed.ts';

const WORDS = ['undo', 'retry', 'missed', 'review', 'learn', 'games', 'history', 'stats', 'coach'] as const;

type MenuWord = (typeof WORDS)[number];

/** A place that the player comes back from. */
export type MenuPage = 'board' | 'mode' | Exclude<MenuWord, 'undo' | 'retry'>;

export type MenuChoice = GameChoice | MenuPage | 'undo' | 'quit';

export interface MenuState {
  readonly request: GameRequest;
  readonly unfinished: readonly UnfinishedGame[];
  /** The game that has just ended, which stays in sight, and what was said of it. */
  readonly ended?: { readonly view: BoardPage; readonly lines: readonly string[] };
}

const NUMBERED: readonly (MenuChoice | undefined)[] = ['quit', { kind: 'new' }, undefined, 'board', 'mode'];
const RESUME = 2;
/** Older unfinished games take the numbers from here to 9. */
const FIRST_EXTRA = NUMBERED.length;
const MOST_NUMBERED_GAMES = 6;

/** Shows the menu, under `news`, until a line is a choice. The end of input is `quit`. */
export async function chooseFromMenu(
  state: MenuState,
  news: readonly string[],
  voice: Voice,
): Promise<MenuChoice> {
  const { dialogue, language } = voice;
  const text = plainText[language];
  const { ended } = state;
  const entries = entriesOf(state, voice);
  if (ended) await ended.view.show([...ended.lines, ...news], entries);
  else await dialogue.showText([text.welcome, ...news, ...entries]);
  for (;;) {
    const line = await dialogue.ask(text.choose);
    if (line === undefined) return 'quit';
    const typed = readTyped(line);
    const choice = choiceOf(typed, state);
    if (choice) return choice;
    await showReply(replyTo(typed, line, state, voice), typed, state, voice);
  }
}

function showReply(reply: readonly string[], typed: Typed, state: MenuState, voice: Voice): Promise<void> {
  const { dialogue } = voice;
  const { ended } = state;
  const isHelp = typed.kind === 'word' && typed.word === 'help';
  if (!ended || isHelp) return dialogue.showText([...reply, ...fullMenu(state, voice)]);
  const entries = entriesOf(state, voice);
  if (typed.kind === 'cell' && typed.verb === 'view') return ended.view.show(reply, entries);
  return ended.view.say(dialogue.inPlace && reply.length === 0 ? ended.lines : reply, entries);
}

function entriesOf(state: MenuState, voice: Voice): string[] {
  return state.ended && voice.dialogue.inPlace ? briefMenu(state, voice) : fullMenu(state, voice);
}

function wordsOffered({ ended, unfinished }: MenuState): MenuWord[] {
  const isOffered: Partial<Record<MenuWord, boolean>> = {
    undo: ended?.view.game.status === 'lost',
    retry: ended !== undefined,
    missed: ended !== undefined,
    games: unfinished.length > 0,
  };
  return WORDS.filter((word) => isOffered[word] ?? true);
}

function choiceOf(typed: Typed, state: MenuState): MenuChoice | undefined {
  if (typed.kind === 'word') {
    if (typed.word === 'new') return { kind: 'new' };
    const word = [...wordsOffered(state), 'quit' as const].find((offered) => offered === typed.word);
    return word === 'retry' ? { kind: word } : word;
  }
  const number = loneNumber(typed) ?? -1;
  if (number !== RESUME && number < FIRST_EXTRA) return NUMBERED[number];
  const game = state.unfinished.slice(0, MOST_NUMBERED_GAMES)[
    number === RESUME ? 0 : number - FIRST_EXTRA + 1
  ];
  return game && { kind: 'resume', id: game.id };
}

/** The answer to a line that is no choice: a look at the finished board, or a complaint. */
function replyTo(typed: Typed, line: string, { ended }: MenuState, { language }: Voice): readonly string[] {
  const text = plainText[language];
  const word = typed.kind === 'word' && typed.word;
  if (typed.kind === 'blank' || word === 'help' || word === 'menu') return [];
  if (loneNumber(typed) === RESUME || word === 'games') return [text.noSavedGame];
  if (ended && word === 'code') return [shareLine(ended.view.game, language)];
  try {
    return ended?.view.inspect(typed) ?? [text.badChoice(line.trim())];
  } catch (error) {
    if (error instanceof DemineError) return [describeError(error, language)];
    throw error;
  }
}

function fullMenu(state: MenuState, { language }: Voice): string[] {
  const { menu, commands } = plainText[language];
  const { board } = state.request;
  const mode = modeOf(state.request);
  const [latest = menu.nothingToResume, ...older] = state.unfinished
    .slice(0, MOST_NUMBERED_GAMES)
    .map((game) => menu.resume(describeUnfinished(game, language)));
  const play = menu.play(
    describeBoard(board, mode, language),
    describeDemands(state.request, language).join(' - ') || gameText[language].modePromises[mode],
  );
  return [
    ...[play, latest, menu.level, menu.mode, ...older].map((label, index) => `${index + 1}  ${label}`),
    `0  ${menu.exit}`,
    ...aligned(wordsOffered(state).map((word) => [commands[word][0], menu.words[word]])),
  ].map((line) => `  ${line}`);
}

/** Two lines, so that the finished board keeps its room on the screen. `help` gives the whole menu. */
function briefMenu(state: MenuState, { language, chalk }: Voice): string[] {
  const { menu, commands } = plainText[language];
  const numbered = menu.brief
    .map((label, index, all) => `${chalk.bold((index + 1) % all.length)} ${label}`)
    .filter((_, index) => index + 1 !== RESUME || state.unfinished.length > 0);
  const words = [...wordsOffered(state), 'help' as const].map((word) => chalk.bold(commands[word][0]));
  return [numbered.join('   '), words.join('   ')];
}
