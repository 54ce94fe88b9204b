// The figures of a game, and the headings of its summary.
import { counted } from '../figures.ts';

export type FigureName = keyof typeof en.figures;

export const en = {
  figures: {
    time: 'Time',
    bbbv: '3BV',
    speed: '3BV/s',
    efficiency: 'Efficiency',
    mistakes: 'Mistakes',
    survival: 'Chance of surviving',
    proven: 'Proven moves',
    scatter: 'Opening scatter',
    left: 'Left',
    right: 'Right',
    chords: 'Chords',
    wasted: 'Wasted',
    correctness: 'Correctness',
    zini: 'ZiNi',
    path: 'Path',
    estimated: 'Est. time',
    rqp: 'RQP',
    qg: 'QG',
    stnb: 'STNB',
  },
  seconds: (seconds: string) => `${seconds} s`,
  pixels: (pixels: number) => `${pixels} px`,
  assisted: (ending: string) => `${ending} The game had help.`,
  timeShares: 'Where the time went',
  thought: 'thinking',
  travel: 'moving the mouse',
  otherCauses: 'The rest',
  clicks: (count: number) => counted(count, 'click'),
  longestWaits: 'Longest waits',
  wait: (at: string, cell: string, cause: string) => `${cause}, at ${cell}, from ${at} s`,
  allFigures: 'All figures',
  now: 'Now',
  wholeGame: 'Whole game',
  waits: 'Waits',
  mistake: 'mistake',
  guess: 'guess',
};
