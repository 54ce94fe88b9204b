import { counted } from '../figures.ts';

export const en = {
  efforts: { fast: 'fast effort', normal: 'normal effort', deep: 'deep effort' },
  bot: (command: string) => `bot "${command}"`,
  setup: (board: string, mode: string, start: string, player: string) =>
    `${board}, ${mode} mode, first click ${start}, ${player}`,
  boards: (seed: string, first: number, last: number) => `Seed ${seed}, games ${first} to ${last}`,
  result: (wins: number, games: number, rate: string, low: string, high: string) =>
    `Won ${wins} of ${counted(games, 'game')}: ${rate} (95% interval ${low} to ${high})`,
  cpu: (ms: string) => `${ms} ms of CPU time a game`,
  rival: (player: string, wins: number, rate: string) => `The rival, ${player}, won ${wins}: ${rate}`,
  wonAlone: (ours: number, theirs: number) =>
    `Won ${counted(ours, 'game')} that the rival lost, and lost ${theirs} that it won`,
  difference: (points: string, low: string, high: string, verdict: string) =>
    `Difference ${points} points (95% interval ${low} to ${high}): ${verdict}`,
  verdicts: { better: 'better than the rival', worse: 'worse than the rival', unclear: 'this may be chance' },
  ending: (won: boolean, guesses: number) =>
    `${won ? 'won' : 'lost'}, ${counted(guesses, 'guess', 'guesses')}`,
  pairing: (game: number, ours: string, theirs: string | undefined) =>
    `Game ${game}: ${ours}${theirs ? `; the rival ${theirs}` : ''}`,
  saved: (replays: number, folder: string) => `Saved ${counted(replays, 'replay')} in ${folder}`,
  progress: (played: number, games: number, rate: string, left: string) =>
    `${played}/${games} games, ${rate} won, ${left} left`,
  interrupted: (games: number, next: number) =>
    `Stopped early. To play the rest, give the same seed with --first-game ${next} --games ${games}.`,
  failedAfter: (games: number, seed: string) =>
    `The run with seed ${seed} stopped after ${counted(games, 'game')}.`,
  nothingPlayed: 'Stopped before the first game ended.',
};
