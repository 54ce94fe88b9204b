import { counted } from '../figures.ts';

export type ScanText = typeof en;

export const en = {
  read: (size: string) => `Read a ${size} board from the picture.`,
  assumed: (mines: number) => `The total of ${counted(mines, 'mine')} is assumed from its size.`,
  unknown: 'Its mine total is not known.',
  cut: (sides: string) => `The picture cuts it off at the ${sides}.`,
  unframed: (sides: string) =>
    `The picture shows no frame at the ${sides}. If the board goes on there, the numbers at that edge mislead.`,
  lost: 'It shows mines, so the game is over; they are taken as flags.',
  doubtful: (cells: string, count: number) =>
    `${count === 1 ? 'This cell' : 'These cells'} may be misread, so check before you trust an answer: ${cells}.`,
  giveTotal: 'Give the total with --mines.',
  giveSides: 'Name such sides with solve --continues.',
  giveGrid: 'If there is one, give its columns and rows with --width and --height, and its place with --box.',
  page: {
    title: 'Solve a screenshot',
    invitation:
      'Stuck in another Minesweeper? Paste a screenshot here, drop it, or choose it. It stays on your device.',
    pick: 'Choose a picture',
    pickAnother: 'Another picture',
    overlay: 'The picture, with what each cell was read as. The arrow keys pick a cell.',
    palette: 'What the cell really is',
    tapToCorrect: 'Each corner shows how its cell was read. Tap a cell to correct it.',
    readAs: (cell: string, face: string, isDoubtful: boolean) =>
      `${cell} was read as: ${face}. ${isDoubtful ? 'Confirm it, or pick the right one.' : 'If that is wrong, pick the right one.'}`,
    doubts: (count: number) => `${counted(count, 'cell')} to check`,
    howToCheck: 'The cells with an orange ring may be misread.',
    nextDoubt: 'Next to check',
    confirmAll: 'All are right',
    legend: 'A solid green square is safe, and a dashed red one is a mine.',
    solve: 'Show the proof',
    showGuess: 'Show the best guess',
    total: 'Mines in all',
    assumedTotal: 'Mines in all (assumed)',
    unknownTotal: 'unknown',
    lookAlikes: (count: number) => `Correct look-alikes too${count > 0 ? ` (${count})` : ''}`,
    place: 'Set the grid by hand',
    placing: "Drag the two circles to the board's corners, and give its size.",
    corners: {
      first: 'Top left corner. The arrow keys move it.',
      last: 'Bottom right corner. The arrow keys move it.',
    },
    badLines: (most: number) => `A side is 1 to ${most} cells.`,
    readPlaced: 'Read this grid',
  },
};
