// The words of the views and dialogs that are fetched when first wanted.
import { counted } from '../../figures.ts';

export type ViewText = typeof en;

export const en = {
  board: {
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
    mode: 'Mode',
    start: 'Start',
    giveUp: 'Give up and start anew',
    unfinished: 'Unfinished games',
  },
  share: {
    about: 'Either gives the same mines and first opening, in a browser or with demine --board.',
    link: 'Link',
    code: 'Code',
    local: 'This link points to your own computer, so send other people the code.',
    copy: 'Copy',
    copied: 'Copied',
    selected: 'Selected',
  },
  open: {
    paste: 'Paste a share code, a link or a board',
    go: 'Open',
    pick: 'Choose a file',
    formats:
      'Or drop one anywhere on the page: a screenshot of another Minesweeper, a replay (.demine, EVF, AVF, RMV, MVF, RAWVF), a board (MBF, ABF, text), a position or an exported history. It stays on your device.',
  },
  settings: {
    language: 'Language',
    theme: 'Theme',
    automatic: 'As the system',
    themes: { classic: 'Classic', dark: 'Dark', light: 'Light', 'colour-blind': 'Colour-blind safe' },
    cellSize: 'Cell size',
    fit: 'Fit the window',
    upright: 'Stand wide boards upright on a narrow screen',
    leftChord: 'A left click on a number chords',
    questionMarks: 'Question marks',
    longPress: (ms: number) => `Long press: ${ms} ms`,
    keys: 'Keys: choose one, then press its new key',
    resetKeys: 'Restore the keys',
  },
  review: {
    none: 'Finish a game and it is reviewed here, move by move. Replays from other programs work too.',
    missing: "This game is not in this browser's history. To share a game, download it from its review.",
    timeline: 'Timeline',
    moves: 'Moves',
    end: 'The end of the game',
    speed: 'Speed',
    keyOnly: 'Only guesses and mistakes',
    study: 'Analyse this position',
    playBoard: 'Play this board',
  },
  stats: {
    won: 'Won',
    streak: 'Streak',
    bestTime: 'Best time (s)',
    bestRate: 'Best 3BV/s',
    win: 'Win',
    averageOf: (wins: number) => `Average of ${wins}`,
    chart: (title: string, wins: number) =>
      `${title} over ${counted(wins, 'win')}; the table below has the figures`,
    import: 'Import',
    export: 'Export',
  },
};
