import { counted } from '../figures.ts';

export type CoachText = typeof en;

export const en = {
  title: 'Coach',
  basis: (games: number, time: string) => `From ${counted(games, 'game')} and ${time} of play without help.`,
  noGames: 'The coach needs games to look at. Play some, or import your replays.',
  tooFew: (more: number) =>
    `That is too few to tell a weakness from chance. Play or import ${counted(more, 'more game')}.`,
  nothingFound:
    'No skill is surely slower or shakier than the rest. More games can show smaller differences.',
  findings: 'Most worth practising',
  slow: (cost: string, move: string, pace: string) =>
    `You lose ${cost} s a game here: it takes you ${move} s of thought, and a single number ${pace} s.`,
  slowSingles: (cost: string, move: string, pace: string) =>
    `You lose ${cost} s a game here: a single number takes you ${move} s of thought, and a pattern only ${pace} s.`,
  faulty: (mistakes: number, losses: number) =>
    `You missed it ${counted(mistakes, 'time')}, and guessed or opened a mine instead${losses > 0 ? `; that lost ${counted(losses, 'game')}` : ''}.`,
  trends: {
    faster: (from: string, to: string) => `It is getting faster: from ${from} s to ${to} s.`,
    slower: (from: string, to: string) => `It is getting slower: from ${from} s to ${to} s.`,
  },
  sincePractice: {
    faster: (from: string, to: string) =>
      `Since you practised it, it is faster in real games: ${to} s, from ${from} s.`,
    slower: (from: string, to: string) =>
      `Since you practised it, it is slower in real games: ${to} s, from ${from} s.`,
    steady: (from: string, to: string) =>
      `Since you practised it, it takes ${to} s in real games, from ${from} s; that may still be chance.`,
  },
  wait: (seconds: string, at: string) => `${seconds} s wait at ${at}`,
  mistake: (at: string) => `mistake at ${at}`,
  goOn: 'Look at my games',
  practise: 'Practise',
  lesson: 'Lesson',
  table: 'Where the time goes',
  columns: {
    skill: 'Skill',
    moves: 'Per game',
    share: 'Time',
    median: 'Median s',
    cost: 'Cost s',
    mistakes: 'Mistakes',
    losses: 'Losses',
    trend: 'Trend',
  },
  directions: { faster: 'faster', slower: 'slower', steady: 'steady' },
  legend:
    'Cost is the thought a game beyond your own pace on single numbers. A mistake counts for the skill that would have spared it.',
  sources: { all: 'All games', demine: 'Played in Demine', imported: 'Imported' },
  askChoice: 'Number to open, or 0 to go back:',
};
