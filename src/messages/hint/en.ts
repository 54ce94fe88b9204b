import { and } from '../proof/en.ts';

export const en = {
  between: ' ',
  first: (cell: string) =>
    `Nothing is open yet, so there is nothing to work out. Start anywhere, such as ${cell}.`,
  start: (cell: string) => `This board starts at ${cell}. Open it.`,
  exists: {
    safe: 'There is a safe move.',
    'wrong-flag': 'One of your flags is on a safe cell.',
    guess: 'No cell is certainly safe, so you have to guess.',
    unsettled: 'No safe cell was found, but this position is too tangled to be sure that there is none.',
  },
  againForClues: 'Ask again to see where to look.',
  againForAnswer: 'Ask again for the proof.',
  againForGuess: 'Ask again for the best guess.',
  /** `listed` is empty where there are too many clues to list. */
  lookAt: (listed: readonly string[], count: number) => {
    if (listed.length === 0) return `Look at the ${count} numbers that still need mines.`;
    return `Look at the ${count === 1 ? 'number' : 'numbers'} at ${and(listed)}.`;
  },
  skill: (name: string, idea: string) => `${name}: ${idea[0].toLowerCase()}${idea.slice(1)}`,
  answer: {
    safe: (cell: string) => `${cell} is safe.`,
    'wrong-flag': (cell: string) => `The flag at ${cell} is wrong: that cell is safe.`,
  },
};
