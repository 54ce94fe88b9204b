// The words that all three games share.
import type { Level } from '../../core/board.ts';
import type { Face } from '../../core/face.ts';
import type { Refusal } from '../../core/move.ts';
import type { GameMode } from '../../core/replay.ts';
import { counted } from '../figures.ts';

export type GameText = typeof en;

/** A refused move: its cell as `cellLabel` writes it, the number there, and the flags round it. */
export interface RefusedAt {
  readonly cell: string;
  readonly number: number;
  readonly flags: number;
}

const levels: Record<Level | 'custom', string> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
  custom: 'Custom',
};

const modes: Record<GameMode, string> = {
  'no-guess': 'no-guess',
  opening: 'opening',
  safe: 'safe',
  raw: 'raw',
  given: 'given board',
};

const modePromises: Record<GameMode, string> = {
  'no-guess': 'Logic alone finishes the board',
  opening: 'The first click is a zero',
  safe: 'The first click is not a mine',
  raw: 'Even the first click can be a mine',
  given: 'A board from a file or a share code',
};

const faces: Record<Exclude<Face, number>, string> = {
  hidden: 'hidden',
  flag: 'flag',
  question: 'question mark',
  mine: 'mine',
  'flagged-mine': 'flagged mine',
  hit: 'the mine that was hit',
  'wrong-flag': 'wrong flag',
};

const refusals: Record<Refusal, (at: RefusedAt) => string> = {
  'game-over': () => 'This game has ended.',
  'already-open': ({ cell }) => `${cell} is already open.`,
  flagged: ({ cell }) => `${cell} is flagged; take the flag off before you open it.`,
  'already-marked': ({ cell }) => `${cell} is already marked that way.`,
  'not-open': ({ cell }) => `${cell} is not open; a chord goes on an open number.`,
  'flag-count': ({ cell, number, flags }) =>
    `${cell} shows ${number} but has ${counted(flags, 'flag')} round it; a chord needs exactly ${number}.`,
  'nothing-to-open': ({ cell }) => `Nothing is left to open round ${cell}.`,
  'nothing-to-undo': () => 'There is nothing to undo.',
  'nothing-to-redo': () => 'There is nothing to redo.',
};

export const en = {
  levels,
  modes,
  modePromises,
  faces,
  refusals,
  /** Between sentences, and between the items of a list. */
  space: ' ',
  comma: ', ',
  daily: (day: string) => `daily ${day}`,
  assisted: 'assisted',
  won: 'You win!',
  lost: 'Game over.',
  time: (seconds: string) => `Time ${seconds} s`,
  efficiency: (share: string) => `efficiency ${share}`,
  activities: {
    laying: 'Laying the mines',
    thinking: 'Thinking',
    counting: 'Working out the odds',
    scanning: 'Reading the picture',
    reviewing: 'Reviewing the game',
    coaching: 'Judging your games',
    reading: 'Reading the history',
  },
  paused: 'Paused',
  resumed: 'Your saved game is back.',
  kept: 'The game that you left is kept among the unfinished games.',
  playingOn: 'It is your move. This game counts as assisted.',
  dailyWon: (seconds: string) =>
    `You have already won today's board, in ${seconds} s. Another win sets no record.`,
  noCodeYet: 'There is no share code until the first cell is opened.',
  noReviewYet: 'A game is reviewed once it has ended. Earlier games are in the history.',
  confirmLeaving: (key: string) => `Give up this game? Press ${key} again if so, or just play on.`,
  resume: 'Resume',
  redone: (cell: string) => `Made the move at ${cell} again.`,
  modeFellShort: (mode: string) =>
    `No no-guess board was found for this size and first click, so this one is in mode ${mode} and may need a guess.`,
  opened: (cell: string, number: number) => `${cell} shows ${number}.`,
  openedMany: (cell: string, count: number) => `Opened ${counted(count, 'cell')} from ${cell}.`,
  hit: (cell: string) => `${cell} was a mine.`,
  marked: {
    flag: (cell: string) => `Flagged ${cell}.`,
    question: (cell: string) => `Put a question mark on ${cell}.`,
    unflag: (cell: string) => `Cleared the mark on ${cell}.`,
  },
  undone: (cell: string) => `Took back the move at ${cell}; the game counts as assisted.`,
};
