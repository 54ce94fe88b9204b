import type { Theme } from '../../../play/storage/stored-format.ts';

/** `#rrggbb`, or one of the terminal's own sixteen by number. */
export type Colour = string | number;

export interface Palette {
  readonly page: Colour;
  readonly text: Colour;
  readonly faint: Colour;
  readonly accent: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  readonly bar: Colour;
  readonly barText: Colour;
  readonly barAccent: Colour;
  /** Two shades, laid like a chessboard so that cells can be counted without grid lines. */
  readonly covered: readonly [Colour, Colour];
  readonly stud: Colour;
  readonly flag: Colour;
  readonly flagged: Colour;
  readonly mine: Colour;
  readonly open: Colour;
  /** From 1 to 8. */
  readonly numbers: readonly Colour[];
  readonly cursor: Colour;
  readonly cursorText: Colour;
  /** Cells that are lit up are pale in every theme, and share this ink. */
  readonly litText: Colour;
  readonly clue: Colour;
  readonly safe: Colour;
  readonly danger: Colour;
  /** The tints of a proof's regions, and of what it only supposes. */
  readonly regions: readonly Colour[];
  readonly supposed: Colour;
  /** From nearly safe to nearly certain. */
  readonly heat: readonly Colour[];
  readonly heatText: Colour;
}

const LIT = {
  litText: '#101216',
  clue: '#ffe066',
  regions: ['#7fdcff', '#dcb4ff', '#ffb870', '#ffb3dc'],
  supposed: '#f4f4f4',
  safe: '#8ce8a4',
  danger: '#ff6b6b',
  heat: ['#e4f2d5', '#ecebbd', '#f0dca6', '#f3bf8c', '#f2a27c', '#ee8878'],
  heatText: '#8c7250',
};

const dark: Palette = {
  ...LIT,
  heat: ['#2c5a50', '#2e582e', '#5c542e', '#80522c', '#a0482c', '#b02e2e'],
  heatText: '#bdb49c',
  page: '#14161b',
  text: '#dde1ea',
  faint: '#8b93a5',
  accent: '#7cc4ff',
  good: '#7ee09a',
  bad: '#ff8585',
  bar: '#262b36',
  barText: '#c3c9d6',
  barAccent: '#7cc4ff',
  covered: ['#465068', '#3c455b'],
  stud: '#6a748f',
  flag: '#ffb4a4',
  flagged: '#662e2e',
  mine: '#f2f4f8',
  open: '#1f232c',
  numbers: ['#6cb6ff', '#6fd88a', '#ff7b7b', '#c9a2ff', '#ffb454', '#4fdbd4', '#f2f4f8', '#a0a8b8'],
  cursor: '#f2f4f8',
  cursorText: '#14161b',
};

const light: Palette = {
  ...LIT,
  page: '#ffffff',
  text: '#22262e',
  faint: '#646c7c',
  accent: '#0b5cc4',
  good: '#136c32',
  bad: '#c01c28',
  bar: '#e4e8ef',
  barText: '#343a46',
  barAccent: '#0b5cc4',
  covered: ['#b4cbea', '#a5bfe3'],
  stud: '#7f9dc9',
  flag: '#b3101e',
  flagged: '#f2cfcb',
  mine: '#14161b',
  open: '#f3f1ec',
  numbers: ['#0b5cc4', '#17732f', '#c81e2b', '#5f2eb0', '#8f4a00', '#00707a', '#14161b', '#5f6775'],
  cursor: '#22262e',
  cursorText: '#ffffff',
};

const classic: Palette = {
  ...LIT,
  page: '#c6c6c6',
  text: '#000000',
  faint: '#4a4a4a',
  accent: '#000087',
  good: '#005a00',
  bad: '#a00000',
  bar: '#000087',
  barText: '#e4e4e4',
  barAccent: '#ffff87',
  covered: ['#a8a8a8', '#9e9e9e'],
  stud: '#e4e4e4',
  flag: '#8c0000',
  flagged: '#d7afaf',
  mine: '#000000',
  open: '#e4e4e4',
  numbers: ['#0000ff', '#007000', '#cc0000', '#000080', '#800000', '#006c6c', '#000000', '#5c5c5c'],
  cursor: '#000087',
  cursorText: '#ffffff',
};

// Blue against orange, which stay apart in every common kind of colour blindness.
const colourBlind: Palette = {
  ...dark,
  good: '#7cc4ff',
  bad: '#ffb030',
  flag: '#ffd84d',
  flagged: '#0a0a0a',
  numbers: ['#56b4e9', '#f5ec7a', '#f08a3c', '#f2f4f8', '#d98cb8', '#2fc4a0', '#a9b4ff', '#a0a8b8'],
  safe: '#8fd0ff',
  danger: '#f07820',
  heat: ['#1c4a78', '#2e506c', '#54565c', '#66582e', '#8c6428', '#a86410'],
};

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  classic,
  dark,
  light,
  'colour-blind': colourBlind,
};

// The nearest of sixteen colours is often unreadable, so these are picked by hand. The Linux console
// has no bright backgrounds, and the dark ones use none.
const basicDark: Palette = {
  ...{ page: 0, text: 7, faint: 7, accent: 14, good: 10, bad: 9, bar: 4, barText: 7, barAccent: 15 },
  ...{
    covered: [4, 4],
    stud: 7,
    flag: 15,
    flagged: 1,
    mine: 15,
    open: 0,
    numbers: [14, 10, 9, 13, 11, 6, 15, 7],
  },
  ...{
    cursor: 7,
    cursorText: 0,
    litText: 0,
    clue: 3,
    regions: [6, 5, 14, 13],
    supposed: 15,
    safe: 2,
    danger: 1,
    heat: [6, 6, 6, 3, 5, 5],
    heatText: 0,
  },
};

const basicLight: Palette = {
  ...{ page: 15, text: 0, faint: 8, accent: 4, good: 2, bad: 1, bar: 4, barText: 15, barAccent: 11 },
  ...{ covered: [7, 7], stud: 8, flag: 1, flagged: 7, mine: 0, open: 15, numbers: [4, 2, 1, 5, 3, 6, 0, 8] },
  ...{
    cursor: 0,
    cursorText: 15,
    litText: 0,
    clue: 11,
    regions: [14, 13, 6, 12],
    supposed: 15,
    safe: 10,
    danger: 9,
    heat: [14, 14, 14, 11, 13, 13],
    heatText: 0,
  },
};

export const BASIC_PALETTES: Readonly<Record<Theme, Palette>> = {
  classic: basicLight,
  dark: basicDark,
  light: basicLight,
  'colour-blind': {
    ...basicDark,
    good: 14,
    bad: 11,
    numbers: [14, 11, 13, 15, 3, 6, 5, 7],
    safe: 6,
    danger: 5,
  },
};
