import type { ReviewedMove } from '../../analysis/review.ts';
import type { OTHER_CAUSES } from '../../analysis/stretches.ts';
import type { Verdict } from '../../analysis/verdict.ts';
import { counted } from '../figures.ts';
import { and } from '../proof/en.ts';

const verdicts: Record<Verdict, string> = {
  first: 'first click',
  proven: 'proven',
  blunder: 'blunder',
  'forced-guess': 'forced guess',
  'needless-guess': 'needless guess',
  unknown: 'unknown',
};

const actions: Record<ReviewedMove['action'], (cell: string) => string> = {
  open: (cell) => `Open ${cell}`,
  chord: (cell) => `Chord ${cell}`,
  flag: (cell) => `Flag ${cell}`,
  unflag: (cell) => `Unflag ${cell}`,
};

const causes: Record<(typeof OTHER_CAUSES)[number], string> = {
  flagging: 'Flagging',
  wasted: 'Wasted clicks',
  opening: 'Opening',
  idle: 'After the last click',
  unknown: 'Not judged',
};

export const en = {
  verdicts,
  actions,
  causes,
  colon: ': ',
  risk: (risk: string) => `risk ${risk}`,
  estimatedRisk: (risk: string) => `risk about ${risk}`,
  hitMine: 'hit a mine',
  scatter: 'opening scatter',
  bySolver: 'made by the solver',
  undoing: (cell: string) => `Undo the move at ${cell}`,
  undone: 'undone',
  wasSafe: (cell: string) => `${cell} was safe.`,
  wasMine: (cell: string) => `${cell} was certainly a mine.`,
  oneWasMine: 'The cells that this chord opened could not all be safe.',
  fiftyFifty: (cells: readonly string[]) =>
    cells.length === 2
      ? `${and(cells)} held one mine, and no number could ever tell which.`
      : `${and(cells)} held their mines in one of two ways, and no number could ever tell which.`,
  sealed: (cells: number) =>
    `This pocket of ${cells} cells was sealed off: nothing elsewhere could ever have spared a guess in it.`,
  safer: (cell: string, risk: string) => `Its safest cell was ${cell} (risk ${risk}).`,
  wrongFlags: (cells: readonly string[]) =>
    `The ${cells.length === 1 ? 'flag' : 'flags'} at ${and(cells)} ${cells.length === 1 ? 'was' : 'were'} wrong.`,
  safeInstead: (cell: string) => `There was a safe move at ${cell}.`,
  wasScatter: 'Clicking about for an opening is a choice, so this is not counted as a mistake.',
  wasBest: 'That was the best guess.',
  unsettled: 'This move could not be settled within the work allowed, so it has no verdict.',
  lost: (why: string) => `Lost. ${why}`,
  unfinished: 'The game was left unfinished.',
  stopsEarly: 'The replay stops before the game ends. The file may be cut short.',
  wonByLogic: 'Won by logic alone, without a guess.',
  wonUnjudged: (moves: number) => `Won, with ${counted(moves, 'move')} that could not be judged.`,
  wonWithLuck: (guesses: number, needless: number) => {
    const made = `Won with some luck: it took ${counted(guesses, 'guess', 'guesses')}`;
    if (guesses === 1) return `${made}, which was ${needless === 0 ? 'forced' : 'needless'}.`;
    return `${made}, ${needless === 0 ? 'all forced' : `${needless === guesses ? 'all' : `${needless} of them`} needless`}.`;
  },
  moveOf: (number: number, count: number, what: string) => `Move ${number} of ${count}. ${what}`,
  questionMark: (cell: string) => `A question mark at ${cell}`,
  took: (cause: string, seconds: string, travel: string | undefined) =>
    `${cause}: ${seconds} s${travel ? `, of which ${travel} s moving the mouse` : ''}.`,
  noMistakes: 'This game has no mistakes.',
  noneWasted: 'No click has been wasted up to here.',
  wasted: (left: number, right: number, chords: number) =>
    `Wasted up to here: ${counted(left, 'left click')}, ${counted(right, 'right click')} and ${counted(chords, 'chord')}.`,
  zini: (zini: number, played: number | undefined) =>
    `The ZiNi solution knows the mines, and takes ${counted(zini, 'click')}.${played ? ` The game took ${played}.` : ''}`,
  legend: (signs: readonly string[]) => `Each board is as it was before the move. ${signs.join(' ')}`,
  signs: {
    '@': '@: opened by the move.',
    S: 'S: safe.',
    M: 'M: mine.',
    G: 'G: the best guess.',
    X: 'X: a wrong flag.',
    '=': '=: the rest of the 50/50 or pocket.',
  },
  moment: (number: number, seconds: string, move: string) => `Move ${number} at ${seconds} s. ${move}`,
  moreMoments: (count: number) => `${counted(count, 'more key moment')} not shown; --json lists every move.`,
};
