import { counted } from '../figures.ts';

export const en = {
  efforts: { fast: 'fast', normal: 'normal', deep: 'deep' },
  setup: (board: string, mode: string, start: string, effort: string) =>
    `${board}, ${mode} mode, first click ${start}, ${effort} effort`,
  boards: (seed: string, first: number, last: number) => `Seed ${seed}, games ${first} to ${last}`,
  result: (wins: number, games: number, rate: string, low: string, high: string) =>
    `Won ${wins} of ${counted(games, 'game')}: ${rate} (95% interval ${low} to ${high})`,
  cpu: (ms: string) => `${ms} ms of CPU time a game`,
  progress: (played: number, games: number, rate: string, left: string) =>
    `${played}/${games} games, ${rate} won, ${left} left`,
  interrupted: (games: number, next: number) =>
    `Stopped early. To play the rest, give the same seed with --first-game ${next} --games ${games}.`,
  nothingPlayed: 'Stopped before the first game ended.',
};
