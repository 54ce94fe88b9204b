import { counted } from '../figures.ts';

export type ScanText = typeof en;

export const en = {
  read: (size: string) => `Read a ${size} board from the picture.`,
  assumed: (mines: number) => `The total of ${counted(mines, 'mine')} is assumed from its size.`,
  unknown: 'Its mine total is not known.',
  cut: (sides: string) => `The picture cuts it off at the ${sides}.`,
  lost: 'It shows mines, so the game is over; they are taken as flags.',
  doubtful: (cells: string, count: number) =>
    `${count === 1 ? 'This cell' : 'These cells'} may be misread, so check before you trust an answer: ${cells}.`,
  giveTotal: 'Give the total with --mines.',
  giveGrid: 'If there is one, give its columns and rows with --width and --height, and its place with --box.',
};
