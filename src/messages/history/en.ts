// The words of the history and the statistics, in the terminal and the browser.
import type { FiledOutcome } from '../../analysis/statistics.ts';
import { counted } from '../figures.ts';

export type HistoryText = typeof en;

const outcomes: Record<FiledOutcome, string> = { won: 'won', lost: 'lost', abandoned: 'abandoned' };

export const en = {
  columns: {
    id: 'Id',
    date: 'Date',
    board: 'Board',
    mode: 'Mode',
    outcome: 'Result',
    time: 'Time (s)',
    bbbv: '3BV',
    rate: '3BV/s',
    source: 'Source',
  },
  outcomes,
  daily: 'daily',
  assistedNote: '* assisted',
  notRanked: (reason: string) => `not ranked: ${reason}`,
  reasons: {
    assisted: 'assisted',
    played: 'board played before',
    'same-seed': 'seed played before',
    shown: 'mines seen before',
    helped: 'helped on this board before',
  },
  imported: 'imported',
  importedOf: (player: string) => `imported: ${player}`,
  noMatch: 'No game matches.',
  noGames: 'No games yet. Each one that you finish is kept here.',
  howToOpen: 'To look at a game: demine review ID, or demine replay ID.',

  played: (count: number) => `Played ${count}`,
  won: (count: number, share: string) => `won ${count} (${share})`,
  streak: (now: number, best: number) => `streak ${now} (best ${best})`,
  best: 'Best',
  average: 'Average',
  trend: (wins: number) => `Last ${counted(wins, 'win')}`,
  rankedNote: 'Streaks, times and 3BV/s count only unassisted wins on boards not seen before.',
};
