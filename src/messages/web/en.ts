// The browser game's own words, as far as its first screen needs them.

export type WebText = typeof en;

export const en = {
  title: 'Demine: Minesweeper without guessing',
  views: { play: 'Play', review: 'Review', analysis: 'Analyse', stats: 'Stats', learn: 'Learn' },
  dialogs: { share: 'Share this board', open: 'Open a board or replay', settings: 'Settings' },
  close: 'Close',
  cancel: 'Cancel',
  messages: 'Messages',
  sentence: (words: string) => `${words}. `,

  minesLeft: 'Mines left',
  time: 'Time',
  solver: 'Solver',
  daily: 'Daily',
  dailyOf: (day: string) => `The board of ${day}, the same for everyone`,
  modeIs: (mode: string) => `Mode: ${mode}`,
  flagMode: (isOn: boolean): string => (isOn ? 'Flag mode is on.' : 'Flag mode is off.'),
  offerLesson: 'New to Minesweeper? Learn it in two minutes',
  mouseTip: 'Click to open, right-click to flag, and click a number to open round it.',
  chosenLogic: 'This board keeps to the logic that you chose for new games.',
  touchTip: 'Tap to open, hold to flag, pinch to zoom.',
  assisted: 'This game is assisted, so it sets no record.',
  oddsLegend: 'The chance of a mine, in percent. A tick is safe.',
  estimates: 'This position is too tangled to count exactly, so the odds are estimates.',
  cell: {
    place: (row: number, column: number) => `row ${row}, column ${column}`,
    risk: (percent: number) => `${percent}% risk`,
    lights: {
      clue: 'clue',
      safe: 'proven safe',
      mine: 'proven mine',
      guess: 'suggested',
      move: 'chosen',
      clash: 'impossible',
      faded: 'not needed',
    },
  },

  storageRefused:
    'This browser is not letting Demine save. You can play, but games and settings will not be kept.',
  storageFull: "This browser's storage is full. You can play, but games are not kept until there is room.",
  mayBeCleared:
    'This browser may clear your history, as Safari does after 7 days away. Export it under Stats, or install Demine.',
  updateReady: 'A new version is ready. Your game is kept.',
  update: 'Update',
  notUpdated: 'Your game could not be saved, so this tab was not updated. Reload it once you have finished.',
  fileUnreadable: 'The file cannot be read. It may be a folder, or have been moved.',
  failed: 'That did not work. Check your connection, reload the page and try again.',
};
