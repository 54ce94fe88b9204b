import type { ExerciseId } from '../../learn/course/exercises.ts';
import type { Lesson, TaughtByExample } from '../../learn/course/lessons.ts';
import { counted } from '../figures.ts';

export type LearnText = typeof en;

/** How a move is made on the device at hand, as a whole sentence. */
export interface HowTo {
  readonly open: string;
  readonly flag: string;
  readonly chord: string;
}

export const en = {
  between: ' ',
  title: 'Learn',
  course: 'The course',
  lessonNames: {
    basics: 'How to play',
    guess: 'Guessing well',
    'fifty-fifty': 'The 50/50',
    clicks: 'Saving clicks',
  },
  lessonIdeas: {
    basics: 'Numbers, mines, flags and chords, in two minutes.',
    guess: 'When nothing is safe, some cells are still much safer than others.',
    'fifty-fifty': 'Some even chances can never be settled. Spot them, and guess at once.',
    clicks: 'When a flag pays for itself, and when it does not.',
  },
  /** Said before the worked example. */
  openings: {
    'one-number':
      'One number can settle its cells in two ways. If it touches only as many covered cells as it needs, they are all mines. If it already has its mines, the rest are safe.',
    '1-1':
      'When no number says anything alone, compare two. If all the covered cells of one 1 also touch a second 1, the two share their mine.',
    '1-2':
      'A 2 needs two mines, and the cells that it shares with a 1 can give it only one. That settles a cell at each end: a mine past the 2, and a safe cell past the 1.',
    '1-2-1':
      'A wall is a straight row of covered cells. A 1-2-1 along one is a 1-2 from both sides, and always ends the same way.',
    '1-2-2-1': 'A 1-2-2-1 along a wall is two 1-2s back to back, and always ends the same way.',
    reduction:
      'A 2 that touches a flag is really a 1. Take the known mines off, and the old patterns appear.',
    hole: 'A hole is one open cell in a straight wall. Its number shares just two covered cells with the number in front of the hole.',
    triangle:
      'Where a wall turns, two numbers side by side can share three cells. Count what those must hold.',
    pair: 'All the patterns so far are one idea: what do the cells that two numbers share hold? It works for any two.',
    corner:
      'A number at the corner of an open area touches five covered cells. The numbers on either side of it tell you about four of them.',
    chain: 'When no two numbers are enough, pass a count along: one mine here, so one there, so none beyond.',
    supposition:
      'As a last resort, suppose that a cell is a mine and follow it through. If some number then has too many mines or too few, the cell is safe.',
    total: 'Near the end, the count of mines left is one more number, and it touches every covered cell.',
    guess:
      'Nothing here is safe. Each cell shows its risk in percent, and the best guesses are marked. Look for a number that needs few mines among many cells.',
    'fifty-fifty':
      'The two marked cells hold one mine. Every cell that could ever be opened touches both or neither, so no number will tell them apart. Guess at once: waiting cannot help, and may waste a whole game.',
  } as Record<TaughtByExample, string>,
  /** Said at the end: what to take back to the game. */
  morals: {
    basics:
      'That is the whole game. In Demine the first click is always safe, and by default no board needs a guess.',
    'one-number':
      'This is most of every game. After each new number, look first at it and at those beside it.',
    '1-1': 'Look for it where a row of 1s starts at the edge of the board, or at open cells.',
    '1-2':
      'In a row of numbers, the mine is on the far side of the 2, and the safe cell on the far side of the 1.',
    '1-2-1': 'The mines are opposite the 1s, and the cell opposite the 2 is safe.',
    '1-2-2-1': 'The mines are opposite the 2s, and the cells opposite the 1s are safe.',
    reduction: 'Read every number as what it still needs: 2-3-2 beside a row of flags may be a 1-2-1.',
    hole: 'If the two numbers need the same, all three cells behind the hole are safe.',
    triangle: 'If the two numbers need the same and one has no other cells, the rest of the other is safe.',
    pair: 'Subtract the two numbers. If the larger has just that many cells of its own, they are mines.',
    corner: 'In a 1-3-1 the corner cell is a mine. In a 2-2-2 it is safe.',
    chain: 'Start from a number with only two or three cells, and go on from number to number.',
    supposition: 'Try the cell that touches the most numbers: it leads somewhere soonest.',
    total:
      'Before you guess near the end, count. Find numbers that share no cell, and add up what they need.',
    guess:
      'Guess only when nothing is safe. Then take the lowest risk, and of equals the one that tells you most. In Expert, a cell that no number touches is about 20%.',
    'fifty-fifty':
      'They hide along edges and behind rows of mines. If an open cell could touch just one side, wait.',
    clicks: 'Flag when the chord will open more cells than the two clicks that it costs.',
  } as Record<Lesson, string>,
  exercises: {
    open: (how: HowTo) =>
      `Mines hide under some of these cells. You win by opening all the others. Open the marked cell. ${how.open}`,
    mine: (_: HowTo, blank: string) =>
      `A number counts the mines in the eight cells round it${blank}. This 1 touches only one covered cell, so the mine is there. Open it anyway, and see what happens.`,
    flag: (how: HowTo) =>
      `This time, mark the mine with a flag, so that you cannot open it by accident. ${how.flag}`,
    safe: () => 'This 1 has its mine already: the flag. So its other covered cell is safe. Open it.',
    count: () => 'This 2 touches two covered cells, so both are mines. One has its flag. Flag the other.',
    chord: (how: HowTo) =>
      `This 1 has its flag, so a chord can open all its other cells at once. ${how.chord}`,
    finish: () =>
      'Now finish on your own: open every cell that is not a mine. Flags are only notes, and you need not place them.',
    'chord-saves': (how: HowTo) =>
      `Clear the board in 3 clicks. A flag and a chord cost two, and can open many cells. ${how.chord}`,
    'no-flags': () => 'Clear the board in 3 clicks. A flag that leads to no good chord is a click wasted.',
    'one-flag': () => 'Clear the board in 4 clicks. A flag is worth most where several numbers can use it.',
  } as Record<ExerciseId, (how: HowTo, blank: string) => string>,
  /** Left out in the plain game, which prints a 0. */
  blank: '; a blank has none',
  howTo: {
    touch: { open: 'Tap it.', flag: 'Press and hold it.', chord: 'To chord, tap the number.' },
    mouse: { open: 'Click it.', flag: 'Right-click it.', chord: 'To chord, click the number.' },
    typed: (cell: string): HowTo => ({
      open: `Type its row and column: ${cell}`,
      flag: `Type: f ${cell}`,
      chord: `To chord, type the number's row and column${cell && `: ${cell}`}`,
    }),
    keys: (open: string, flag: string): HowTo => ({
      open: `Move there with the arrows, and press ${open}.`,
      flag: `Move there and press ${flag}.`,
      chord: `To chord, press ${open} on the number.`,
    }),
  },
  astray: { cell: 'Not that one.', action: 'The right cell, but the wrong move.' },
  openedMine: 'A mine! Opening one loses the game, at once. Here you get another go.',
  lost: 'That was a mine, and the game is lost.',
  tooManyClicks: 'The clicks are used up, and some safe cells are still covered.',
  won: 'Every safe cell is open: you won!',
  wonInClicks: (clicks: number) =>
    `Cleared in ${clicks} clicks, and it cannot be done in fewer without a guess.`,
  guided: {
    open: 'Open the marked cell.',
    flag: 'Flag the marked cell.',
    chord: 'Chord on the marked number.',
    unflag: 'Lift the marked flag.',
  },
  guidedBecause: {
    crowded: 'The highlighted number has only as many covered cells as mines.',
    satisfied: 'The highlighted number has all its mines already.',
  },
  lookAtClues: 'Start from what is highlighted.',
  asks: {
    all: 'Open what is safe, and flag what is certainly a mine.',
    mixed: 'Open what is safe, and flag what is certainly a mine. If nothing is safe, open the best guess.',
    'one-safe': 'Find a cell that is certainly safe, and open it.',
    'best-guess': 'Nothing is safe. Open the cell with the least risk.',
    'fifty-fifty': 'Find the 50/50 that nothing can ever settle, and open either of its cells.',
  },
  lapses: {
    loss: 'You lost a game here, and need not have.',
    risk: 'You guessed here, and need not have.',
    wait: (seconds: number) => `You took ${seconds} seconds here.`,
  },
  cutOff: 'Faded numbers also count cells out of view; you do not need them.',
  cutOffPlain: '~ is a number that also counts cells out of view; you do not need it.',
  cutOffCell: 'a number that is not needed',
  more: (count: number) => `Right. ${count} more to find.`,
  solved: (skill: string) => `Solved: ${skill}.`,
  guessedWell: (risk: string) => `Right: nothing is safe, and at ${risk} that is the best guess.`,
  guessedBadly: (risk: string, best: string) =>
    `Nothing is safe. That cell's risk is ${risk}, and the marked guess has only ${best}.`,
  bestGuess: (risk: string) => `Nothing is safe. The best guess is marked, at ${risk}.`,
  spotted: 'Right: any other cell that can be opened touches both of these or neither.',
  notSpotted: 'The marked cells are the 50/50: any other cell that can be opened touches both or neither.',
  refuted: {
    mine: 'That cell is a mine. Here is a layout that fits every number, and all such layouts have one there.',
    mayBeMine: 'That cell is not certain. Here is a layout that fits every number and has a mine there.',
    safe: 'That cell is safe. Here is a layout that fits every number, and no such layout has a mine there.',
    mayBeSafe: 'That cell is not certain. Here is a layout that fits every number and has no mine there.',
  },
  answer: (skill: string) => `All that is certain here is marked. The skill: ${skill}.`,
  minesLeft: (count: number) => `Mines left: ${count}`,
  clicksLeft: (count: number) => `Clicks left: ${count}`,
  score: (count: number) => `Solved: ${count}`,
  step: (index: number, count: number) => `${index} of ${count}`,
  sittings: { practise: 'Practise', run: 'Three-minute run', missed: 'The move you missed' },
  drillOf: (skill: string) => `Drill: ${skill}`,
  abouts: {
    practise: (due: number) =>
      due > 0
        ? `${counted(due, 'mistake')} to try again, and your weakest skills.`
        : 'Mistakes from your own games, and your weakest skills.',
    run: (best: number | undefined) =>
      `${best ? `Your best is ${best}.` : 'As many puzzles as you can.'} A miss costs 10 seconds.`,
  },
  lessonDone: 'Lesson done.',
  tally: (right: number, asked: number) =>
    `You solved ${right} of ${asked}${right < asked ? ' unaided, at the first try' : ''}.`,
  runOver: (score: number) => `Time is up. You solved ${score}.`,
  newBest: 'That is your best yet!',
  best: (score: number) => `Your best is ${score}.`,
  levelUp: (skill: string, level: number) => `${skill} is now at level ${level}.`,
  comesBack: 'Your own mistakes come back in Practise, less often each time you get them right.',
  nothingMissed: 'There is nothing to find: that game had no needless risk and no long wait.',
  level: (level: number, top: number) => `Level ${level} of ${top}`,
  standing: (right: number, answers: number, seconds: string | undefined) =>
    `${right} of ${answers} right${seconds ? `, ${seconds} s` : ''}`,
  done: 'done',
  upNext: (lesson: string) => `Up next: ${lesson}`,
  actions: {
    next: 'Next',
    back: 'Back',
    skip: 'Skip',
    why: 'Why?',
    hint: 'Hint',
    'show-me': 'Show me',
    retry: 'Try again',
    'next-lesson': 'Next lesson',
    drill: 'Drill',
    again: 'Again',
    course: 'All lessons',
    play: 'Play',
  },
  backToGame: 'Back to the game',
  board: 'Puzzle board',
  aloud: {
    clue: (cells: string) => `Highlighted: ${cells}.`,
    marked: (cells: string) => `Marked: ${cells}.`,
    mines: (cells: string) => `Its mines are at ${cells}.`,
    safe: (cells: string) => `Safe: ${cells}.`,
    certainMines: (cells: string) => `Mines: ${cells}.`,
    comma: ', ',
  },
  lesson: 'Lesson',
  typedMoves: '"3 5" opens and "f 3 5" flags',
  enter: 'Enter',
  leave: 'Leave',
};
