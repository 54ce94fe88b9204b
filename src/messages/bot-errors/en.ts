import type { BotErrors } from '../../core/bot-errors.ts';
import type { ErrorWording } from '../errors/wording.ts';
import { excerpt } from '../figures.ts';

const bot = ({ game, command }: { game: number; command: string }): string =>
  `In game ${game}, the bot "${excerpt(command, 80)}"`;

const FLOODS = {
  'extra-line': 'wrote more than one line for a position. Anything but answers belongs on standard error.',
  'long-line': 'wrote a great deal without finishing an answer. It must answer each position with one line.',
};

const WRONG_ANSWERS = {
  shape:
    'An answer is {"open":[[row,column]]} or {"move":{"cell":[row,column]}}; anything else belongs on standard error.',
  'off-board': 'That is off the board: a cell is [row, column], counted from 1.',
  'nothing-covered': 'That names no covered cell: a cell is [row, column], counted from 1.',
};

export const en: ErrorWording<BotErrors> = {
  'bot-exited': (data) =>
    `${bot(data)} exited (${typeof data.status === 'number' ? 'status ' : ''}${data.status})${data.hasAnswered ? '. It must keep answering until its input ends.' : ' before its first answer. Check that this command runs in your shell.'}`,
  'bot-stalled': (data) =>
    `${bot(data)} gave no answer in ${data.seconds} s. It must end each answer with a newline and flush it; if it needs longer, raise --timeout.`,
  'bot-flooded': (data) => `${bot(data)} ${FLOODS[data.fault]}`,
  'bot-answer': (data) =>
    `${bot(data)} answered "${excerpt(data.answer, 120)}". ${WRONG_ANSWERS[data.fault]}`,
  'no-bot': ({ option }) => `${option} needs a command, such as "python3 bot.py".`,
  'bad-timeout': ({ value, least, most }) =>
    `--timeout must be a number of seconds from ${least} to ${most}, not "${excerpt(value)}".`,
  'unpaired-games': ({ place }) =>
    `Result ${place} is missing from one list, or is of another game. Both players must play the same games, in the same order.`,
};
