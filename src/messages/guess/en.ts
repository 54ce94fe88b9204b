import type { GuessReason } from '../../solver/guess.ts';

const reasons: Record<GuessReason, string> = {
  first: 'Nothing is known yet, and a corner is the likeliest cell to start an opening.',
  safest: 'No cell is safer.',
  'look-ahead': 'It is not the safest cell, but its number is likelier to make the next move safe.',
  informative: 'A safer cell can show only one number, so opening that would tell you nothing.',
  forestall: 'It is not the safest cell, but it heads off a likely 50/50, which would cost more later.',
  'largest-area': 'The safer cells lie in a smaller area, which is best left until the mine count can help.',
  unavoidable:
    'If it is a mine, it is one in a 50/50 that no number can ever settle, so waiting gains nothing.',
  endgame: 'Every way the game can go on was searched, and no cell wins more often.',
  region: 'This pocket is sealed off and must be guessed; no other cell in it clears it more often.',
  estimate: 'This position is too tangled to count exactly, and this cell looks the safest.',
};

export const en = {
  guess: (cell: string, risk: string) => `The best guess is ${cell}, where the risk of a mine is ${risk}.`,
  reasons,
  winChance: (chance: string) => `With best play, the chance of winning is ${chance}.`,
  between: ' ',
};
