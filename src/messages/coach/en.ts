import { counted } from '../figures.ts';
import { and } from '../proof/en.ts';

export type CoachText = typeof en;

export const en = {
  title: 'Coach',
  basis: (games: number, time: string, days: readonly string[]) =>
    `From ${counted(games, 'game')} and ${time} of play without help, ${days.length > 1 ? days.join(' to ') : `on ${days[0]}`}.`,
  onlyWins: 'All are wins, so they cannot show what loses you games.',
  mixedBoards: (boards: number) => `They are on ${boards} sizes of board; one alone gives truer figures.`,
  mixedPlayers: (players: number) => `They are under ${players} players' names.`,
  howToNarrow: 'To choose the games, use --level, --player, --source or --since.',
  average: (seconds: string, parts: readonly string[]) =>
    `An average game takes ${seconds} s: ${and(parts)}.`,
  parts: {
    singles: (seconds: string) => `${seconds} s on single numbers`,
    harder: (seconds: string) => `${seconds} s on harder cells`,
    flagging: (seconds: string) => `${seconds} s on flags`,
    wasted: (seconds: string) => `${seconds} s on wasted clicks`,
    travel: (seconds: string) => `${seconds} s moving the mouse`,
    rest: (seconds: string) => `${seconds} s on the rest`,
  },
  noGames: 'The coach needs games to look at. Play some, or import your replays.',
  tooFew: (more: number) =>
    `That is too few to tell a weakness from chance. Play or import ${counted(more, 'more game')}.`,
  nothingFound:
    'No skill is surely slower or shakier than the rest. More games can show smaller differences.',
  findings: 'Most worth practising',
  slow: (cost: string, move: string, pace: string, times: string) =>
    `You lose ${cost} s a game here. It comes up ${times} times a game and takes you ${move} s of thought, against ${pace} s for a single number.`,
  slowSingles: (cost: string, move: string, pace: string) =>
    `You lose ${cost} s a game here: a single number takes you ${move} s of thought, and a pattern only ${pace} s.`,
  missedSafe: (count: number) => `You guessed ${counted(count, 'time')} beside a cell that this proves safe.`,
  guessedEarly: (count: number) =>
    `You guessed ${counted(count, 'time')} while a safe cell waited elsewhere.`,
  missedMine: (count: number) => `You opened ${counted(count, 'mine')} that this would have shown.`,
  lost: (games: number) => `That lost ${counted(games, 'game')}.`,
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
    'The median wait includes moving the mouse. Cost is the thought a game beyond your own pace on single numbers. A mistake counts for the skill that would have spared it.',
  scope: 'Games',
  otherScope: (now: string) => `Choose other games (now: ${now})`,
  allGames: 'All games',
  ownGames: 'Played in Demine',
  importedGames: 'Imported',
  askChoice: 'Number to open, or 0 to go back:',
};
