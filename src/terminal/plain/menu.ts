// The main menu, shown at the start and under each finished game.
import { DemineError } from '../../core/errors.ts';
import { describeError } from '../../messages/errors/index.ts';
import { clockLabel } from '../../messages/figures.ts';
import { describeBoard } from '../../messages/game/index.ts';
import { plainText } from '../../messages/plain/index.ts';
import type { GameRequest } from '../../play/new-game.ts';
import type { UnfinishedGame } from '../../play/storage/keeper.ts';
import type { BoardView, Voice } from './board-view.ts';
import { loneNumber, readTyped, type Typed } from './typed.ts';

export type Choice =
  | { readonly action: 'new' | 'retry' | 'undo' | 'board' | 'mode' | 'quit' }
  | { readonly action: 'resume'; readonly id: string };

export interface MenuState {
  readonly request: GameRequest;
  readonly saved: readonly UnfinishedGame[];
  /** The game that has just ended, which stays in sight, and what was said of it. */
  readonly ended?: { readonly view: BoardView; readonly lines: readonly string[] };
}

const NUMBERED: readonly (Choice | undefined)[] = [
  { action: 'quit' },
  { action: 'new' },
  undefined,
  { action: 'board' },
  { action: 'mode' },
];
const RESUME = 2;
/** Older saved games take the numbers from here to 9. */
const FIRST_EXTRA = NUMBERED.length;
const MOST_SAVED = 6;

/** Shows the menu until a line is a choice. The end of input is `quit`. */
export async function chooseFromMenu(state: MenuState, voice: Voice): Promise<Choice> {
  const { dialogue, language } = voice;
  const text = plainText[language];
  const { ended } = state;
  const entries = ended && dialogue.inPlace ? [briefMenu(state, voice)] : fullMenu(state, voice);
  await (ended
    ? ended.view.show([...ended.lines, ...entries])
    : dialogue.showText([text.welcome, ...entries]));
  for (;;) {
    const line = await dialogue.ask(text.choose);
    if (line === undefined) return { action: 'quit' };
    const typed = readTyped(line);
    const choice = choiceOf(typed, state);
    if (choice) return choice;
    const reply = await replyTo(typed, line, state, voice);
    const lines = [...(dialogue.inPlace && reply.length === 0 ? (ended?.lines ?? []) : reply), ...entries];
    if (!ended) await dialogue.showText(lines);
    else
      await (typed.kind === 'cell' && typed.verb === 'view' ? ended.view.show(lines) : ended.view.say(lines));
  }
}

function choiceOf(typed: Typed, { saved, ended }: MenuState): Choice | undefined {
  if (typed.kind === 'word') {
    const { word } = typed;
    const isOffered = word === 'undo' ? ended?.view.session.game.status === 'lost' : ended !== undefined;
    if (word === 'undo' || word === 'retry') return isOffered ? { action: word } : undefined;
    return word === 'new' || word === 'quit' ? { action: word } : undefined;
  }
  const number = loneNumber(typed) ?? -1;
  if (number !== RESUME && number < FIRST_EXTRA) return NUMBERED[number];
  const game = saved.slice(0, MOST_SAVED)[number === RESUME ? 0 : number - FIRST_EXTRA + 1];
  return game && { action: 'resume', id: game.id };
}

/** The answer to a line that is no choice: a look at the finished board, or a complaint. */
async function replyTo(
  typed: Typed,
  line: string,
  { ended }: MenuState,
  { language }: Voice,
): Promise<readonly string[]> {
  const text = plainText[language];
  const word = typed.kind === 'word' && typed.word;
  if (typed.kind === 'blank' || word === 'help' || word === 'menu') return [];
  if (loneNumber(typed) === RESUME) return [text.noSavedGame];
  if (ended && word === 'code')
    return [(await import('./ending.ts')).shareLine(ended.view.session, language)];
  try {
    return ended?.view.inspect(typed) ?? [text.badChoice(line.trim())];
  } catch (error) {
    if (error instanceof DemineError) return [describeError(error, language)];
    throw error;
  }
}

function fullMenu({ request, saved, ended }: MenuState, { language }: Voice): string[] {
  const { menu } = plainText[language];
  const [latest = menu.nothingToResume, ...older] = saved
    .slice(0, MOST_SAVED)
    .map((game) => menu.resume(describeBoard(game, game.mode, language), clockLabel(game.elapsedMs)));
  const numbered = [
    menu.play(describeBoard(request.board, request.mode ?? 'no-guess', language)),
    latest,
    menu.level,
    menu.mode,
    ...older,
  ];
  return [
    ...numbered.map((label, index) => `  ${index + 1}  ${label}`),
    `  0  ${menu.exit}`,
    ...(ended?.view.session.game.status === 'lost' ? [`  undo   ${menu.undo}`] : []),
    ...(ended ? [`  retry  ${menu.retry}`] : []),
  ];
}

/** One line, so that the finished board keeps its room on the screen. */
function briefMenu({ saved, ended }: MenuState, { language, chalk }: Voice): string {
  const entries = plainText[language].menu.brief.map(
    (label, index, all) => `${chalk.bold((index + 1) % all.length)} ${label}`,
  );
  const words = ended?.view.session.game.status === 'lost' ? ['undo', 'retry'] : ['retry'];
  return [
    ...entries.filter((_, index) => index + 1 !== RESUME || saved.length > 0),
    ...words.map((word) => chalk.bold(word)),
  ].join('   ');
}
