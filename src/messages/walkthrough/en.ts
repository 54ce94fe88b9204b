export const en = {
  begin: 'Show why',
  close: 'Done',
  actions: { 'previous-frame': 'Back', 'next-frame': 'Next', answer: 'Answer' },
  isSafe: (cell: string) => `${cell} is safe.`,
  isMine: (cell: string) => `${cell} is a mine.`,
  wouldBeMine: (cell: string) => `${cell} would be a mine.`,
  aloud: (number: number, count: number, sentence: string) => `${number} of ${count}. ${sentence}`,
  /** What the signs in a picture made of characters stand for. */
  signs: {
    reduced: 'still needs',
    safe: 'safe',
    mine: 'mine',
    known: 'found before',
    supposed: 'only supposed',
    broken: 'breaks',
  },
  howToStep: (back: string, answer: string) =>
    `Enter goes on, "${back}" goes back, and "${answer}" skips to the end.`,
  howToLeave: (back: string) => `Enter shows the board, and "${back}" goes back.`,
  noProof: (hint: string) => `No proof is being shown. Type "${hint}" to ask for one.`,
};
