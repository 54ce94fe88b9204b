// Scripts look for the result line's words, so nothing else here may hold them.
import { counted, excerpt } from '../figures.ts';

export type PlainText = typeof en;

function list(count: number, listed: readonly string[]): string {
  if (count === 0) return 'none';
  return listed.join(', ') + (count > listed.length ? ` and ${count - listed.length} more` : '');
}

/** What can be typed. The first name of each is the one that is shown. */
const commands = {
  open: ['open', 'o'],
  flag: ['flag', 'f'],
  chord: ['chord', 'c'],
  view: ['view'],
  look: ['look'],
  row: ['row'],
  hint: ['hint'],
  'previous-frame': ['back'],
  'next-frame': ['next'],
  answer: ['answer'],
  odds: ['odds'],
  auto: ['auto'],
  undo: ['undo', 'u'],
  redo: ['redo'],
  new: ['new'],
  retry: ['retry'],
  pause: ['pause'],
  code: ['code'],
  status: ['status'],
  menu: ['menu'],
  help: ['help', 'h', '?'],
  quit: ['quit', 'q', 'exit'],
  review: ['review'],
  games: ['games'],
  history: ['history'],
  learn: ['learn'],
  missed: ['missed'],
  stats: ['stats'],
  coach: ['coach'],
};

export type PlainCommand = keyof typeof commands;

export const en = {
  welcome: 'Demine: Minesweeper that never makes you guess',
  commands,
  menu: {
    play: (board: string, promise: string) => `New game: ${board} - ${promise}`,
    resume: (game: string) => `Resume: ${game}`,
    nothingToResume: 'Resume (no saved game) - a game that you leave waits here',
    level: "Level - Beginner, Intermediate, Expert, your own size or today's board",
    mode: 'Mode - what the first click is promised, and whether you may have to guess',
    exit: 'Exit - unfinished games are kept',
    /** The same choices on one line, under a finished board. */
    brief: ['New game', 'Resume', 'Level', 'Mode', 'Exit'],
    words: {
      undo: 'Take back the losing move',
      retry: 'Play this board again',
      review: 'Go through your last game, and see which moves were logic',
      games: 'List the unfinished games, to resume or discard',
      history: 'List the games that you have played, to review any',
      missed: 'Find the move that you missed in this game',
      learn: 'Lessons and puzzles, from the first click to Expert',
      stats: 'Your wins, streaks and best times',
      coach: 'See where your time goes, and what to practise',
    },
    custom: 'Custom size - any width, height and mines',
    daily: "Today's board - the same for everyone",
    back: 'Back',
  },
  review: {
    actions: {
      'step-back': 'Move back',
      'step-forward': 'Move on (Enter)',
      'next-mistake': 'Mistake',
      hint: 'Proof',
      odds: 'Odds',
      'to-start': 'Start',
      summary: 'Summary',
      'play-on': 'Play on',
      'previous-mistake': 'Mistake back',
      wasted: 'Wasted',
      zini: 'ZiNi',
    },
    marked: (move: string) => `${move} (marked @)`,
    wastedSign: ' Their cells are marked -.',
  },
  nothingToReview: 'There is no finished game to review yet.',
  askGame: 'Number of a game to review, f to find, or 0 to go back:',
  askGameOrMore: 'Number of a game, Enter for more, f to find, or 0 to go back:',
  askToGoBack: 'Press Enter to go back.',
  confirmLeaving: (word: string) => `Give up this game? Type "${word}" again if so, or just play on.`,
  confirmQuit: (word: string) => `This game is not being saved. Type "${word}" again to quit all the same.`,
  choose: 'Choose:',
  badChoice: (typed: string) => `"${excerpt(typed)}" is not on the menu; type one of the choices shown.`,
  noSavedGame: 'There is no saved game to resume.',
  askSize: 'Width, height and mines (like 20 12 40, or 20 12 15%):',
  badSize: (typed: string) =>
    `"${excerpt(typed)}" is not a size; type three numbers, or an empty line to go back.`,

  status: (minesLeft: number, time: string) => `Mines left: ${minesLeft}  Time: ${time}`,
  spokenStatus: (minesLeft: number, safeLeft: number, time: string) =>
    `${counted(minesLeft, 'mine')} left, ${counted(safeLeft, 'safe cell')} to open, time ${time}.`,
  window: (rows: string, columns: string) => `Rows ${rows}, columns ${columns}; "view R C" moves the window.`,
  howToStart: 'Type a row and a column to open a cell, like "3 5"; "f 3 5" flags, and "help" lists the rest.',
  askMove: 'Move:',
  askColumn: (row: number) => `Row ${row}, column:`,
  askToResume: 'Paused. Press Enter to go on.',
  notAMove: (typed: string) =>
    `"${excerpt(typed)}" is not a move; type a row and a column as numbers, like "3 5", or "help".`,
  notAColumn: (typed: string, width: number) =>
    `"${excerpt(typed)}" is not a column; type a number from 1 to ${width}.`,
  noSuchRow: (row: number, height: number) => `Row ${row} is off the board: rows go from 1 to ${height}.`,
  incomplete: (example: string) => `That takes one row and one column, like "${example}".`,
  incompleteRow: 'That takes one row number, like "row 3".',
  tryAnotherStart: 'Try another first cell, or type "menu" to change the board.',
  shareCode: (code: string) => `Share code: ${code}`,
  codeTooLong: 'The share code of this board is long; type "code" to print it.',
  oddsKey: 'S is certainly safe, M certainly a mine; a percentage is the chance of a mine.',
  oddsAreEstimates: 'This position is too hard to count exactly, so the percentages are estimates.',
  autoStopped: 'The solver has stopped; it is your move.',
  help: [
    ['3 5', 'open row 3, column 5'],
    ['f 3 5', 'flag or unflag'],
    ['c 3 5', 'open round a number'],
    ['hint', 'the third one shows why'],
    ['odds', 'each chance of a mine'],
    ['auto', 'let the solver play on'],
    ['undo, redo', 'take back, make again'],
    ['view R C', 'move the window'],
    ['look R C', 'read out a cell'],
    ['row R', 'read out a row'],
    ['status, code', 'board, share code'],
    ['new, retry', 'new board, this one'],
    ['pause', 'stop the clock'],
    ['games, learn', 'saved games, lessons'],
    ['history, stats', 'past games, records'],
    ['coach', 'what to practise'],
    ['menu', 'back to the menu'],
    ['quit', 'save and exit'],
    ['The goal', 'open every safe cell;'],
    ['', 'opening a mine loses'],
  ],
  spokenHelp: [
    'Open every cell that has no mine; opening a mine loses.',
    'A row and a column, like 3 5, opens a cell. f 3 5 flags or unflags it. c 3 5 chords: it opens round a number whose mines are flagged.',
    'look 3 5 reads a cell and its neighbours, row 3 reads a row, and status tells the mines left and the time.',
    'hint gives a hint, and the third time its proof, which next, back and answer step through. odds lists the certain cells. auto lets the solver play on.',
    'The other commands are undo, redo, new, retry, pause, code, games, learn, history, stats, menu and quit.',
  ],

  cellIs: (cell: string, face: string) => `${cell}: ${face}`,
  withRisk: (face: string, risk: string) => `${face}, ${risk} chance of a mine`,
  look: (cell: string, around: readonly string[]) =>
    around.length > 0 ? `${cell}. Round it, ${around.join('; ')}.` : `${cell}.`,
  run: (first: number, last: number, face: string) =>
    first === last ? `column ${first}: ${face}` : `columns ${first} to ${last}: ${face}`,
  row: (row: number, runs: readonly string[]) => `Row ${row}, ${runs.join('; ')}.`,
  certainlySafe: (count: number, listed: readonly string[]) => `Certainly safe: ${list(count, listed)}.`,
  certainMines: (count: number, listed: readonly string[]) => `Certain mines: ${list(count, listed)}.`,
  safest: (cell: string, risk: string) => `The safest cell is ${cell}, with a ${risk} chance of a mine.`,
  wrongFlags: (count: number, listed: readonly string[]) => `Wrong flags: ${list(count, listed)}.`,
  minesAreShown: 'The commands look and row now read the mines too.',
};
