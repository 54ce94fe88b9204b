// The words of the full-screen game. The names of its actions are in ../keys.
import type { GameAction, ViewerAction } from '../keys/actions.ts';

export type ScreenText = typeof en;

/** What to do, and what it does. */
type Gesture = readonly [how: string, meaning: string];

// Shorter names, for the footer.
const brief: Partial<Record<GameAction, string>> = { retry: 'Retry', share: 'Share', stats: 'Stats' };
const briefViewer: Partial<Record<ViewerAction, string>> = {
  'next-mistake': 'Mistake',
  'play-on': 'Play on',
};

export const en = {
  brief,
  briefViewer,
  move: 'Move',
  play: 'Play',
  goal: 'Open every safe cell; a mine loses. A number counts the mines round it.',
  promise: (promise: string) => `${promise}. Click a cell, or use the keys below.`,
  offerLesson: (key: string) => `New to Minesweeper? Press ${key} to learn it in two minutes.`,
  anyKeyResumes: 'Press any key or click to go on.',
  solverPlays: 'The solver is playing. Any key stops it.',
  confirmLeaving: (key: string) => `Give up this game? Press ${key} if so, or just play on.`,
  confirmQuit: (key: string) => `This game is not being saved. Press ${key} to quit all the same.`,
  inputMethodIsOn: 'An input method is on and holds the letter keys back. Switch it off to play.',
  notSaving: 'Not saving',
  escapeCancels: 'Esc cancels',
  odds: {
    open: 'open',
    risk: (cell: string, risk: string) => `Chance of a mine at ${cell}: ${risk}`,
    estimates: 'This position is too hard to count exactly, so these are estimates.',
  },

  askSize: [
    'Type the width, the height and the mines.',
    'For example 20 12 40, or 20 12 15% for a share of the cells.',
    'Each side can be 1 to 1000.',
  ],
  notASize: 'That is not a size; type three numbers with spaces between.',
  askCode: ['Paste a share code.', 'A link that holds one, or a Tatham game ID, works too.'],
  share: {
    about: 'Anyone can play this very board with: demine --board CODE',
    copied: 'It is on the clipboard, if your terminal allows that; if not, select it here.',
  },

  themes: { classic: 'classic', dark: 'dark', light: 'light', 'colour-blind': 'colour-blind' },
  menu: {
    back: 'Back to the game',
    mode: 'Mode',
    theme: 'Theme',
    language: 'Language',
    questionMarks: 'Question marks',
    on: 'on',
    off: 'off',
    pick: 'Pick',
    change: 'Change',
  },

  help: {
    rules: [
      'Open every cell that has no mine; opening a mine loses. A number counts the mines in the eight cells round it. Flag the mines you find; once a number has all its flags, opening it again (a chord) opens the rest round it.',
    ],
    edge: 'Jump to an edge',
    leap: 'Move five cells',
    mouseTitle: 'Mouse',
    mouse: (flagModeKey: string): Gesture[] => [
      ['left button', 'Open'],
      [`right button, or left in flag mode (${flagModeKey})`, 'Flag'],
      ['left on a number, middle, or both buttons', 'Chord'],
      ['let go off the board', 'Cancel a click'],
      ['wheel; sideways with Shift, Alt or Ctrl', 'Scroll'],
      ['click the face', 'New game'],
    ],
    boardTitle: 'On the board',
    tiles: {
      hidden: 'Not yet opened',
      flag: 'Flag',
      mine: 'Mine',
      hit: 'The mine that was hit',
      wrongFlag: 'Wrong flag',
      clue: 'A clue that a hint rests on',
      safe: 'Certainly safe',
    },
    notes: [
      'A hint comes in three presses: whether there is a safe move, where to look, and the answer. A cell is named (row, column).',
      'Hints, odds, undo and the solver make a game assisted; it then sets no record.',
    ],
    viewer:
      'While paused, the board is what the player saw, and the cursor is on the move about to be made. A ! on the time bar is a mistake; click the bar to go there.',
  },

  viewer: {
    name: 'Replay',
    play: 'Play',
    pause: 'Pause',
    step: 'Step',
    speed: 'Speed',
  },
  needsTerminal:
    'A replay is watched in a full-screen terminal, and this is not one; "demine review" prints the game instead.',
};
