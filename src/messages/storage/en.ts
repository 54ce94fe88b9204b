import { counted } from '../figures.ts';

export type StorageText = typeof en;

export const en = {
  notSaving: (cause: string) => `Not saving. ${cause} You can play on, but it will not be kept.`,
  savingAgain: 'Saving works again, and nothing was lost.',
  savingGamesAgain: 'Your games are being saved again, and none was lost. Your settings are still not saved.',
  settingsNotSaved: (cause: string) => `Not saving the settings. ${cause} They hold until you quit.`,
  setAside: (path: string, keptAs: string) => `${path} is damaged; it was set aside as ${keptAs}.`,
  damaged: (path: string) => `${path} is damaged; it was passed over and left as it is.`,
  badJson: (line: number) => `It is not valid JSON; check the commas, quotes and brackets near line ${line}.`,
  newer: (path: string) => `${path} is from a newer Demine and was left alone; update to use it.`,
  badSetting: (path: string, field: string, value: string) =>
    `The setting "${field}" cannot be ${value}, so its default is used; correct it in ${path}.`,
  unknownSetting: (path: string, field: string, known: string) =>
    `There is no setting "${field}", so it does nothing; correct it in ${path}. The choices are ${known}.`,
  journalCut: (path: string, line: number) =>
    `Line ${line} of ${path} is damaged, so the game is as it was before that line.`,
  practiceSkipped: (path: string, count: number, line: number) =>
    count === 1
      ? `Line ${line} of ${path} is damaged or from a newer Demine. It is kept, but does not count towards your progress.`
      : `${count} lines of ${path}, starting with line ${line}, are damaged or from a newer Demine. They are kept, but do not count towards your progress.`,
  keptAs: (name: string) => `The whole file is kept as ${name}.`,
  oldestFiled: (most: number, board: string, date: string) =>
    `Only ${most} unfinished games are kept, so the oldest (${board}, ${date}) went into the history as abandoned.`,
  oldestDropped: (most: number, board: string, date: string) =>
    `Only ${most} unfinished games are kept, so the oldest (${board}, ${date}), with no cell opened, was dropped.`,

  firstBest: 'New best time!',
  bestTime: (previous: string) => `New best time! The old one was ${previous} s.`,
  bestRate: 'New best 3BV/s!',
  streak: (wins: number) => `${wins} wins in a row.`,
  unranked: {
    assisted: 'You had help, so it sets no record.',
    played: 'You have seen this board before, so it sets no record.',
    'same-seed': 'You have played this seed before, so it sets no record.',
    shown: 'You were shown where these mines are, so it sets no record.',
    helped: 'You had help with this board earlier, so it sets no record.',
  },

  readingHistory: 'Reading the history',
  importing: 'Importing',
  imported: (added: number, present: number) =>
    `Added ${counted(added, 'game')}; ${present} ${present === 1 ? 'was' : 'were'} already here.`,
  updated: (count: number) => `Updated ${counted(count, 'game')} that had been played on.`,
  newerGames: (count: number) =>
    `Skipped ${counted(count, 'game')} from a newer Demine; update and import again.`,
  badLines: (count: number, first: number) =>
    `Skipped ${counted(count, 'line')} with damage, a game over the limits or another game's id, starting with line ${first}.`,
  missing: (count: number) => `The file is cut short by ${counted(count, 'game')}; export it again.`,
  damagedHistories: (names: string) => `The damage is in ${names}.`,
  stoppedEarly: (count: number, first: string) =>
    count === 1
      ? `${first} stops before its game ends, so the file may be cut short.`
      : `${count} replays, starting with ${first}, stop before their games end, so the files may be cut short.`,
  badFiles: (count: number) => `Skipped ${counted(count, 'file')} that could not be imported.`,
  leftOut: (count: number) => `Left out ${counted(count, 'game')} that could not be read.`,
  exported: (count: number, path: string) => `Wrote ${counted(count, 'game')} to ${path}.`,
};
