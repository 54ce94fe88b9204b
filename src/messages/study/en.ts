// What the analysis board says.
import { counted } from '../figures.ts';

export type StudyText = typeof en;

export const en = {
  position: 'Position',
  asText: 'As text: 0 to 8 open, a dot hidden, F a flag',
  brush: 'What a click on the board does',
  ask: 'Explain',
  clear: 'Clear',
  takePicture: 'From a screenshot',
  takeGame: 'Take my game',
  showAnswer: 'Show the answer',
  noTotal: 'Mine total unknown',
  density: 'Density (%)',
  continues: 'The board goes on at the',
  certain: (safe: number, mines: number) =>
    `Certain: ${counted(safe, 'safe cell')} and ${counted(mines, 'mine')}`,
  nothingCertain: (isExact: boolean): string =>
    isExact ? 'Nothing is certain' : 'Nothing certain was found',
  riskAt: (cell: string, risk: string) =>
    `Nothing proves ${cell} either way; its chance of a mine is ${risk}.`,
  wrongFlags: (cells: string, count: number) =>
    count === 1
      ? `The flag at ${cells} is wrong: that cell is safe.`
      : `The flags at ${cells} are wrong: those cells are safe.`,
  tooManyFlags: (number: number, cell: string, flags: number) =>
    `A flag is wrong: the ${number} at ${cell} touches ${flags} of them.`,
  unread: 'No answer until this is mended:',
  estimates: (density: string) => `No total is used, so the odds are estimates at ${density} mines.`,
  mayBeCrop: 'If the board goes on past this grid, say so first: the numbers at its edge would mislead.',
  closeSides: 'Switch off each side that is a real edge of the board, and more may be proved.',
  offers: {
    crop: 'It is part of a larger board',
    'no-total': 'Solve without a total',
    total: (mines: number) => `It has the usual ${mines} mines`,
  },
};
