import type { en } from './en.ts';

export const zhHans: typeof en = {
  efforts: { fast: '快速', normal: '普通', deep: '深入' },
  setup: (board, mode, start, effort) => `${board}，${mode}模式，首次点击 ${start}，${effort}思考`,
  boards: (seed, first, last) => `种子 ${seed}，第 ${first} 至 ${last} 局`,
  result: (wins, games, rate, low, high) =>
    `${games} 局胜 ${wins} 局：${rate}（95% 置信区间 ${low} 至 ${high}）`,
  cpu: (ms) => `每局 CPU 时间 ${ms} 毫秒`,
  progress: (played, games, rate, left) => `${played}/${games} 局，胜率 ${rate}，还需 ${left}`,
  interrupted: (games, next) =>
    `已提前停止。要下完其余各局，请用同一种子并加上 --first-game ${next} --games ${games}。`,
  nothingPlayed: '第一局还没结束就已停止。',
};
