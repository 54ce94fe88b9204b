// The words of finding a game, in the terminal and the browser.
import type { Sort } from '../../analysis/search-terms.ts';
import { counted } from '../figures.ts';

export type SearchText = typeof en;

/** Each order, and its opposite. */
const sorts: Record<Sort, readonly [string, string]> = {
  date: ['Latest first', 'Oldest first'],
  time: ['Fastest first', 'Slowest first'],
  '3bv/s': ['Highest 3BV/s first', 'Lowest 3BV/s first'],
  '3bv': ['Highest 3BV first', 'Lowest 3BV first'],
  level: ['Smallest board first', 'Largest board first'],
  mode: ['By mode', 'By mode, reversed'],
  result: ['Wins first', 'Wins last'],
  source: ['Demine first', 'Imported first'],
};

export const en = {
  find: 'Find',
  filter: 'Filter',
  clear: 'Clear filters',
  show: (count: number) => `Show ${counted(count, 'game')}`,
  games: (count: number) => counted(count, 'game'),
  firstOf: (shown: number, total: number) => `the first ${shown} of ${total} games`,
  all: 'all',
  ranked: 'ranked win',
  fields: {
    board: 'Board',
    mode: 'Mode',
    result: 'Result',
    source: 'Source',
    player: 'Player',
    since: 'From',
    until: 'To',
    over: 'At least (s)',
    under: 'Under (s)',
  },
  order: 'Order',
  sorts,
  askDate: 'A year, month or day, like 2026-03-01. Leave it empty for any.',
  askSeconds: 'A time in seconds, like 45.5. Leave it empty for any.',
  set: 'Set',
  open: 'Open',

  more: 'Show more games',
  allPlayers: 'All players',
  openGame: (figure: string) => `${figure}: review this game`,
  pickPoint: 'Pick a point to review its game.',
  importFolder: 'Import a folder',
  canImport:
    'Import takes your replays from other programs too: AVF, EVF, MVF, RMV and RAWVF, as many as you like.',
  remove: (count: number) => `Remove ${counted(count, 'imported game')}`,
  removeSure: 'Your replay files stay where they are.',
  removeNow: 'Remove',
  transfers: { import: 'Importing', export: 'Exporting', removal: 'Removing games' },
  stop: 'Stop',
};
